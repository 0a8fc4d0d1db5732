import { listed } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { nameOf, type MonsterMachine } from '../content/machine';
import { formulasIn, type Action, type Weapon } from '../schema';

function naming(what: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${what} (${listed([...new Set(names)])})`] : [];
}

function hasFormula(holder: object & { effects?: readonly object[] }): boolean {
  return [holder, ...(holder.effects ?? [])].some((one) => formulasIn(one).length > 0);
}

/** The abilities that bear on a monster's exact checks, and that only play can judge. */
export function abilitiesLeftOut(lookup: ContentIndex, { definition }: MonsterMachine): string[] {
  const { arcs, parts = [], aura, states, starts_with = [] } = definition;
  const triggers = lookup.triggers.of(definition).filter(({ isReward }) => !isReward);
  const moves = Object.entries(states).filter(([, state]) => hasFormula(state));
  const isSpecial = (one: Weapon | Action): boolean =>
    Boolean(one.options?.length ?? one.spends) ||
    hasFormula(one) ||
    ('attack' in one && hasFormula(one.attack));
  const gear = [...lookup.weapons.all, ...lookup.items.all, ...lookup.classes.all];
  const ofHeroes = [
    ...[...lookup.weapons.all, ...lookup.actions.all].filter(isSpecial),
    ...gear.filter((one) => one.triggers?.length),
  ];
  return [
    ...naming(
      'its triggers',
      triggers.map(({ name }) => name),
    ),
    ...naming('its arcs', Object.keys(arcs ?? {})),
    ...naming('its parts', parts.map(nameOf)),
    ...(aura?.self ? ['its aura on itself'] : []),
    ...naming(
      'the conditions that it starts with',
      starts_with.map((id) => lookup.conditions.get(id).name),
    ),
    ...naming(
      'the formulas of its states',
      moves.map(([id, { name }]) => nameOf({ id, name })),
    ),
    ...naming(
      'the heroes’ options, formulas, stacks and triggers',
      ofHeroes.map(({ name }) => name),
    ),
  ];
}
