import type { MonsterDefinition, Pack } from '../schema';
import { fold, spellerOf, type Speller } from '#shared/content/reading/spelling';

type Holder = Record<string, unknown>;

/**
 * Gives each reference inside `data` the spelling of the id that it means, in place. What could
 * mean several ids or none is left for the game's own inspection to report.
 */
export function respellReferences(data: unknown, known: Pack): void {
  const ids = (...lists: { id: string }[][]): Speller => spellerOf(lists.flat().map(idOf));
  const [actions, conditions] = [ids(known.actions), ids(known.conditions)];
  const [terrain, monsters] = [ids(known.terrain), ids(known.monsters)];
  const [heroes, gear] = [ids(known.heroes), ids(known.weapons, known.items)];
  const changes = ids(known.rules?.terrain_changes ?? []);
  const variants = new Map(known.terrain.map((each) => [each.id, ids(each.variants)]));
  const keyed = (speller: Speller, ...keys: string[]): [string, Speller][] =>
    keys.map((key) => [key, speller]);
  const spellers = new Map([
    ...keyed(actions, 'actions', 'advanced'),
    ...keyed(
      conditions,
      'applies',
      'condition',
      'conditions',
      'boons',
      'brace_condition',
      'boss_conditions',
    ),
    ...keyed(terrain, 'add', 'remove'),
    ...keyed(monsters, 'monster'),
    ...keyed(heroes, 'party', 'build'),
    ...keyed(
      gear,
      'weapon',
      'off_hand',
      'shield',
      'armor',
      'accessory',
      'backpack',
      'item',
      'shop',
      'loot',
    ),
    ...keyed(ids(known.conditions, known.terrain, [{ id: 'push' }]), 'immune'),
    ...keyed(ids(known.classes), 'class'),
    ...keyed(ids(known.maps), 'map'),
    ...keyed(ids(known.scenarios), 'quick_battle', 'scenario'),
  ]);

  /** These keys mean different things in different places. */
  const spellerFor = (holder: Holder, key: string, inLegend: boolean): Speller | undefined => {
    if (inLegend && key === 'effect') return variants.get(terrain(String(holder.id)));
    if (inLegend) return key === 'facing' ? undefined : terrain;
    if (key === 'action') return 'actor' in holder ? actions : undefined;
    if (key === 'minion') return holder.action === 'summon' ? monsters : undefined;
    return key === 'effect' ? changes : spellers.get(key);
  };

  const visit = (value: unknown, speller: Speller | undefined, inLegend: boolean): unknown => {
    if (typeof value === 'string') return speller?.(value) ?? value;
    if (Array.isArray(value)) {
      value.forEach((item: unknown, index) => {
        const respelled = visit(item, speller, inLegend);
        if (respelled !== item) value[index] = respelled;
      });
    } else if (typeof value === 'object' && value !== null) {
      const holder = value as Holder;
      for (const [key, item] of Object.entries(holder)) {
        const opensLegend = key === 'legend' && 'rows' in holder;
        const respelled = visit(item, spellerFor(holder, key, inLegend), inLegend || opensLegend);
        if (respelled !== item) holder[key] = respelled;
      }
    }
    return value;
  };
  visit(data, undefined, false);
}

/** Makes a monster's states and its references to them agree in spelling, in place. */
export function respellStates(monster: MonsterDefinition): void {
  monster.states = withPlainNames(monster);
  const spell = spellerOf(Object.keys(monster.states));
  if (monster.start_state !== undefined) monster.start_state = spell(monster.start_state);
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

export function idOf(item: { id: string }): string {
  return item.id;
}
