import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import type { ContentIndex } from '../content-index';
import type { AbilityCard, Action, Bonus, Effect, ElementChoice, Quantity } from '../schema';
import type { ResolvedAction, Stats } from '../state';

type Part = string | false | 0 | null | undefined;

function joined(...parts: Part[]): string {
  return sentences(...parts).join(', ');
}

function named(effects: readonly string[] = []): string[] {
  return effects.map(capitalised);
}

export function describeElements(elements: readonly ElementChoice[]): string {
  return listed(elements.map((one) => (one === 'any' ? 'any element' : capitalised(one))));
}

function whom({ who, range }: { who: string; range?: number }): Part[] {
  return [who, range && `Range ${range}`];
}

interface Aiming {
  range?: number;
  targets?: number;
  pierce?: number;
  push?: number;
  pull?: number;
  conditions?: Effect[];
  area?: string;
}

function aiming({ range, targets = 1, pierce, push, pull, conditions, area }: Aiming): Part[] {
  return [
    area && `Area of ${counted(area.split('o').length - 1, 'hex', 'hexes')}`,
    range && `Range ${range}`,
    targets > 1 && `Target ${targets}`,
    pierce && `Pierce ${pierce}`,
    push && `Push ${push}`,
    pull && `Pull ${pull}`,
    ...named(conditions),
  ];
}

/** An action's text, for either a printed or a resolved value. */
function wording(action: ResolvedAction | Action, value: string): Part[] {
  switch (action.action) {
    case 'move':
      return [`Move ${value}`, action.jump && 'Jump'];
    case 'attack':
      return [`Attack ${value}`, ...aiming(action)];
    case 'heal':
      return [`Heal ${value}`, ...whom(action)];
    case 'damage':
      return [`${value} damage`, ...whom(action)];
    case 'apply':
      return [...named(action.conditions), ...whom(action)];
    case 'shield':
      return [`Shield ${value}`];
    case 'retaliate':
      return [`Retaliate ${value}`, (action.range ?? 0) > 1 && `Range ${action.range}`];
    case 'push':
    case 'pull':
      return [`${capitalised(action.action)} ${value}`, action.range && `Range ${action.range}`];
    case 'infuse':
      return [`Infuse ${describeElements(action.elements)}`];
    case 'special':
      return [`Special ${action.number}`];
    case 'summon':
      return [
        action.health !== undefined &&
          (action.health === 'HP' ? 'with the summoner’s health' : `Health ${action.health}`),
      ];
    case 'consume':
    case 'other':
    case 'trait':
      return [];
  }
}

/** Such as "Attack 3, Range 2, Poison". */
export function describeResolvedAction(action: ResolvedAction): string {
  return joined(
    action.action === 'summon' && `Summon ${action.rank} ${action.name}`,
    ...wording(action, 'value' in action ? `${action.value}${action.asks ? ' + X' : ''}` : ''),
    ...action.notes,
  );
}

function relative(value: Quantity): string {
  return typeof value === 'number' ? signed(value) : `+(${value})`;
}

function describeBonus(bonus: Bonus): string {
  const gains = joined(
    bonus.value && signed(bonus.value),
    bonus.range && `${signed(bonus.range)} Range`,
    bonus.targets && `${signed(bonus.targets)} Target`,
    ...aiming({ ...bonus, range: 0, targets: 1 }),
    bonus.text,
  );
  return `consume ${describeElements(bonus.consume)}: ${gains}`;
}

/** As it is printed on the card, such as "Attack +1 (consume Fire: +2)". */
export function describeAction(lookup: ContentIndex, action: Action): string {
  if (action.action === 'consume') {
    const gains = action.actions.map((inner) => describeAction(lookup, inner)).join('; ');
    return `Consume ${describeElements(action.elements)}: ${gains}`;
  }
  const adds = (action.action === 'move' || action.action === 'attack') && !action.fixed;
  const value = 'value' in action ? action.value : '';
  const bonuses = 'bonuses' in action ? (action.bonuses ?? []) : [];
  const text = joined(
    action.action === 'summon' &&
      `Summon ${lookup.monsters.find(action.monster)?.name ?? action.monster}`,
    ...wording(action, adds ? relative(value) : String(value)),
    action.action === 'attack' && action.range_change && `Range ${signed(action.range_change)}`,
    'text' in action && action.text,
  );
  return [text, ...bonuses.map((bonus) => `(${describeBonus(bonus)})`)].join(' ');
}

/** A line for each action. */
export function describeCard(lookup: ContentIndex, card: AbilityCard): string[] {
  return card.actions.map((action) => describeAction(lookup, action));
}

/** What the card offers for elements, a line for each. */
export function describeConsumes(lookup: ContentIndex, card: AbilityCard): string[] {
  return card.actions.flatMap((action) => {
    if (action.action === 'consume') return describeAction(lookup, action);
    const bonuses = 'bonuses' in action ? (action.bonuses ?? []) : [];
    return bonuses.map((bonus) => capitalised(describeBonus(bonus)));
  });
}

/** A figure's passive attributes, other than health, move, attack and range. */
export function describeAttributes(stats: Stats): string[] {
  return sentences(
    stats.flying && 'Flying',
    stats.advantage && 'Advantage',
    ...aiming({ targets: stats.targets, pierce: stats.pierce }),
    stats.gives.length > 0 && `Attacks give ${listed(named(stats.gives))}`,
    stats.immunities.length > 0 && `Immune to ${listed(named(stats.immunities))}`,
  );
}

export function describeStats(stats: Stats): string {
  const { maxHp, move, attack, range, shield, retaliate, retaliateRange } = stats;
  return joined(
    `Health ${maxHp}, Move ${move}, Attack ${attack}`,
    range && `Range ${range}`,
    shield && `Shield ${shield}`,
    retaliate && `Retaliate ${retaliate}${retaliateRange > 1 ? ` (Range ${retaliateRange})` : ''}`,
    ...describeAttributes(stats),
    ...stats.traits,
    stats.onDeath && `On death: ${stats.onDeath}`,
  );
}
