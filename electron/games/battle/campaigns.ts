import { randomInt, randomUUID } from 'node:crypto';
import { createBattle, type BattleState } from '#shared/games/battle';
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
import { isRefusal, Match, refuse, type Advance, type Refusal } from '#shared/kernel';
import type { MatchSummary } from '#shared/protocol';
import type { LiveMatches } from '#electron/host/live-matches';
import { progressAfter, progressOf, updateFor } from '#electron/host/match-report';
import type { ServiceContext } from '#electron/host/service';
import { UserError } from '#electron/host/user-error';

export const SEEDS = 2 ** 31;

/** Makes a stored step real and shows it. Call it once its transaction has committed. */
export type Commit = () => void;

const NOTHING: Commit = () => undefined;

/** The inputs that tie a campaign to a battle. They are the host's to give, never a client's. */
const OWN_INPUTS: readonly CampaignInput['type'][] = ['embark', 'result', 'withdraw'];

/** Keeps each campaign in step with its battles, which are matches of their own. */
export class Campaigns {
  constructor(
    private readonly context: ServiceContext,
    private readonly live: LiveMatches,
  ) {}

  /** Why a client may not take this step, if it would put a campaign and a battle at odds. */
  guard(id: string, match: Match, { entry }: Advance): Refusal | null {
    if (match.game.id === campaignModule.id) {
      const isOwn =
        entry.kind === 'input' && OWN_INPUTS.includes((entry.input as CampaignInput).type);
      return isOwn ? refuse('A battle counts only if it is fought.') : null;
    }
    const isSettled = match.game.outcome(match.state) && this.parentOf(id);
    return isSettled ? refuse('The campaign has recorded this battle, so its end stands.') : null;
  }

  /** Stores a battle's result, if this step ends it. Call it in the step's own transaction. */
  settle(id: string, match: Match, { snapshot }: Advance): Commit {
    const parent = match.game.outcome(snapshot.state) && this.parentOf(id);
    if (!parent) return NOTHING;
    const result = resultOf(this.open(parent).game.lookup, snapshot.state as BattleState);
    return this.store(parent, { type: 'result', match: id, result }, `result:${id}`);
  }

  /** Frees the campaign that waits for this battle, if one does. Call it as the battle is deleted. */
  release(id: string): Commit {
    const parent = this.parentOf(id);
    const waits = parent && this.open(parent).state.match === id;
    return waits ? this.store(parent, { type: 'withdraw' }) : NOTHING;
  }

  /** A campaign's file does not hold the battle under way, so that battle is to be fought anew. */
  receive({ id, game }: MatchSummary): void {
    if (game !== campaignModule.id) return;
    if (this.open(id).state.match !== null) this.store(id, { type: 'withdraw' });
    // The import may yet be rolled back.
    this.live.forget(id);
  }

  /** The id of the battle that is now under way. */
  embark(id: string, seed = randomInt(SEEDS)): string {
    const { storage } = this.context;
    const { match, game, state } = this.open(id);
    if (state.match !== null) return state.match;
    const { lookup } = game;
    const battle = createBattle(lookup.content);
    const setup = planCampaignBattle(lookup, state.party, nextBattle(lookup, state));
    const refusal = battle.checkSetup(setup);
    if (refusal) throw new UserError(refusal.reason);
    const { contentHash } = match.header;
    const content = storage.matches.load(id)?.content;
    const { journal, snapshot } = Match.start(battle, {
      seed,
      contentHash,
      setup,
      freeUndo: false,
    });
    const progress = progressOf(battle, journal.entries, snapshot.state);

    try {
      return storage.transaction(() => {
        const fight = storage.matches.add(setup.title, { journal, snapshot, content }, progress);
        storage.matches.adopt(fight.id, id);
        this.store(id, { type: 'embark', match: fight.id });
        if (progress.outcome) {
          // It was over before any hero could act.
          this.live.forget(id);
          const result = resultOf(lookup, snapshot.state as BattleState);
          this.store(id, { type: 'result', match: fight.id, result }, `result:${fight.id}`);
        }
        return fight.id;
      });
    } finally {
      this.live.forget(id);
    }
  }

  /** Tells every client where a campaign stands. */
  announce(id: string): void {
    this.context.notify({ type: 'match', update: updateFor(id, this.open(id).match, [PARTY]) });
  }

  private parentOf(id: string): string | undefined {
    return this.context.storage.matches.summary(id)?.parent;
  }

  private open(id: string): { match: Match; game: CampaignGame; state: CampaignState } {
    const { match } = this.live.get(id);
    if (match.game.id !== campaignModule.id) throw new UserError('That is not a campaign.');
    return { match, game: match.game as CampaignGame, state: match.state as CampaignState };
  }

  private store(id: string, input: CampaignInput, inputId: string = randomUUID()): Commit {
    const { match, game } = this.open(id);
    const step = match.play(PARTY, game.schemas.input.parse(input));
    if (isRefusal(step)) throw new UserError(step.reason);
    const progress = progressAfter(match, step);
    this.context.storage.matches.advance(id, inputId, step, progress);
    return () => {
      match.commit(step);
      this.announce(id);
    };
  }
}
