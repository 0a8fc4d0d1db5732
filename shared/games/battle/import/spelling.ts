import type { Item } from '#shared/content/editing/model';
import { respellerFor } from '#shared/content/editing/schema-references';
import { fold, spellerOf, type Speller } from '#shared/content/reading/spelling';
import type { BattleContent, BattleMap, Layout, MonsterDefinition, Pack } from '../schema';

/** What the schemas refer to besides the kinds of item. A faulty pack may have no rules. */
export function otherLists({ rules }: Pack): Record<string, { id: string }[]> {
  return { terrain_changes: rules?.terrain_changes ?? [], immunities: [{ id: 'push' }] };
}

/** For data that is not part of a pack, such as a situation. */
export function respellerOf(content: BattleContent): ReturnType<typeof respellerFor> {
  return respellerFor({ ...content, ...otherLists(content) });
}

/** Respells the ids that are local to a monster or to a terrain. */
export function respellItem({ kind, value }: Item, content: BattleContent): void {
  if (kind === 'monsters') respellStates(value as MonsterDefinition);
  if (kind === 'maps') respellVariants(value as BattleMap, content);
}

export function respellVariants({ legend }: Layout, { terrain }: BattleContent): void {
  for (const piece of Object.values(legend).flat()) {
    if (typeof piece === 'string' || piece.effect === undefined) continue;
    const variants = terrain.find(({ id }) => id === piece.id)?.variants ?? [];
    piece.effect = spellerOf(variants.map(({ id }) => id))(piece.effect);
  }
}

/** Makes a monster's states and its references to them agree in spelling, in place. */
export function respellStates(monster: MonsterDefinition): void {
  monster.states = withPlainNames(monster);
  const spell = spellerOf(Object.keys(monster.states));
  if (monster.start_state !== undefined) monster.start_state = spell(monster.start_state);
  for (const state of Object.values(monster.states)) if (state.else) state.else = spell(state.else);
  for (const phase of monster.phases) {
    if (phase.states) phase.states = phase.states.map(spell);
    phase.transitions = respellKeys(phase.transitions, spell);
  }
  for (const transitions of transitionsOf(monster)) {
    for (const [bead, state] of Object.entries(transitions)) {
      if (state !== undefined) transitions[bead] = spell(state);
    }
  }
}

/** A state headed `Stone Slam` and referred to as `stone_slam` has the latter for its id. */
function withPlainNames(monster: MonsterDefinition): MonsterDefinition['states'] {
  const isPlain = (name = ''): boolean => /^[^\s\p{Lu}]+$/u.test(name);
  const references = [
    monster.start_state,
    ...monster.phases.flatMap((phase) => phase.states ?? []),
    ...transitionsOf(monster).flatMap((transitions) => Object.values(transitions)),
  ].filter((name): name is string => isPlain(name));
  const plain = new Map(references.map((name) => [fold(name), name]));
  return respellKeys(monster.states, (key) => (isPlain(key) ? key : (plain.get(fold(key)) ?? key)));
}

function transitionsOf(monster: MonsterDefinition): Record<string, string | undefined>[] {
  return [
    ...Object.values(monster.states).map((state) => state.transitions),
    ...monster.phases.flatMap((phase) => Object.values(phase.transitions)),
  ];
}

/** A key keeps its spelling where the new one is taken, so no entry is lost. */
export function respellKeys<Value>(
  record: Record<string, Value>,
  spell: Speller,
): Record<string, Value> {
  const taken = new Set(Object.keys(record));
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => {
      const name = taken.has(spell(key)) ? key : spell(key);
      taken.add(name);
      return [name, value];
    }),
  );
}
