import type { Path } from '#shared/content/editing';
import {
  longRunShares,
  placeStates,
  replayDraws,
  stateOf,
  type StateEdit,
} from '#shared/games/battle/editing/monster';
import { compileMonster } from '#shared/games/battle';
import type { Bead, ContentIndex, MonsterDefinition, MonsterPhase } from '#shared/games/battle';
import type { EditorSession } from '#renderer/workshop/session/session.svelte';
import { arrangedPositions, positionsOf } from './positions';
import { locate, type Page } from './locate';

/** What the parts of the monster editor share: the draft, and what of it is being looked at. */
export class MonsterEditorState {
  page = $state<Page>('monster');
  /** The beads drawn by hand so far. */
  drawn = $state.raw<Bead[]>([]);
  /** Counts the requests to bring the selection into view. */
  scrollRequests = $state(0);

  #phaseIndex = $state(0);
  #chosen = $state.raw<string[]>([]);
  #props: () => { session: EditorSession<MonsterDefinition>; lookup: ContentIndex };

  constructor(props: () => { session: EditorSession<MonsterDefinition>; lookup: ContentIndex }) {
    this.#props = props;
  }

  get session(): EditorSession<MonsterDefinition> {
    return this.#props().session;
  }

  get lookup(): ContentIndex {
    return this.#props().lookup;
  }

  get monster(): MonsterDefinition {
    return this.session.value;
  }

  readonly machine = $derived(compileMonster(this.lookup.rules, this.monster));
  // An undo can take away the phase or the states being looked at.
  readonly phaseIndex = $derived(Math.min(this.#phaseIndex, this.machine.phases.length - 1));
  readonly phase = $derived(this.machine.phases[this.phaseIndex] as MonsterPhase);
  readonly selected = $derived(this.#chosen.filter((id) => stateOf(this.monster, id)));
  readonly places = $derived(positionsOf(this.monster));
  readonly steps = $derived(replayDraws(this.phase, this.drawn));
  readonly shares = $derived.by(() => {
    const phase = compileMonster(this.lookup.rules, this.session.settled).phases[this.phaseIndex];
    return phase ? longRunShares(phase) : null;
  });

  select(ids: string[]): void {
    this.#chosen = ids;
    if (ids.length > 0) this.page = 'state';
  }

  /** The user's own choice, after which typing and nudging are new undo steps. */
  pick(ids: string[]): void {
    this.session.seal();
    this.select(ids);
  }

  goTo(id: string): void {
    this.select([id]);
    this.scrollRequests += 1;
  }

  showPhase(index: number): void {
    if (index !== this.phaseIndex) this.drawn = [];
    this.#phaseIndex = index;
  }

  reveal(path: Path): void {
    const { page, phase, state } = locate(this.machine, this.phaseIndex, path);
    this.showPhase(phase);
    if (state !== undefined) this.goTo(state);
    this.page = page;
  }

  /** Writes down where the states are first, or a changed link would rearrange them. */
  edit(
    label: string,
    change: (monster: MonsterDefinition) => MonsterDefinition,
    key?: string,
  ): void {
    const pinned = placeStates(this.monster, this.places);
    const changed = change(pinned);
    if (changed === pinned) return;
    this.session.edit(label, changed, key);
    this.drawn = [];
  }

  /** An edit after which one state is in hand. */
  editState(label: string, change: (monster: MonsterDefinition) => StateEdit, key?: string): void {
    this.edit(
      label,
      (before) => {
        const { monster, id } = change(before);
        this.goTo(id);
        return monster;
      },
      key,
    );
  }

  arrange(): void {
    this.session.edit(
      'arranging the states',
      placeStates(this.monster, arrangedPositions(this.monster)),
    );
  }
}
