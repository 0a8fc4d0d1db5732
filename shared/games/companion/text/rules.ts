import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import { scenarioOf, type ContentIndex, type Position } from '../content-index';
import { nameOf } from '../rules/figures';
import { figuresFor, ruleOf, scaleFor } from '../rules/scenario-rules';
import { rankFor } from '../rules/stats';
import {
  evaluate,
  type EffectOf,
  type Quantity,
  type RuleCheck,
  type RuleEffect,
  type Scenario,
  type ScenarioRule,
  type Selector,
} from '../schema';
import type { Proposal } from '../state';
import { namesOf } from './campaign';

/** How a rule is put into words: as it is written, or as it would happen now. */
interface Voice {
  lookup: ContentIndex;
  scenario: Scenario;
  characters: number;
  amount(quantity: Quantity): number | string;
  /** Empty if nobody is meant. */
  whom(selector: Selector): string;
}

const WHO = {
  characters: 'characters',
  party: 'characters and summons',
  monsters: 'monsters',
  objectives: 'objectives',
  all: 'all figures',
};
const CARDS = { curse: 'Curse', bless: 'Bless', 'minus-one': '−1' };
const STATS = ['health', 'move', 'attack', 'range', 'shield', 'retaliate'] as const;

function named(conditions: readonly string[] = []): string {
  return listed(conditions.map(capitalised));
}

function objectiveName({ objectives }: Scenario, id: string): string {
  return objectives?.find((other) => other.id === id)?.name ?? id;
}

function describeSelector(lookup: ContentIndex, scenario: Scenario, selector: Selector): string {
  const { who, objectives = [], marker, tags = [], where, has, lacks } = selector;
  const kinds = sentences(
    namesOf(lookup, 'monsters', selector.monsters),
    namesOf(lookup, 'classes', selector.classes),
    ...new Set(objectives.map((id) => objectiveName(scenario, id))),
  );
  const limits = sentences(
    marker,
    ...tags,
    where,
    named(has),
    named(lacks) && `no ${named(lacks)}`,
  );
  return `${listed(kinds) || WHO[who]}${limits.length > 0 ? ` (${limits.join(', ')})` : ''}`;
}

function describeChanges(effect: EffectOf<'stats'>, { lookup, amount }: Voice): string {
  const changes = STATS.flatMap((key) => {
    const value = amount(effect[key] ?? 0);
    return value
      ? `${typeof value === 'number' ? signed(value) : `+(${value})`} ${capitalised(key)}`
      : [];
  });
  const parts = sentences(
    effect.name && `called ${effect.name}`,
    ...changes,
    named(effect.conditions) && `attacks give ${named(effect.conditions)}`,
    named(effect.immunities) && `immune to ${named(effect.immunities)}`,
    effect.text,
  );
  return `${namesOf(lookup, 'monsters', effect.monsters) || 'All monsters'}: ${parts.join(', ') || 'no change'}`;
}

function describeAimed(effect: Extract<RuleEffect, Selector>, { lookup, amount }: Voice): string {
  switch (effect.effect) {
    case 'damage':
      return `suffer ${amount(effect.value)} damage`;
    case 'heal':
      return `heal ${amount(effect.value)}`;
    case 'set-health':
      return `health becomes ${amount(effect.value)}`;
    case 'give':
      return `gain ${named(effect.conditions)}`;
    case 'cure':
      return `lose ${named(effect.conditions)}`;
    case 'cards':
      return `add ${amount(effect.count)} × ${CARDS[effect.card]} to the deck`;
    case 'sleep':
      return 'take no turns';
    case 'wake':
      return 'take turns again';
    case 'remove':
      return 'leave the board';
    case 'transform':
      return `become ${namesOf(lookup, 'monsters', [effect.monster])}`;
  }
}

/** Empty if it does nothing. */
function describeEffect(effect: RuleEffect, voice: Voice): string {
  const { lookup, scenario, amount } = voice;
  if ('who' in effect) {
    const whom = voice.whom(effect);
    return whom && `${capitalised(whom)}: ${describeAimed(effect, voice)}`;
  }
  switch (effect.effect) {
    case 'spawn': {
      const [rank, count] = [rankFor(effect, voice.characters), amount(effect.count)];
      if (!rank || count === 0) return '';
      const monster = lookup.monsters.find(effect.monster);
      return sentences(
        'Spawn',
        `${count}`,
        !monster?.boss && rank,
        monster?.name,
        effect.near && `at ${effect.near}`,
      ).join(' ');
    }
    case 'objective':
      return `Set up ${amount(effect.count)} × ${objectiveName(scenario, effect.objective)}`;
    case 'stats':
      return describeChanges(effect, voice);
    case 'element':
      return `${capitalised(effect.element)} turns ${effect.strength}`;
    case 'reveal':
      return `Reveal ${listed(effect.rooms.map((number) => scenario.rooms[number - 1]?.name ?? `room ${number}`))}`;
    case 'section':
      return 'Read the next section';
    case 'disable':
      return `End ${counted(effect.rules.length, 'special rule')}`;
    case 'finish':
      return `The scenario is ${effect.result === 'victory' ? 'won' : 'lost'}`;
  }
}

/** When a proposal came up, and a line for each thing that it would do now. */
export function describeProposal(
  position: Position,
  proposal: Proposal,
  x?: number,
): { title: string; lines: string[] } {
  const { when, effects } = ruleOf(position, proposal);
  const scale = scaleFor(position, proposal, x);
  const voice: Voice = {
    lookup: position.lookup,
    scenario: scenarioOf(position),
    characters: scale.C,
    // Health differs from figure to figure, so such a formula is shown as it is.
    amount: (quantity) => (/h/i.test(String(quantity)) ? quantity : evaluate(quantity, scale)),
    whom: (selector) => listed(figuresFor(position, proposal, selector).map(nameOf)),
  };
  const titles = {
    'round-start': `Start of round ${proposal.round}`,
    'round-end': `End of round ${proposal.round}`,
    'turn-end': 'End of the turn',
    whenever: 'Special rule',
  };
  return {
    title: titles[when],
    lines: sentences(...effects.map((it) => describeEffect(it, voice))),
  };
}

function describeCheck(check: RuleCheck, { whom }: Voice): string {
  if (check.check === 'applied') return `rule ${listed(check.rules.map(String))} was applied`;
  const { count = check.check === 'gone' ? 0 : 1 } = check;
  if (check.check === 'looted') return `${count} × ${check.treasure ?? 'treasure'} looted`;
  if (check.check === 'present' && count === 0) return `F counts each ${whom(check)}`;
  if (check.check === 'gone') return `${count ? `at most ${count}` : 'no'} ${whom(check)} in play`;
  return `at least ${count} ${whom(check)} ${check.check === 'killed' ? 'fallen' : 'in play'}`;
}

/** A rule as its designer wrote it, for a party of this size. */
export function describeRule(
  lookup: ContentIndex,
  scenario: Scenario,
  rule: ScenarioRule,
  characters: number,
): string {
  const voice: Voice = {
    lookup,
    scenario,
    characters,
    amount: (quantity) => quantity,
    whom: (selector) => describeSelector(lookup, scenario, selector),
  };
  const moments = {
    'round-start': 'At a round’s start',
    'round-end': 'At a round’s end',
    'turn-end': 'At a turn’s end',
    whenever: 'At once',
  };
  const checks = sentences(
    rule.round,
    ...(rule.rooms ?? []).map(
      (number) => `${scenario.rooms[number - 1]?.name ?? number} is revealed`,
    ),
    ...(rule.checks ?? []).map((check) => describeCheck(check, voice)),
  );
  const moment = sentences(
    moments[rule.when],
    rule.once && 'one time',
    listed(checks) && `if ${listed(checks)}`,
  ).join(', ');
  return [
    `${moment}.`,
    ...sentences(...rule.effects.map((it) => describeEffect(it, voice))).map((line) => `${line}.`),
    rule.note,
  ]
    .join(' ')
    .trim();
}
