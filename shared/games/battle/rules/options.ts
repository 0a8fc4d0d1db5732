import { noSuch, refuse, type Refusal } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { nameOf, plus } from '../content/machine';
import type { Action, Effect, Option, Quantity, Usage } from '../schema';
import type { Hero } from '../state';
import { loadoutOf } from './loadout';

const NONE: readonly Option[] = [];

/** The action that everyone has for free and that attacks: the weapon's own. */
export function isPlainAttack({ common, beads, spends, or, effects }: Action): boolean {
  return (
    common &&
    beads.length === 0 &&
    !spends &&
    !or &&
    effects.some(({ action }) => action === 'attack')
  );
}

/** An action's own options, and with the plain Attack the weapon's. */
export function optionsOf(lookup: ContentIndex, hero: Hero, action: Action): readonly Option[] {
  const weapons = isPlainAttack(action) ? loadoutOf(lookup, hero).weapon?.options : undefined;
  return weapons ? [...(action.options ?? []), ...weapons] : (action.options ?? NONE);
}

/** Those that are switched on, in the order in which they are written. */
export function chosenOptions(
  lookup: ContentIndex,
  hero: Hero,
  action: Action,
  ids: readonly string[] | undefined,
): readonly Option[] {
  return ids?.length ? optionsOf(lookup, hero, action).filter(({ id }) => ids.includes(id)) : NONE;
}

export function checkOptions(
  lookup: ContentIndex,
  hero: Hero,
  action: Action,
  ids: readonly string[],
): Refusal | null {
  const options = optionsOf(lookup, hero, action);
  for (const [index, id] of ids.entries()) {
    const option = options.find((one) => one.id === id);
    const missing = option
      ? ''
      : noSuch(
          'option',
          id,
          options.map((one) => one.id),
        );
    if (!option) return refuse(`${action.name} has ${missing}${missing.endsWith('?') ? '' : '.'}`);
    if (ids.indexOf(id) < index) return refuse(`${nameOf(option)} can be switched on only once.`);
  }
  return null;
}

/** The usage with the options' changes made to each of its attacks, and their effects after its own. */
export function withOptions<Used extends Usage>(
  usage: Used,
  options: readonly Option[],
  crush?: Quantity,
): Used {
  const changed = (effect: Effect): Effect => {
    if (effect.action !== 'attack') return effect;
    const sum = (key: 'power_bonus' | 'agility_bonus' | 'damage_bonus'): Quantity =>
      options.reduce<Quantity>((total, option) => plus(total, option[key]), effect[key] ?? 0);
    return {
      ...(crush !== undefined && { crush }),
      ...effect,
      power_bonus: sum('power_bonus'),
      agility_bonus: sum('agility_bonus'),
      damage_bonus: sum('damage_bonus'),
      modifiers: [effect, ...options].flatMap(({ modifiers }) => modifiers),
    };
  };
  return {
    ...usage,
    effects: [...usage.effects.map(changed), ...options.flatMap(({ effects }) => effects)],
  };
}
