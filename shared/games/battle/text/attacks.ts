import { capitalised, counted, listed, sentences } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { conditionName, describeQuantity, type Speaker, type Voice } from '../content/formula-text';
import { compileAttack, type Reach } from '../content/machine';
import type { EffectOf, Modifier, Option } from '../schema';
import type { Attack, AttackNumber } from '../state';
import { describeBonus } from './words';

// Rules text is made from the same data that the rules run on, so the two cannot drift apart.

export function describeModifier(lookup: ContentIndex, modifier: Modifier): string {
  switch (modifier) {
    case 'feint':
      return 'Feint: ignores Guard.';
    case 'heavy':
      return 'Heavy: ignores Armor.';
    case 'precise':
      return `Precise: +${lookup.rules.attacks.precise_agility} Agility.`;
    case 'swift':
      return 'Swift: a dodge gives no reaction.';
  }
}

/** Short, for a label: "adjacent", "range 5", "cone 3". */
export function describeReach({ range, area, minRange = 1, melee }: Reach): string {
  const span =
    minRange <= 1
      ? `${range}`
      : minRange === range
        ? `exactly ${range}`
        : `${minRange} to ${range}`;
  if (!area) return range === 1 ? 'adjacent' : `${melee ? 'melee, ' : ''}range ${span}`;
  if (area.shape === 'all') return 'whole map';
  if (area.shape === 'arc') return `${area.arc} arc ${area.size}`;
  const ranged = range > 1 ? `, range ${span}` : '';
  if (area.shape === 'targets') return `nearest ${area.size}${ranged}`;
  return `${area.shape} ${area.size}${area.shape === 'radius' && !area.fromSelf ? ranged : ''}`;
}

/** The parts of an attack's text. A number that a formula gives has a sentence of its own. */
function partsOf(
  speaker: Speaker,
  attack: Attack,
): {
  damage: string | false;
  reach: string | false;
  power: string | false;
  agility: string | false;
  more: string[];
} {
  const { lookup } = speaker;
  const { formulas = {}, push, crush } = attack;
  const inWords = (key: AttackNumber): string | undefined =>
    formulas[key] && describeQuantity({ ...speaker, each: 'the target' }, formulas[key]);
  const equals = (key: AttackNumber, name: string): string | undefined =>
    inWords(key) && `${name} equals ${inWords(key)}.`;
  const extra = lookup.rules.attacks.crush_damage;
  return {
    damage: !formulas.damage && `${attack.damage} damage`,
    reach: (!formulas.range || attack.area !== null) && describeReach(attack),
    power:
      !formulas.power && (attack.power === null ? 'cannot be guarded' : `Power ${attack.power}`),
    agility:
      !formulas.agility &&
      (attack.agility === null ? 'cannot be dodged' : `Agility ${attack.agility}`),
    more: sentences(
      equals('damage', 'Damage'),
      equals('range', 'Range'),
      equals('minRange', 'The least range'),
      equals('power', 'Power'),
      equals('agility', 'Agility'),
      ...attack.modifiers.map((modifier) => describeModifier(lookup, modifier)),
      crush &&
        `Crush: +${extra} damage if Power beats Defense by ${inWords('crush') ?? crush} or more.`,
      attack.applies.length > 0 &&
        `A hit gives the target ${listed(attack.applies.map((id) => conditionName(lookup, id)))}.`,
      formulas.push
        ? `A hit pushes as many tiles as ${inWords('push')}.`.replace(
            'as many tiles as the margin',
            '1 tile for each point',
          )
        : push !== 0 &&
            `A hit ${push > 0 ? 'pushes' : 'pulls'} ${counted(Math.abs(push), 'tile')}.`,
      attack.sparesAllies && 'Spares allies.',
    ),
  };
}

export function describeAttack(
  lookup: ContentIndex,
  attack: Attack,
  voice: Voice = 'you',
): string[] {
  const { damage, reach, power, agility, more } = partsOf({ lookup, voice }, attack);
  const halves = [sentences(damage, reach), sentences(power, agility)].filter(
    (half) => half.length > 0,
  );
  return sentences(halves.map((half) => `${capitalised(half.join(', '))}.`).join(' '), ...more);
}

export function describeAttackBonuses(
  speaker: Speaker,
  bonuses: Pick<Option, `${'power' | 'agility' | 'damage'}_bonus`>,
): string[] {
  return sentences(
    describeBonus(speaker, bonuses.power_bonus, 'Power'),
    describeBonus(speaker, bonuses.agility_bonus, 'Agility'),
    describeBonus(speaker, bonuses.damage_bonus, 'damage'),
  );
}

export function describeAttackEffect(speaker: Speaker, effect: EffectOf<'attack'>): string[] {
  const { damage, reach, power, agility, more } = partsOf(speaker, compileAttack('', effect));
  const details = sentences(
    (effect.damage !== undefined || speaker.voice === 'it') && damage,
    (effect.area ?? effect.range) !== undefined && reach,
    effect.power !== undefined && power,
    effect.agility !== undefined && agility,
    ...describeAttackBonuses(speaker, effect),
  );
  const whom = speaker.target && effect.area === undefined ? ` ${speaker.target}` : '';
  let opening = `Attack${whom}: ${details.join(', ')}.`;
  if (details.length === 0)
    opening = `Attack${whom}${speaker.voice === 'you' ? ' with your weapon' : ''}.`;
  if (details.length === 1 && effect.range === 1 && effect.area === undefined && !whom)
    opening = 'Attack an adjacent enemy.';
  return [opening, ...more];
}
