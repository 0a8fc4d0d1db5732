import type { Path } from '#shared/content/editing';
import { hasFaultyFormula } from '#shared/games/battle/editing/abilities';
import {
  jumpsOf,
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

/** The monster editor's shared state: the draft, the shown phase and the selection. */
export class MonsterEditorState {
  page = $state<Page>('monster');
  /** The level of difficulty whose changes are shown. */
  level = $state<'story' | 'heroic'>('heroic');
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
  // An undo can remove the selected phase or states.
  readonly phaseIndex = $derived(Math.min(this.#phaseIndex, this.machine.phases.length - 1));
  readonly phase = $derived(this.machine.phases[this.phaseIndex] as MonsterPhase);
  readonly selected = $derived(this.#chosen.filter((id) => stateOf(this.monster, id)));
  readonly places = $derived(positionsOf(this.monster));
  readonly jumps = $derived(jumpsOf({ ...this.monster, difficulty: undefined }));
  readonly steps = $derived(replayDraws(this.phase, this.drawn));
  readonly shares = $derived.by(() => {
    const phase = compileMonster(this.lookup.rules, this.session.settled).phases[this.phaseIndex];
    return phase ? longRunShares(phase) : null;
  });

  /** The rules text of a part of the draft, unless one of its formulas cannot be read. */
  textOf(part: unknown, describe: () => string[]): string[] {
    return hasFaultyFormula(part) ? ['The text follows once the formula is fixed.'] : describe();
  }

  select(ids: string[]): void {
    this.#chosen = ids;
    if (ids.length > 0) this.page = 'state';
  }

  /** A selection by the user. It ends the current undo step. */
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
    if (page === 'levels' && (path[1] === 'story' || path[1] === 'heroic')) this.level = path[1];
    this.page = page;
  }

  /** Stores the states' positions with the edit, so that a changed link does not move them. */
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

  /** An edit that then selects the state that it returns. */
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
