import { randomUUID } from 'node:crypto';
import { createBattle, type BattleContent, type BattleState } from '#shared/games/battle';
import {
  campaignModule,
  nextBattle,
  PARTY,
  planCampaignBattle,
  resultOf,
  type CampaignGame,
  type CampaignInput,
  type CampaignState,
} from '#shared/games/battle/campaign';
import { fingerprint, isRefusal, refuse, type Match } from '#shared/kernel';
import { addMatch, missingMatch, startMatch, type LiveMatches } from '#electron/host/live-matches';
import { progressAfter } from '#electron/host/match-report';
import type { AfterCommit, MatchHooks, Service, ServiceContext } from '#electron/host/service';
import type { Tables } from '#electron/host/tables/tables';
import { UserError } from '#electron/host/user-error';

/** The inputs that link a campaign to a battle. Only the host may send them. */
const HOST_INPUTS: readonly CampaignInput['type'][] = ['embark', 'result', 'withdraw'];

/** Keeps each campaign in step with its battles, which are matches of their own. */
export class Campaigns {
  constructor(
    private readonly context: ServiceContext,
    private readonly live: LiveMatches,
    private readonly tables: Tables,
  ) {}

  readonly handlers: Service<'campaigns'> = {
    // The content is stored with the campaign, so later edits do not affect it.
    'campaigns.start': ({ name, ...setup }) => {
      const { storage, library, notify } = this.context;
      const content = library.today('battle').content as BattleContent;
      // A campaign uses no randomness: each battle has a seed of its own.
      const options = { seed: 0, contentHash: fingerprint(content), setup };
      const match = startMatch(campaignModule.create(content), options);
      const summary = addMatch(storage, name, match, content);
      notify({ type: 'changed', what: 'matches' });
      return summary;
    },

    'campaigns.embark': ({ id, seed }) => {
      const { storage, notify } = this.context;
      const battle = storage.matches.summary(this.embark(id, seed));
      if (!battle) throw missingMatch();
      this.bringTable(id, battle.id);
      this.tables.announceMatch(id);
      notify({ type: 'changed', what: 'matches' });
      return battle;
    },

    'campaigns.camp': ({ id }) => {
      if (this.open(id).state.match === null) this.bringTable(id, id);
      return null;
    },
  };

  readonly campaignHooks: MatchHooks = {
    checkStep: (_id, _match, { entry }) =>
      entry.kind === 'input' && HOST_INPUTS.includes((entry.input as CampaignInput).type)
        ? refuse('A battle counts only if it is fought.')
        : null,

    // A copy does not include the battle under way, so that battle must be started again.
    onCopy: (id) => {
      if (this.open(id).state.match !== null) this.store(id, { type: 'withdraw' });
      // The transaction may still be rolled back.
      this.live.forget(id);
    },
  };

  readonly battleHooks: MatchHooks = {
    checkStep: (id, { game, state }) =>
      game.outcome(state) && this.parentOf(id)
        ? refuse('The campaign has recorded this battle, so its end stands.')
        : null,

    onStep: (id, { game }, { snapshot }) => {
      const parent = game.outcome(snapshot.state) && this.parentOf(id);
      return parent ? this.storeResult(parent, id, snapshot.state) : undefined;
    },

    onDelete: (id) => {
      const parent = this.parentOf(id);
      const isWaiting = parent && this.open(parent).state.match === id;
      return isWaiting ? this.store(parent, { type: 'withdraw' }) : undefined;
    },
  };

  /** Returns the id of the battle that is now under way. */
  private embark(id: string, seed?: number): string {
    const { storage } = this.context;
    const { match, game, state } = this.open(id);
    if (state.match !== null) return state.match;
    const { lookup } = game;
    const setup = planCampaignBattle(
      lookup,
      state.party,
      nextBattle(lookup, state),
      state.difficulty,
    );
    const { contentHash } = match.header;
    const battle = startMatch(createBattle(lookup.content), { seed, contentHash, setup });
    try {
      return storage.transaction(() => {
        const added = addMatch(storage, setup.title, battle, storage.matches.load(id)?.content);
        storage.matches.adopt(added.id, id);
        this.store(id, { type: 'embark', match: added.id });
        if (added.outcome) {
          // It was over before any hero could act.
          this.live.forget(id);
          this.storeResult(id, added.id, battle.state);
        }
        return added.id;
      });
    } finally {
      this.live.forget(id);
    }
  }

  /** A campaign's table goes where the party goes. A closed one goes too, to be resumed there. */
  private bringTable(id: string, to: string): void {
    const { tables: store } = this.context.storage;
    const [table] = store
      .list()
      .filter(({ matchId }) => matchId === id || this.parentOf(matchId) === id)
      .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.usedAt - a.usedAt);
    if (table && !store.byMatch(to))
      this.tables.change([table.number], () => store.move(table.number, to));
  }

  private storeResult(id: string, battleId: string, state: unknown): AfterCommit {
    const result = resultOf(this.open(id).game.lookup, state as BattleState);
    return this.store(id, { type: 'result', match: battleId, result }, `result:${battleId}`);
  }

  private parentOf(id: string): string | undefined {
    return this.context.storage.matches.summary(id)?.parent;
  }

  private open(id: string): { match: Match; game: CampaignGame; state: CampaignState } {
    const { match } = this.live.get(id);
    if (match.game.id !== campaignModule.id) throw new UserError('That is not a campaign.');
    return { match, game: match.game as CampaignGame, state: match.state as CampaignState };
  }

  private store(id: string, input: CampaignInput, inputId: string = randomUUID()): AfterCommit {
    const { match, game } = this.open(id);
    const step = match.play(PARTY, game.schemas.input.parse(input));
    if (isRefusal(step)) throw new UserError(step.reason);
    const progress = progressAfter(match, step);
    this.context.storage.matches.advance(id, inputId, step, progress);
    return () => {
      match.commit(step);
      this.tables.announceMatch(id);
    };
  }
}
