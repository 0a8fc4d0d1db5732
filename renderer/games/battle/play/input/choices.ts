import {
  actionOptions,
  creatureAt,
  creatureById,
  freeMoves,
  heroById,
  isFoe,
  legalAims,
  pendingReaction,
  quickInput,
  quickMoves,
  reactionOptions,
  type ActionInput,
  type ActionOption,
  type BattleInput,
  type BattleView,
  type ContentIndex,
  type Creature,
  type Step,
} from '#shared/games/battle';
import { isPlainAttack } from '#shared/games/battle/rules/options';
import { refuse, type Refusal, type Seat } from '#shared/kernel';
import { samePoint, type Point } from '#shared/tabletop/grid';
import type { Mark } from '#renderer/board/scene';

/** The prompt for each kind of target. */
export const TARGET_PROMPTS: Record<ActionOption['target'], string> = {
  none: 'Press it again, or Enter, to go ahead.',
  enemy: 'Choose an enemy.',
  ally: 'Choose an ally.',
  friend: 'Choose a hero.',
  destination: 'Choose where to go.',
  tile: 'Choose a tile to aim at.',
};

function reticleOn({ at, size }: Creature, friendly: boolean): Mark {
  return { kind: 'reticle', at, size, friendly };
}

const QUESTIONS: Partial<Record<Step['kind'], Choices['question']>> = {
  react: 'dodge',
  trigger: 'offer',
  keep: 'keep',
};

/** One hero's legal moves in one position, mapped to tiles. The rules supply all of it. */
export class Choices {
  readonly reaction: ReturnType<typeof pendingReaction>;
  /** What the hero is asked in place of an action. An `offer` is a paid reaction. */
  readonly question: 'dodge' | 'offer' | 'keep' | null;
  readonly options: ActionOption[];
  private readonly moves: ActionInput[];
  private readonly knownAims = new Map<ActionOption, ActionInput[]>();

  constructor(
    readonly lookup: ContentIndex,
    readonly view: BattleView,
    readonly seat: Seat,
  ) {
    this.reaction = pendingReaction(view);
    this.question = QUESTIONS[view.pending.at(-1)?.kind ?? 'effect'] ?? null;
    this.options = this.question ? [] : actionOptions(lookup, view, seat);
    this.moves = this.question ? [] : quickMoves(lookup, view, seat).filter(({ to }) => to);
  }

  /** What one click on an enemy does. */
  get plainAttack(): ActionOption | null {
    return this.options.find(({ action }) => isPlainAttack(action)) ?? null;
  }

  aims(option: ActionOption): ActionInput[] {
    const aims =
      this.knownAims.get(option) ??
      (option.refusal ? [] : legalAims(this.lookup, this.view, this.seat, option.input));
    this.knownAims.set(option, aims);
    return aims;
  }

  /** The highlight for an input: `near` for the cheapest free move, `far` for the others. */
  moveToneOf(input: BattleInput): 'near' | 'far' {
    return input.type === 'action' && !this.isNear(input.action) ? 'far' : 'near';
  }

  private isNear(action: string): boolean {
    const moves = freeMoves(this.lookup, heroById(this.view, this.seat));
    return moves.findIndex(({ id }) => id === action) <= 0;
  }

  /** The input for a click on the tile. The rules may still refuse it. */
  inputAt(
    tile: Point,
    armed: ActionOption | null,
    waypoints: readonly Point[],
  ): BattleInput | Refusal {
    const { lookup, view, seat } = this;
    const creature = creatureAt(view, tile);
    if (this.reaction) {
      if (creature?.id === this.reaction.attacker) return { type: 'reaction', reaction: 'riposte' };
      return { type: 'reaction', reaction: 'reposition', to: tile };
    }
    if (this.question) return refuse('Answer the question first.');
    const via = waypoints.length > 0 ? [...waypoints] : undefined;
    if (!armed) return quickInput(lookup, view, seat, tile, via);
    if (armed.target === 'destination') return { ...armed.input, to: tile, via };
    if (armed.target === 'tile') return { ...armed.input, to: tile };
    if (creature) return { ...armed.input, target: creature.id };
    // The fallen can be aimed at where they fell, to be revived.
    const aimed = this.aims(armed).find(({ to, target }) =>
      samePoint(to ?? creatureById(view, target ?? seat).at, tile),
    );
    return aimed ?? refuse(`Nobody stands there. ${TARGET_PROMPTS[armed.target]}`);
  }

  /** Highlights the legal targets of the option, or of a plain click if there is none. */
  marks(option: ActionOption | null): Mark[] {
    const { lookup, view, seat } = this;
    if (this.reaction) {
      const tiles = reactionOptions(lookup, view).flatMap((choice) => choice.tiles);
      return [{ kind: 'zone', tone: 'near', tiles }];
    }
    if (this.question) return [];
    if (option) {
      const aims = this.aims(option);
      const tone = option.target === 'destination' ? 'near' : 'aim';
      const friendly = option.target !== 'enemy';
      return [
        { kind: 'zone', tone, tiles: aims.flatMap(({ to }) => (to ? [to] : [])) },
        ...aims.flatMap(({ target }): Mark[] =>
          target ? [reticleOn(creatureById(view, target), friendly)] : [],
        ),
      ];
    }
    const tilesOf = (moves: ActionInput[]): Point[] => moves.flatMap(({ to }) => (to ? [to] : []));
    const [cheapest] = freeMoves(lookup, heroById(view, seat));
    const inReach = view.creatures.filter(
      (other) =>
        isFoe(other) && !other.defeated && !('reason' in quickInput(lookup, view, seat, other.at)),
    );
    return [
      {
        kind: 'zone',
        tone: 'far',
        tiles: tilesOf(this.moves.filter(({ action }) => action !== cheapest?.id)),
      },
      {
        kind: 'zone',
        tone: 'near',
        tiles: tilesOf(this.moves.filter(({ action }) => action === cheapest?.id)),
      },
      ...inReach.map((foe) => reticleOn(foe, false)),
    ];
  }
}

/** Hotkeys for the action bar. H, I, L and Z are taken by other commands. */
export const ACTION_KEYS = '1234567890QWERTYUOPASDFG'.split('');

/** Hotkeys for an action's options and parts. */
export const ADD_ON_KEYS = 'XCVBNM'.split('');

/** The actions of the bar. Those that handle an item are in the inventory. */
export function barOptions(options: readonly ActionOption[]): ActionOption[] {
  return options.filter(({ action }) => !action.inventory);
}
