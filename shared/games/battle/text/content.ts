import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { compileAttack, type MonsterMachine, type MonsterMove } from '../content/machine';
import { variantOf } from '../rules/terrain';
import { halfCost } from '../rules/windup';
import type {
  Action,
  Condition,
  Item,
  Piece,
  ReactionChoice,
  Targeting,
  Usage,
  Weapon,
} from '../schema';
import { conditionsIn, describeAttack, describeEffects, describeTarget } from './effects';
import { describeBonuses } from './words';

export function describeCondition(_lookup: ContentIndex, condition: Condition): string[] {
  const { turns, spent_by, skips_turn, damage, wheel_cost, prevents } = condition;
  const bonuses = describeBonuses(condition.stats);
  const untilNextTurn = turns === 1 && condition.counts_down === 'turn_start' && damage === 0;
  return sentences(
    skips_turn !== undefined && `Skips the turn, at a wheel cost of ${skips_turn}.`,
    damage && `${damage} damage as each turn begins.`,
    wheel_cost && `${signed(wheel_cost)} to the wheel cost of each turn.`,
    condition.blocks_healing && 'Cannot regain HP.',
    prevents && `Takes ${prevents} off the next damage, then ends.`,
    condition.taunts && 'Monsters go for the bearer first.',
    bonuses && `${bonuses}.`,
    spent_by === 'attacking' && 'Ends once the bearer attacks.',
    spent_by === 'being_attacked' && 'Ends once the bearer is attacked.',
    turns &&
      (untilNextTurn ? 'Lasts until the next turn begins.' : `Lasts ${counted(turns, 'turn')}.`),
  );
}

function explainConditions(lookup: ContentIndex, ids: readonly string[]): string[] {
  return ids.flatMap((id) => {
    const condition = lookup.conditions.find(id);
    return condition ? `${condition.name}: ${describeCondition(lookup, condition).join(' ')}` : [];
  });
}

type NamedUsage = Usage & Partial<Pick<Action, 'name' | 'inventory' | 'rest'>>;

const INVENTORY_TEXT: Record<NonNullable<Action['inventory']>, string> = {
  swap: 'Equip something from the backpack. What it replaces goes there.',
  use: 'Use a consumable from the backpack.',
  drop: 'Leave an item on this tile. It can be picked up again.',
  pick_up: 'Put a dropped item within reach into the backpack.',
};

/** The condition that an action takes up, if it does nothing else and shares its name. */
function namesakeOf(lookup: ContentIndex, { effects, name }: NamedUsage): Condition | undefined {
  const [only, other] = effects;
  if (other || only?.action !== 'apply' || only.who !== 'self') return undefined;
  const condition = lookup.conditions.find(only.condition);
  return condition?.name === name ? condition : undefined;
}

/** What an action or a consumable does. */
export function describeUsage(lookup: ContentIndex, usage: NamedUsage): string[] {
  const namesake = usage.rest ? undefined : namesakeOf(lookup, usage);
  if (namesake) return describeCondition(lookup, namesake);
  const lines = sentences(
    usage.inventory && INVENTORY_TEXT[usage.inventory],
    describeTarget(usage),
    ...describeEffects(lookup, usage.effects, 'you'),
    usage.rest && `You may discard first. A hand holds ${lookup.rules.beads.hand_limit}.`,
    ...explainConditions(lookup, conditionsIn(usage.effects)),
  );
  return lines.length > 0 ? lines : ['Do nothing.'];
}

export function describeWeapon(lookup: ContentIndex, weapon: Weapon): string[] {
  const bonuses = describeBonuses(weapon.stats);
  return sentences(
    ...describeAttack(lookup, compileAttack(weapon.name, weapon.attack)),
    weapon.wheel_cost && `Its Attack costs ${weapon.wheel_cost} on the wheel.`,
    bonuses && `${bonuses}.`,
    weapon.family === 'magical' && 'Mind adds to its Power.',
    weapon.hands === 2 ? 'Takes both hands.' : 'One-handed.',
  );
}

export function describeItem(lookup: ContentIndex, item: Item): string[] {
  if (item.kind === 'consumable') return describeUsage(lookup, item);
  const bonuses = describeBonuses(item.stats);
  return sentences(
    bonuses && `${bonuses}.`,
    item.opening_beads && `+${counted(item.opening_beads, 'bead')} in the opening hand.`,
    item.shares_hand && 'Leaves room for an off-hand weapon.',
    item.covers_allies &&
      `Adjacent allies have cover: +${item.covers_allies} Guard against ranged attacks.`,
  );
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

export function describeMove(lookup: ContentIndex, move: MonsterMove): string[] {
  const { windup, guard, speed, targeting, effects, applies } = move.definition;
  const passive = !move.attack && effects.length === 0;
  return sentences(
    windup &&
      `Winds up: marks its tiles, then strikes them next turn. Each turn costs ${halfCost(move.wheelCost)}.`,
    ...(move.attack ? describeAttack(lookup, move.attack) : []),
    passive && (speed === 0 ? 'Does not attack.' : 'Only approaches.'),
    ...describeEffects(lookup, effects, 'it'),
    guard && `+${guard} Guard while in this state.`,
    speed !== undefined && (speed === 0 ? 'Stays where it is.' : `Speed ${speed}.`),
    TARGETING_TEXT[targeting],
    ...explainConditions(lookup, [...new Set([...applies, ...conditionsIn(effects)])]),
  );
}

/** The traits that its stats and states do not show. */
export function describeMonster(lookup: ContentIndex, monster: MonsterMachine): string[] {
  const { immune, aura, reward } = monster.definition;
  const immunities = immune.map((id) => {
    const terrain = lookup.terrain.find(id);
    return (
      lookup.conditions.find(id)?.name ?? (terrain ? `${terrain.name} terrain` : 'being pushed')
    );
  });
  const near = aura?.range ? ` within ${aura.range}` : '';
  const [allies, enemies] = [aura?.allies, aura?.enemies].map((bonuses) =>
    describeBonuses(bonuses ?? {}),
  );
  return sentences(
    immunities.length > 0 && `Immune to ${listed(immunities)}.`,
    monster.reaction === 'riposte' &&
      `Ripostes after a dodge: ${describeAttack(lookup, monster.riposte).join(' ')}`,
    monster.reaction === 'reposition' && 'Steps away after a dodge.',
    monster.reaction === 'brace' && 'Braces after a dodge.',
    allies && `Other monsters${near} have ${allies}.`,
    enemies && `Heroes${near} have ${enemies}.`,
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
