import { battleRequests } from '#shared/games/battle/contract';
import type { GameServices } from '#electron/games/services';
import { Campaigns } from './campaigns';
import { rosterExtension } from './roster';
import { registerRun } from './run-command';

export const battleServices: GameServices = {
  extendHost(context, live, tables) {
    const roster = rosterExtension(context);
    const campaigns = new Campaigns(context, live, tables);
    return {
      ...roster,
      requests: battleRequests,
      handlers: { ...roster.handlers, ...campaigns.handlers },
      matchHooks: { battle: campaigns.battleHooks, campaign: campaigns.campaignHooks },
    };
  },
  registerCommands: registerRun,
};
