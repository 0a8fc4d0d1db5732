import { sumOf } from '#shared/kernel';
import type { Bonus } from '../events';
import type { Condition, Feature, Hero } from '../schema';
import type { Creature, HeroState } from '../state';
import type { Sprite } from '../view';
import type { Play, Position } from './play';

export function newHero({ id, name, hp }: Hero): HeroState {
  return { id, kind: id, name, hp, maxHp: hp, conditions: {}, heldBy: null, spent: {} };
}

export function levelOf({ lookup, state }: Position): number {
  return 1 + lookup.rules.levels.filter((needed) => state.xp >= needed).length;
}

/** Bonuses from the party's items. Copies of an item do not stack. */
export function carried({ lookup, state }: Position, stat: 'luck' | 'armour' | 'might'): Bonus[] {
  return lookup.charms
    .filter((item) => state.items.includes(item.id) && item[stat] !== 0)
    .map((item) => ({ source: item.name, amount: item[stat] }));
}

export function totalBonus(bonuses: readonly Bonus[]): number {
  return sumOf(bonuses, ({ amount }) => amount);
}

function isHero(creature: Creature): creature is HeroState {
  return 'spent' in creature;
}

export function acOf(position: Position, creature: Creature): number {
  const { party, monsters } = position.lookup;
  if (!isHero(creature)) return monsters.get(creature.kind).ac;
  return party.get(creature.kind).ac + totalBonus(carried(position, 'armour'));
}

/** A monster has a head for each share of its hit points that is not wholly gone. */
export function headsOf({ lookup }: Position, creature: Creature): number {
  if (isHero(creature)) return 1;
  const { heads } = lookup.monsters.get(creature.kind);
  return Math.max(1, Math.ceil((heads * creature.hp) / creature.maxHp));
}

export function conditionsOf({ conditions }: Creature): Condition[] {
  return (Object.keys(conditions) as Condition[]).sort();
}

export function spriteOf(position: Position, creature: Creature): Sprite {
  const { id, name, kind, hp, maxHp } = creature;
  const { figure } = position.lookup[isHero(creature) ? 'party' : 'monsters'].get(kind);
  const heads = headsOf(position, creature);
  return { id, kind, name, figure, hp, maxHp, conditions: conditionsOf(creature), heads };
}

export function partySprites(position: Position): Sprite[] {
  return position.state.heroes.map((hero) => spriteOf(position, hero));
}

function spentOn({ spent }: HeroState, { id }: Feature): number {
  return Object.hasOwn(spent, id) ? spent[id]! : 0;
}

export function usesLeft(hero: HeroState, feature: Feature): number {
  return feature.uses === undefined ? Infinity : feature.uses - spentOn(hero, feature);
}

export function whySpent(hero: HeroState, feature: Feature): string | null {
  if (usesLeft(hero, feature) > 0) return null;
  const until = feature.recovers === 'rest' ? 'the party rests' : 'the next fight';
  return `${feature.name} is spent until ${until}.`;
}

export function spend(hero: HeroState, feature: Feature): void {
  if (feature.uses === undefined) return;
  hero.spent = { ...hero.spent, [feature.id]: spentOn(hero, feature) + 1 };
}

export function recoverAfterFight({ lookup }: Position, hero: HeroState): void {
  const { features } = lookup.party.get(hero.kind);
  const lasts = (id: string): boolean =>
    features.some((feature) => feature.id === id && feature.recovers === 'rest');
  hero.spent = Object.fromEntries(Object.entries(hero.spent).filter(([id]) => lasts(id)));
}

export function rest(play: Play): void {
  for (const hero of play.state.heroes) [hero.hp, hero.spent] = [hero.maxHp, {}];
  play.context.emit({ type: 'rested', heroes: partySprites(play) });
}

/** Returns the new level, or null if it is unchanged. */
export function gainXp(play: Play, amount: number): number | null {
  if (amount === 0) return null;
  const before = levelOf(play);
  play.state.xp += amount;
  play.context.emit({ type: 'xp', amount });
  const level = levelOf(play);
  if (level === before) return null;
  const gain = (level - before) * play.lookup.rules.hp_per_level;
  for (const hero of play.state.heroes) [hero.hp, hero.maxHp] = [hero.hp + gain, hero.maxHp + gain];
  play.context.emit({ type: 'level', level, heroes: partySprites(play) });
  return level;
}

export function giveItems({ lookup, state, context }: Play, ids: readonly string[]): void {
  state.items.push(...ids);
  for (const [id, { length }] of Map.groupBy(ids, (one) => one)) {
    context.emit({ type: 'item', name: lookup.items.get(id).name, change: length });
  }
}

export function takeItem({ lookup, state, context }: Play, id: string): void {
  if (!state.items.includes(id)) return;
  state.items.splice(state.items.indexOf(id), 1);
  context.emit({ type: 'item', name: lookup.items.get(id).name, change: -1 });
}
