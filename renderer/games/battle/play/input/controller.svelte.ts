import {
  creatureAt,
  creatureById,
  listBeads,
  previewLanding,
  type ActionOption,
  type Advice,
  type BattleInput,
  type Landing,
} from '#shared/games/battle';
import type { Refusal } from '#shared/kernel';
import { samePoint, type Point } from '#shared/tabletop/grid';
import { occupies } from '#shared/tabletop/squares';
import type { Gesture, Mark } from '#renderer/board/scene';
import { claimPress, playSound, settings } from '#renderer/ui';
import type { FightSession } from '../session.svelte';
import { addOnMenuOf, withAddOns, type AddOnMenu, type AddOns } from './add-ons';
import { Choices } from './choices';
import { planOf, type Plan } from './plan';

/** An input under construction. It is reset when the position changes. */
interface Draft {
  armed: ActionOption | null;
  /** Of the armed action. */
  addOns: AddOns;
  /** The hovered or focused button. */
  hovered: ActionOption | BattleInput | null;
  waypoints: Point[];
  /** Indexes in the hand of the beads to discard before resting. */
  discards: number[];
  /** A touch previews a tile, and a second one confirms it. */
  touched: Point | null;
  /** Repeat this reaction after every dodge without asking. */
  always: boolean;
  /** The expert's hint, shown until the player points elsewhere. */
  advice: Advice | null;
}

const BLANK: Draft = {
  armed: null,
  addOns: {},
  hovered: null,
  waypoints: [],
  discards: [],
  touched: null,
  always: false,
  advice: null,
};

/** Turns pointing, clicking and keys into previews and inputs. */
export class InputController {
  cursor = $state.raw<Point | null>(null);
  /** Why the latest click or key was refused. */
  refused = $state.raw<Refusal | null>(null);

  readonly choices: Choices | null;
  #draft: Draft;
  readonly #outcome: Plan | Refusal | null = $derived(this.#computePreview());

  constructor(readonly session: FightSession) {
    this.choices = $derived(
      session.seat === null ? null : new Choices(session.lookup, session.match.view, session.seat),
    );
    this.#draft = $derived(this.choices ? { ...BLANK } : BLANK);
  }

  get armed(): ActionOption | null {
    return this.#draft.armed;
  }

  get addOns(): AddOns {
    return this.#draft.addOns;
  }

  /** What may be added to the armed action, or else to the plain attack. */
  readonly addOnMenu: AddOnMenu | null = $derived(this.#addOnMenu());

  get advised(): boolean {
    return this.#draft.advice !== null && this.#draft.hovered === null;
  }

  /** Why the expert gives the hint that is on show. */
  get hintReason(): string | null {
    return this.advised ? (this.#draft.advice?.why ?? null) : null;
  }

  get discards(): number[] {
    return this.#draft.discards;
  }

  get always(): boolean {
    return this.#draft.always;
  }

  set always(always: boolean) {
    this.#updateDraft({ always });
  }

  /** The action whose targets are highlighted. */
  get option(): ActionOption | null {
    const { hovered, armed } = this.#draft;
    return hovered && !('type' in hovered) ? hovered : armed;
  }

  get plan(): Plan | null {
    return this.#outcome && 'input' in this.#outcome ? this.#outcome : null;
  }

  /** Why the previewed input is illegal. */
  get previewRefusal(): Refusal | null {
    return this.#outcome && 'reason' in this.#outcome ? this.#outcome : null;
  }

  get landing(): Landing | null {
    const { choices, option, plan } = this;
    if (plan || !choices || !option || option.refusal || option.wheelCost === 0)
      return plan?.landing ?? null;
    return previewLanding(choices.lookup, choices.view, choices.seat, option.wheelCost);
  }

  readonly reach: Mark[] = $derived(this.#reach());

  point(tile: Point | null): void {
    this.cursor = tile;
    this.refused = null;
    if (tile && (this.#draft.hovered ?? this.#draft.advice))
      this.#updateDraft({ hovered: null, advice: null });
  }

  advise(): void {
    const { choices, session } = this;
    if (!choices || session.expert.isThinking) return;
    this.refused = null;
    this.#draft = { ...BLANK };
    void session.expert.ask(choices.seat, { isHint: true }).then((advice) => {
      // A player who has picked an action meanwhile no longer wants it.
      if (!advice || this.choices !== choices || this.armed) return;
      this.cursor = null;
      this.#draft = { ...BLANK, advice };
    });
  }

  hover(hovered: Draft['hovered']): void {
    if (hovered) this.refused = null;
    this.#updateDraft({ hovered });
  }

  choose({ tile, device, shift }: Gesture): void {
    const { choices } = this;
    const { armed, waypoints, touched } = this.#draft;
    this.point(tile);
    if (device === 'mouse') claimPress();
    if (!choices) return;
    if (armed?.target === 'none') {
      if (device === 'keyboard') this.confirm();
      else this.cancel();
      return;
    }
    // Any tile of a large monster confirms a tap on another, unless it is the tile that is aimed at.
    const creature = armed?.target === 'tile' ? undefined : creatureAt(choices.view, tile);
    const again = touched && (creature ? occupies(creature, touched) : samePoint(touched, tile));
    if (device === 'touch' && !again) {
      this.#updateDraft({ touched: tile });
      return;
    }
    const { plan } = this;
    if (shift && waypoints.some((waypoint) => samePoint(waypoint, tile))) {
      this.#updateDraft({ waypoints: waypoints.filter((waypoint) => !samePoint(waypoint, tile)) });
    } else if (shift && plan?.movement) {
      this.#updateDraft({ waypoints: [...waypoints, tile] });
    } else {
      claimPress();
      this.confirm();
      // Keyboard and touch cursors are reset for the next hero; a mouse keeps hovering.
      if (plan && device !== 'mouse') this.cursor = null;
    }
  }

  /** `seen` means that the option was already previewed, so one press confirms it. */
  pick(option: ActionOption, seen: boolean): void {
    if (option.refusal) {
      this.#refuse(option.refusal);
      return;
    }
    const again = this.armed === option;
    this.refused = null;
    this.#draft =
      again && option.target === 'none'
        ? { ...this.#draft, hovered: null }
        : { ...BLANK, armed: again ? null : option };
    if (option.target === 'none' && (again || (seen && !option.action.rest && !this.addOnMenu)))
      this.confirm();
  }

  /** Arms the menu's action with these. With none left, the plain attack is put away again. */
  setAddOns(addOns: AddOns, refusal: Refusal | null = null): void {
    const action = this.addOnMenu?.action;
    if (!action) return;
    if (refusal ?? action.refusal) {
      this.#refuse(refusal ?? action.refusal);
      return;
    }
    const bare = !addOns.options && !addOns.part && !addOns.pay;
    const armed = bare && action === this.choices?.plainAttack ? null : action;
    this.refused = null;
    this.#updateDraft({ armed, addOns, hovered: null, advice: null });
  }

  toggleDiscard(place: number): void {
    const others = this.discards.filter((other) => other !== place);
    this.#updateDraft({
      discards: others.length < this.discards.length ? others : [...others, place],
    });
  }

  /** Sends what is being previewed, or says why it cannot be sent. */
  confirm(): void {
    if (this.plan) this.send(this.plan.input);
    else this.#refuse(this.previewRefusal);
  }

  send(input: BattleInput): void {
    const { seat } = this.session;
    this.refused = null;
    if (seat !== null) void this.session.match.play(seat, this.#withAlways(input));
  }

  cancel(): void {
    this.#draft = BLANK;
    this.refused = null;
  }

  #withAlways(input: BattleInput): BattleInput {
    return input.type === 'reaction' && this.always ? { ...input, always: true } : input;
  }

  #updateDraft(change: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...change };
  }

  #refuse(refusal: Refusal | null): void {
    if (!refusal) return;
    this.refused = { ...refusal };
    playSound('refusal', settings.volume);
  }

  #addOnMenu(): AddOnMenu | null {
    const action = this.armed ?? this.choices?.plainAttack;
    return this.choices && action ? addOnMenuOf(this.choices, action, this.addOns) : null;
  }

  #reach(): Mark[] {
    const pins = this.#draft.waypoints.map((at): Mark => ({
      kind: 'pin',
      tone: 'waypoint',
      at,
      icon: 'flying-flag',
    }));
    if (!this.choices || this.advised) return [];
    return [...this.choices.marks(this.option?.refusal ? this.armed : this.option), ...pins];
  }

  #intent(choices: Choices): BattleInput | Refusal | null {
    const { hovered, waypoints, discards, advice } = this.#draft;
    const { option, cursor } = this;
    if (hovered && 'type' in hovered) return hovered;
    if (advice && !hovered) return advice.input;
    if (option?.refusal) return option.refusal;
    if (option?.target === 'none') {
      const hero = creatureById(choices.view, choices.seat);
      const hand = hero.kind === 'hero' && option === this.armed ? listBeads(hero.hand) : [];
      const discard = hand.filter((_, place) => discards.includes(place));
      return discard.length > 0 ? { ...option.input, discard } : option.input;
    }
    if (cursor && !hovered) return choices.inputAt(cursor, option, waypoints);
    const aims = option ? choices.aims(option) : [];
    if (aims.length === 1) return aims[0] ?? null;
    return aims.find(({ target }) => target && target === this.addOns.part?.target) ?? null;
  }

  #computePreview(): Plan | Refusal | null {
    const { choices } = this;
    const intent = choices && this.#intent(choices);
    if (!choices || !intent) return null;
    if ('reason' in intent) return intent;
    const isArmed = intent.type === 'action' && this.armed && this.option === this.armed;
    const input = isArmed ? withAddOns(intent, this.addOns) : this.#withAlways(intent);
    return planOf(choices.lookup, choices.view, choices.seat, input, choices.moveToneOf(input));
  }
}
