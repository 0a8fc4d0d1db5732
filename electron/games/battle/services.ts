import type { Battle, BattleState } from '#shared/games/battle';
import { battleRequests } from '#shared/games/battle/contract';
import type { GameServices } from '#electron/games/services';
import type { MatchHooks } from '#electron/host/service';
import { Campaigns } from './campaigns';
import { rosterExtension } from './roster';
import { registerRun } from './run-command';
import { Trophies } from './trophies';

export const battleServices: GameServices = {
  extendHost(context, live, tables) {
    const roster = rosterExtension(context);
    const campaigns = new Campaigns(context, live, tables);
    const trophies = new Trophies(context);
    const battle: MatchHooks = {
      ...campaigns.battleHooks,
      onStep(id, match, step) {
        trophies.record(match.game as Battle, id, step.snapshot.state as BattleState);
        return campaigns.battleHooks.onStep?.(id, match, step);
      },
    };
    return {
      ...roster,
      requests: battleRequests,
      handlers: {
        ...roster.handlers,
        ...campaigns.handlers,
        'trophies.list': () => trophies.list(),
      },
      matchHooks: { battle, campaign: campaigns.campaignHooks },
    };
  },
  registerCommands: registerRun,
};
