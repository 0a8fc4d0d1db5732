import { capitalised, counted, sentences, signed } from '#shared/kernel';
import { diceOf, writeDice } from '#shared/tabletop/dice';
import type { Blow, Feature, Ruleset } from '../schema';

/** Such as "3 blows, +4 to hit, 1d4+2". `toHit` is null for one that needs no roll. */
export function describeBlow(blow: Blow, toHit: number | null, extra = 0): string {
  const { blows, sweeps, damage, inflicts } = blow;
  const chance = inflicts && inflicts.chance < 100 ? ` ${inflicts.chance}%` : '';
  return sentences(
    sweeps && 'on all',
    blows > 1 && counted(blows, 'blow'),
    toHit === null ? 'never misses' : `${signed(toHit)} to hit`,
    `${writeDice(diceOf(damage))}${extra === 0 ? '' : ` (${signed(extra)})`} damage`,
    inflicts && `${inflicts.condition}${chance}`,
  ).join(', ');
}

export function describeFeature(feature: Feature, toHit: number, rules: Ruleset): string {
  switch (feature.type) {
    case 'attack':
      return describeBlow(feature, feature.unerring ? null : toHit);
    case 'stance':
      return feature.condition === 'raging'
        ? `free, ${counted(rules.rage_turns, 'round')}: ${signed(rules.rage_damage)} damage, takes half`
        : 'free: draws this round’s attacks';
    case 'heal':
      return `heals ${feature.heals}`;
    case 'item':
      return 'uses an item';
    case 'skill':
      return `${capitalised(feature.ability)} ${signed(feature.bonus)}`;
  }
}
