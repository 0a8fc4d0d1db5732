import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { describeCost, describeTest } from '../content/formula-text';
import { compileAttack, nameOf, type MonsterMachine, type MonsterMove } from '../content/machine';
import { variantOf } from '../rules/terrain';
import { halfCost } from '../rules/windup';
import {
  formulasIn,
  type Action,
  type Condition,
  type HeroClass,
  type Item,
  type MonsterDefinition,
  type Piece,
  type ReactionChoice,
  type Specialisation,
  type Targeting,
  type Usage,
  type Weapon,
} from '../schema';
import { describeAbilities, describeAura, describeBody, describeOptions } from './abilities';
import { describeAttack } from './attacks';
import { conditionsIn, describeEffects, describeTarget } from './effects';
import { describeBonuses, describeTakes, tileName } from './words';

export function describeCondition(lookup: ContentIndex, condition: Condition): string[] {
  const { turns, spent_by, skips_turn, damage, wheel_cost, prevents, stacks, takes, text } =
    condition;
  if (text) return [text];
  const bonuses = describeBonuses(condition.stats, lookup);
  const untilNextTurn = turns === 1 && condition.counts_down === 'turn_start' && damage === 0;
  const each = stacks && stacks > 1 ? ' per stack' : '';
  return sentences(
    each && `Stacks up to ${stacks}.`,
    skips_turn !== undefined && `Skips the turn, at a wheel cost of ${skips_turn}.`,
    damage && `${damage} damage${each} as each turn begins.`,
    wheel_cost && `${signed(wheel_cost)}${each} to the wheel cost of each turn.`,
    condition.blocks_healing && 'Cannot regain HP.',
    takes && `The bearer takes ${describeTakes(takes)}.`,
    prevents && `Takes ${prevents} off the next damage, then ends.`,
    condition.taunts && 'Monsters go for the bearer first.',
    bonuses && `${bonuses}${each}.`,
    ...describeAbilities(lookup, condition, 'bearer'),
    spent_by === 'attacking' && 'Ends once the bearer attacks.',
    spent_by === 'being_attacked' && 'Ends once the bearer is attacked.',
    turns &&
      (untilNextTurn ? 'Lasts until the next turn begins.' : `Lasts ${counted(turns, 'turn')}.`),
  );
}

function explainConditions(lookup: ContentIndex, ids: readonly string[]): string[] {
  return ids.flatMap((id) => {
    const condition = lookup.conditions.find(id);
    const lines = condition ? describeCondition(lookup, condition) : [];
    return lines.length > 0 ? `${condition?.name}: ${lines.join(' ')}` : [];
  });
}

type NamedUsage = Usage &
  Partial<
    Pick<Action, 'name' | 'inventory' | 'rest' | 'beads' | 'spends' | 'or' | 'options' | 'text'>
  >;

const INVENTORY_TEXT: Record<NonNullable<Action['inventory']>, string> = {
  swap: 'Equip something from the backpack. What it replaces goes there.',
  use: 'Use a consumable from the backpack.',
  drop: 'Leave an item on this tile. It can be picked up again.',
  pick_up: 'Put a dropped item within reach into the backpack.',
};

/** The condition that an action takes up, if it does nothing else and shares its name. */
function namesakeOf(lookup: ContentIndex, { effects, name }: NamedUsage): Condition | undefined {
  const [only, other] = effects;
  if (other || only?.action !== 'apply' || only.who !== 'self' || formulasIn(only).length > 0)
    return undefined;
  const condition = lookup.conditions.find(only.condition);
  return condition?.name === name && !condition?.stacks ? condition : undefined;
}

function onlyIf(
  lookup: ContentIndex,
  test: string | undefined,
  opening = 'Only if',
): string | undefined {
  return test && `${opening} ${describeTest({ lookup, voice: 'you' }, test)}.`;
}

/** What an action or a consumable does. Its beads are shown apart, unless there is a choice. */
export function describeUsage(lookup: ContentIndex, usage: NamedUsage): string[] {
  const { text, spends, or } = usage;
  if (text) return [text];
  const terms = sentences(
    onlyIf(lookup, usage.if),
    or?.length
      ? `Pay ${describeCost(lookup, usage)}.`
      : spends && `Spend ${describeCost(lookup, { spends })}.`,
  );
  const options = describeOptions(lookup, usage.options);
  const namesake = usage.rest ? undefined : namesakeOf(lookup, usage);
  if (namesake) return [...terms, ...describeCondition(lookup, namesake), ...options];
  const lines = sentences(
    ...terms,
    usage.inventory && INVENTORY_TEXT[usage.inventory],
    describeTarget(usage),
    ...describeEffects(lookup, usage.effects, 'you'),
    usage.rest && `You may discard first. A hand holds ${lookup.rules.beads.hand_limit}.`,
    ...options,
    ...explainConditions(lookup, conditionsIn(usage.effects)),
  );
  return lines.length > 0 ? lines : ['Do nothing.'];
}

export function describeWeapon(lookup: ContentIndex, weapon: Weapon): string[] {
  if (weapon.text) return [weapon.text];
  const bonuses = describeBonuses(weapon.stats, lookup);
  return sentences(
    ...describeAttack(lookup, compileAttack(weapon.name, weapon.attack)),
    onlyIf(lookup, weapon.if, 'Attacks only if'),
    weapon.spends && `Each attack spends ${describeCost(lookup, { spends: weapon.spends })}.`,
    weapon.wheel_cost && `Its Attack costs ${weapon.wheel_cost} on the wheel.`,
    bonuses && `${bonuses}.`,
    weapon.family === 'magical' && 'Mind adds to its Power.',
    weapon.hands === 2 ? 'Takes both hands.' : 'One-handed.',
    ...describeAbilities(lookup, weapon, 'you'),
    ...describeOptions(lookup, weapon.options),
  );
}

export function describeItem(lookup: ContentIndex, item: Item): string[] {
  if (item.kind === 'consumable' || item.text) return describeUsage(lookup, item);
  const bonuses = describeBonuses(item.stats, lookup);
  const actions = item.actions?.map((id) => lookup.actions.find(id)?.name ?? id) ?? [];
  return sentences(
    bonuses && `${bonuses}.`,
    item.opening_beads && `+${counted(item.opening_beads, 'bead')} in the opening hand.`,
    item.shares_hand && 'Leaves room for an off-hand weapon.',
    item.covers_allies &&
      `Adjacent allies have cover: +${item.covers_allies} Guard against ranged attacks.`,
    actions.length > 0 && `Lets you use ${listed(actions)}.`,
    ...describeAbilities(lookup, item, 'you'),
  );
}

/** What a class or specialisation gives besides its actions and numbers. */
export function describeClass(
  lookup: ContentIndex,
  heroClass: HeroClass | Specialisation,
): string[] {
  return heroClass.text ? [heroClass.text] : describeAbilities(lookup, heroClass, 'you');
}

const TRIGGER_TEXT = {
  enter: 'on entering',
  turn_start: 'on beginning a turn here',
  rest: 'on resting here',
};
const USES_TEXT = {
  always: null,
  once: 'Fires once.',
  per_creature: 'Once for each creature.',
  per_hero: 'Once for each hero.',
};

export function describeTerrain(lookup: ContentIndex, piece: Piece): string[] {
  const terrain = lookup.terrain.get(piece.id);
  const variant = variantOf(terrain, piece);
  const when = listed(terrain.triggers.map((trigger) => TRIGGER_TEXT[trigger]));
  const effects = variant && describeEffects(lookup, variant.effects, 'you').join(' ');
  const lines = sentences(
    terrain.impassable && 'Cannot be entered, nor its corners cut.',
    terrain.pit && 'Cannot be walked into. Whoever is forced in is defeated.',
    terrain.cost > 1 && `Costs ${terrain.cost} movement to enter.`,
    terrain.slippery && 'Entering slides you on, and ends the move.',
    terrain.narrow && 'Nobody passes an ally who stands here.',
    terrain.blocks_sight && 'Blocks sight.',
    terrain.evasion && `+${terrain.evasion} Evasion for a target in it or behind it.`,
    terrain.ranged_agility && `+${terrain.ranged_agility} Agility for ranged attacks made from it.`,
    terrain.ranged_guard && `+${terrain.ranged_guard} Guard against ranged attacks.`,
    terrain.faces && `Blocks ranged sight to and from the ${piece.facing ?? 'north'}.`,
    effects && `${capitalised(when)}: ${effects}`,
    effects && USES_TEXT[terrain.uses],
    ...explainConditions(lookup, conditionsIn(variant?.effects ?? [])),
  );
  return lines.length > 0 ? lines : ['No effect.'];
}

const TARGETING_TEXT: Record<Targeting, string | null> = {
  nearest: null,
  farthest: 'Goes for the farthest hero.',
  weakest: 'Goes for the hero with the least HP.',
  strongest: 'Goes for the hero with the most HP.',
  most_beads: 'Goes for the hero with the most beads in hand.',
};

function ownerOf(
  lookup: ContentIndex,
  { id, definition }: MonsterMove,
): MonsterDefinition | undefined {
  return lookup.content.monsters.find(({ states }) => states[id] === definition);
}

function describeFallback(lookup: ContentIndex, move: MonsterMove): string | null {
  const { definition, otherwise: id } = move;
  if (definition.if === undefined || id === null) return null;
  const owner = ownerOf(lookup, move);
  const unless = describeTest({ lookup, voice: 'it' }, definition.if, false);
  return `If ${unless}, it uses ${nameOf({ id, name: owner?.states[id]?.name })} instead.`;
}

/** A state without a speed of its own has that of its monster's phase. */
function isRooted(lookup: ContentIndex, move: MonsterMove): boolean {
  if (move.definition.speed !== undefined) return move.definition.speed === 0;
  const phases = lookup.monsters.find(ownerOf(lookup, move)?.id)?.phases ?? [];
  return phases.find(({ states }) => states.get(move.id) === move)?.stats.speed === 0;
}

export function describeMove(lookup: ContentIndex, move: MonsterMove): string[] {
  const { windup, guard, speed, targeting, effects, applies, goes_to, text } = move.definition;
  if (text) return [text];
  const passive = !move.attack && effects.length === 0 && !goes_to;
  return sentences(
    describeFallback(lookup, move),
    goes_to &&
      `Walks toward ${tileName(goes_to)}, in column ${goes_to[0] + 1} of row ${goes_to[1] + 1}.`,
    windup &&
      `Winds up: marks its tiles, then strikes them next turn. Each turn costs ${halfCost(move.wheelCost)}.`,
    ...(move.attack ? describeAttack(lookup, move.attack, 'it') : []),
    passive && (isRooted(lookup, move) ? 'Does not attack.' : 'Only approaches.'),
    ...describeEffects(lookup, effects, 'it'),
    guard && `+${guard} Guard while in this state.`,
    speed !== undefined && (speed === 0 ? 'Stays where it is.' : `Speed ${speed}.`),
    TARGETING_TEXT[targeting],
    ...explainConditions(lookup, [...new Set([...applies, ...conditionsIn(effects)])]),
  );
}

/** The traits that its stats and states do not show. */
export function describeMonster(lookup: ContentIndex, monster: MonsterMachine): string[] {
  const { definition } = monster;
  const { immune, question, reward, side, text } = definition;
  if (text) return sentences(question, text);
  const immunities = immune.map((id) => {
    const terrain = lookup.terrain.find(id);
    return (
      lookup.conditions.find(id)?.name ?? (terrain ? `${terrain.name} terrain` : 'being pushed')
    );
  });
  return sentences(
    question,
    side === 'heroes' && "Fights on the heroes' side.",
    ...describeBody(lookup, definition),
    immunities.length > 0 && `Immune to ${listed(immunities)}.`,
    monster.reaction === 'riposte' &&
      `Ripostes after a dodge: ${describeAttack(lookup, monster.riposte, 'it').join(' ')}`,
    monster.reaction === 'reposition' && 'Steps away after a dodge.',
    monster.reaction === 'brace' && 'Braces after a dodge.',
    ...describeAura(lookup, definition),
    ...describeAbilities(lookup, definition, 'it'),
    ...definition.phases.flatMap((phase, index) =>
      describeAbilities(lookup, phase, 'it').map((line) => `In phase ${index + 1}: ${line}`),
    ),
    reward.length > 0 &&
      `Reward for defeating it: ${describeEffects(lookup, reward, 'you').join(' ')}`,
  );
}

export function describeReaction(lookup: ContentIndex, reaction: ReactionChoice): string {
  const { brace_condition, reposition_movement } = lookup.rules.reactions;
  switch (reaction) {
    case 'riposte':
      return 'Strike back with your plain attack.';
    case 'reposition':
      return `Step away with ${reposition_movement} movement.`;
    case 'brace':
      return describeCondition(lookup, lookup.conditions.get(brace_condition)).join(' ');
    case 'pass':
      return 'Keep your reaction for a later dodge.';
  }
}
