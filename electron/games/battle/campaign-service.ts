import { createCampaignGame } from '#shared/games/battle/campaign';
import { fingerprint, Match } from '#shared/kernel';
import type { Campaigns } from './campaigns';
import { missingMatch } from '#electron/host/live-matches';
import { progressOf } from '#electron/host/match-report';
import type { Service, ServiceContext } from '#electron/host/service';
import type { Tables } from '#electron/host/tables/tables';
import { UserError } from '#electron/host/user-error';

export function campaignService(
  { storage, library, notify }: ServiceContext,
  campaigns: Campaigns,
  tables: Tables,
): Service<'campaigns'> {
  return {
    // The content is stored with the campaign, so later edits leave it as it began.
    'campaigns.start'({ name, ...setup }) {
      const content = library.battle;
      const game = createCampaignGame(content);
      const refusal = game.checkSetup(setup);
      if (refusal) throw new UserError(refusal.reason);
      // A campaign draws nothing itself: each battle has a seed of its own.
      const options = { seed: 0, contentHash: fingerprint(content), setup, freeUndo: false };
      const { journal, snapshot } = Match.start(game, options);
      const progress = progressOf(game, journal.entries, snapshot.state);
      const summary = storage.matches.add(name, { journal, snapshot, content }, progress);
      notify({ type: 'changed', what: 'matches' });
      return summary;
    },

    'campaigns.embark'({ id, seed }) {
      const battle = storage.matches.summary(campaigns.embark(id, seed));
      if (!battle) throw missingMatch();
      const isOurs = ({ matchId }: { matchId: string }): boolean =>
        storage.matches.summary(matchId)?.parent === id;
      const table = storage.tables.listOpen().find(isOurs);
      if (table) tables.moveOn(table.matchId, battle.id);
      campaigns.announce(id);
      notify({ type: 'changed', what: 'matches' });
      return battle;
    },
  };
}
