import { capitalised, listed, sentences } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { conditionName, describeCost, describeTest, type Voice } from '../content/formula-text';
import { nameOf } from '../content/machine';
import { triggerName } from '../content/triggers';
import {
  ARCS,
  isPaidReaction,
  MOMENTS,
  type Aura,
  type Moment,
  type MonsterDefinition,
  type Option,
  type Part,
  type Trigger,
} from '../schema';
import { describeAttackBonuses, describeModifier } from './attacks';
import { asClause, describeEffects } from './effects';
import { describeChanges, lowerFirst } from './words';

const VOICES = {
  you: { who: 'you', whose: 'your', is: 'are', s: '' },
  it: { who: 'it', whose: 'its', is: 'is', s: 's' },
  bearer: { who: 'the bearer', whose: "the bearer's", is: 'is', s: 's' },
};

/** How a trigger's sentence begins, such as "When it is hit". */
export function describeMoment(when: Moment, voice: Voice): string {
  const { who, whose, is, s } = VOICES[voice];
  const openings: Record<Moment, string> = {
    battle_start: 'At the start of the battle',
    turn_start: `At the start of ${whose} turn`,
    turn_end: `At the end of ${whose} turn`,
    rotation_end: 'At the end of each rotation',
    attacked: `When ${who} ${is} attacked`,
    hit: `When ${who} ${is} hit`,
    guarded: `When ${who} guard${s} an attack`,
    dodged: `When ${who} dodge${s} an attack`,
    attacks: `After ${who} attack${s}`,
    lands_hit: `When ${who} land${s} a hit`,
    damaged: `When ${who} take${s} damage`,
    moved: `After ${who} move${s}`,
    rests: `After ${who} rest${s}`,
    defeated: `When ${who} ${is} defeated`,
    ally_attacked: 'When an ally is attacked',
    ally_damaged: 'When an ally takes damage',
    ally_defeated: 'When an ally is defeated',
    enemy_damaged: 'When an enemy takes damage',
    enemy_defeated: 'When an enemy is defeated',
  };
  return openings[when];
}

/** Names the bearer only the first time. */
function withPronouns(line: string): string {
  let count = 0;
  return line.replace(/([Tt])he bearer('s)?/g, (words, initial, owns) =>
    count++ === 0 ? words : `${initial === 'T' ? 'It' : 'it'}${owns ? 's' : ''}`,
  );
}

/** A moment and a test on its other party, as one phrase. */
function shortened(opening: string): string {
  return opening
    .replace(/^When an (ally|enemy) (.+), if that \1 is the boss$/, 'When the boss $2')
    .replace(
      /^When an (ally|enemy) (.+), if that \1 is next to (?:you|it|the bearer)$/,
      'When an adjacent $1 $2',
    )
    .replace(
      /^(When .+ (?:hit|attacked)), if the attacker is next to (?:you|it|the bearer)$/,
      '$1 by an adjacent attacker',
    );
}

/** One line, such as "Parry: When you are attacked, you may pay a blue bead to …". */
export function describeTrigger(lookup: ContentIndex, trigger: Trigger, voice: Voice): string {
  const { when, once, text, effects } = trigger;
  if (text) return text;
  const target = MOMENTS[when];
  const [first = 'nothing happens.', ...rest] = describeEffects(lookup, effects, voice, target);
  const cost = describeCost(lookup, trigger);
  const { who } = VOICES[voice];
  let clause = asClause(first);
  const joint =
    voice === 'you' && !/^(?:if|this|the|that|each|nothing) /.test(clause) ? ' to' : ':';
  if (isPaidReaction(trigger))
    clause = `${who} may ${cost ? `pay ${cost}` : 'react'}${joint} ${clause}`;
  else if (cost) clause = `pay ${cost} if possible: ${clause}`;
  const opening = sentences(
    describeMoment(when, voice),
    trigger.if && `if ${describeTest({ lookup, voice, target }, trigger.if)}`,
  ).join(', ');
  const name = triggerName(trigger);
  const line = sentences(
    name && `${name}:`,
    `${shortened(opening)}, ${clause}`,
    ...rest,
    once && `Once a ${once}.`,
  ).join(' ');
  return target && line.includes(target) ? line : withPronouns(line);
}

/** Neighbours that differ only in their moment are told as one. */
function describeTriggers(
  lookup: ContentIndex,
  triggers: readonly Trigger[],
  voice: Voice,
): string[] {
  const lines: string[] = [];
  let lastResult: string | undefined;
  for (const trigger of triggers) {
    const line = describeTrigger(lookup, trigger, voice);
    const moment = describeMoment(trigger.when, voice);
    const [before, result] = trigger.once ? [] : line.split(`${moment}, `);
    if (result !== undefined && result === lastResult && lines.at(-1)?.startsWith(before!)) {
      const told = lines.pop()!.slice(0, -result.length);
      lines.push(`${told}or ${lowerFirst(moment).replace('the bearer ', 'it ')}, ${result}`);
    } else lines.push(line);
    lastResult = result;
  }
  return lines;
}

/** What a monster, phase, class, condition or piece of gear starts with, and its triggers. */
export function describeAbilities(
  lookup: ContentIndex,
  {
    starts_with = [],
    triggers = [],
  }: { starts_with?: readonly string[]; triggers?: readonly Trigger[] },
  voice: Voice,
): string[] {
  const starts = [...new Set(starts_with)].map((id) => {
    const count = starts_with.filter((other) => other === id).length;
    return `${lookup.conditions.find(id)?.stacks ? `${count} ` : ''}${conditionName(lookup, id)}`;
  });
  return sentences(
    starts.length > 0 && `Start${VOICES[voice].s} each battle with ${listed(starts)}.`,
    ...new Set(describeTriggers(lookup, triggers, voice)),
  );
}

/** Such as "a red bead; +1 on the wheel". */
export function describeOptionCost(lookup: ContentIndex, option: Option): string {
  const { wheel_cost: ticks } = option;
  const wheel = ticks !== 0 && `${Math.abs(ticks)} ${ticks > 0 ? 'more' : 'less'} on the wheel`;
  return sentences(describeCost(lookup, option), wheel).join('; ') || 'free';
}

/** What an option changes, without its name and cost. */
export function describeOption(lookup: ContentIndex, option: Option): string[] {
  if (option.text) return [option.text];
  const speaker = { lookup, voice: 'you' } as const;
  const bonuses = describeAttackBonuses(speaker, option);
  return sentences(
    option.if && `Only if ${describeTest(speaker, option.if)}.`,
    bonuses.length > 0 && `${capitalised(listed(bonuses))}.`,
    ...option.modifiers.map((modifier) => describeModifier(lookup, modifier)),
    ...describeEffects(lookup, option.effects, 'you'),
  );
}

/** A line for each option of an action or weapon. */
export function describeOptions(lookup: ContentIndex, options: readonly Option[] = []): string[] {
  return options.map((option) => {
    const changes = describeOption(lookup, option).join(' ');
    return `Option, ${nameOf(option)} (${describeOptionCost(lookup, option)})${changes ? `: ${changes}` : '.'}`;
  });
}

export function describePart(lookup: ContentIndex, part: Part): string[] {
  if (part.text) return [part.text];
  const changes = describeChanges(lookup, part.stats);
  const [first, ...rest] = describeEffects(lookup, part.on_break, 'it', 'the attacker');
  return sentences(
    part.arcs.length > 0 && `Can be attacked only from the ${part.arcs.join(' or ')}.`,
    changes && `Against attacks on it, the monster ${changes}.`,
    first && `When it breaks, ${asClause(first)}`,
    ...rest,
  );
}

/** Its size, arcs and parts. */
export function describeBody(
  lookup: ContentIndex,
  { size = 1, arcs, parts = [] }: MonsterDefinition,
): string[] {
  return sentences(
    size > 1 && `Fills ${size} by ${size} tiles.`,
    ...ARCS.map((arc) => {
      const changes = describeChanges(lookup, arcs?.[arc]);
      return changes && `Against attacks from the ${arc} it ${changes}.`;
    }),
    ...parts.map((part) =>
      [`${nameOf(part)}: ${part.hp} HP.`, ...describePart(lookup, part)].join(' '),
    ),
  );
}

export function describeAura(
  lookup: ContentIndex,
  { aura, side }: { aura?: Aura; side?: string },
): string[] {
  if (!aura || aura.text) return sentences(aura?.text);
  const near = aura.range ? ` within ${aura.range}` : '';
  const [allies, enemies] =
    side === 'heroes' ? ['heroes', 'monsters'] : ['other monsters', 'heroes'];
  const groups = [
    { who: 'it', each: 'it', changes: describeChanges(lookup, aura.self) },
    { who: allies + near, each: 'they', changes: describeChanges(lookup, aura.allies, true) },
    { who: enemies + near, each: 'they', changes: describeChanges(lookup, aura.enemies, true) },
  ];
  return groups
    .filter(({ changes }) => changes)
    .map(({ who, each, changes }) => {
      const speaker = { lookup, voice: 'it', each } as const;
      const during = aura.if === undefined ? '' : `while ${describeTest(speaker, aura.if)}, `;
      const where = aura.where === undefined ? '' : ` if ${describeTest(speaker, aura.where)}`;
      return capitalised(`${during}${who} ${changes}${where}.`);
    });
}
