import { diceOf, rollDice } from '#shared/tabletop/dice';
import type { Feature, Item } from '../schema';
import type { Creature, HeroState, MonsterState } from '../state';
import { attack, heroStrike } from './attack';
import { addCondition } from './conditions';
import { heal, hurt } from './health';
import { spend, takeItem, whySpent } from './party';
import { isStanding, who, type Play, type Position } from './play';

/** One thing that a hero might do in a fight. */
export interface Action {
  hero: HeroState;
  feature: Exclude<Feature, { type: 'skill' }>;
  item: Item | null;
  /** The creatures that it can target. */
  targets: Creature[];
  /** Whether the player picks one target. Otherwise it affects all of them. */
  picks: boolean;
  /** Why it cannot be done now. */
  reason: string | null;
}

function activeHero({ state: { fight, heroes } }: Position): HeroState | null {
  return (fight && heroes[fight.turn]) ?? null;
}

export function woundedOf({ state }: Position): HeroState[] {
  return state.heroes.filter((hero) => isStanding(hero) && hero.hp < hero.maxHp);
}

export function itemsCarried({ lookup, state }: Position): Item[] {
  return [...new Set(state.items)].map((id) => lookup.items.get(id));
}

function hasOpening({ struck, conditions }: MonsterState): boolean {
  return struck || Boolean(conditions.stunned ?? conditions.blinded);
}

export const NOBODY_HURT = 'Nobody who is standing is hurt.';
const NO_OPENING = 'It needs a monster that was hit this round, or is stunned or blinded.';

/** Every action comes from one of the active hero's features. */
export function actionsOf(position: Position): Action[] {
  const hero = activeHero(position);
  if (!hero) return [];
  const monsters = position.state.fight?.monsters.filter(isStanding) ?? [];
  return position.lookup.party.get(hero.kind).features.flatMap((feature): Action[] => {
    if (feature.type === 'skill') return [];
    const on = (targets: Creature[], picks: boolean, ifNone: string, item: Item | null = null) => {
      const reason = whySpent(hero, feature) ?? (targets.length === 0 ? ifNone : null);
      return { hero, feature, item, targets, picks, reason };
    };
    switch (feature.type) {
      case 'attack': {
        const targets = feature.needs_opening ? monsters.filter(hasOpening) : monsters;
        return [on(targets, !feature.sweeps, NO_OPENING)];
      }
      case 'stance': {
        const targets = hero.conditions[feature.condition] ? [] : [hero];
        return [on(targets, false, `${hero.name} is ${feature.condition} already.`)];
      }
      case 'heal':
        return [on(woundedOf(position), true, NOBODY_HURT)];
      case 'item':
        return itemsCarried(position).flatMap((item) => {
          if (item.heals !== undefined) return on(woundedOf(position), true, NOBODY_HURT, item);
          return item.damage === undefined ? [] : on(monsters, false, '', item);
        });
    }
  });
}

export function canAct(position: Position): boolean {
  return actionsOf(position).some(({ reason }) => reason === null);
}

export function useItem(play: Play, item: Item, targets: readonly Creature[]): void {
  takeItem(play, item.id);
  const [dice, change] = item.heals === undefined ? [item.damage!, hurt] : [item.heals, heal];
  const roll = rollDice(diceOf(dice), play.context.random('dice'));
  for (const target of targets) change(play, target, roll, item.name);
}

/** `targets` are the one that was picked, or else all that the action reaches. */
export function perform(play: Play, { hero, feature, item }: Action, targets: Creature[]): void {
  const monsters = play.state.fight?.monsters ?? [];
  const target = targets[0]!;
  play.context.emit({ type: 'used', actor: who(hero), feature: feature.id, name: feature.name });
  spend(hero, feature);
  switch (feature.type) {
    case 'attack': {
      const others = feature.sweeps || feature.needs_opening ? targets : monsters;
      const struck = attack(play, heroStrike(play, hero, feature), target, others);
      for (const monster of monsters) monster.struck ||= struck.includes(monster);
      return;
    }
    case 'stance':
      return addCondition(play, hero, feature.condition);
    case 'heal': {
      const roll = rollDice(diceOf(feature.heals), play.context.random('dice'));
      return heal(play, target, roll, feature.name);
    }
    case 'item':
      return useItem(play, item!, targets);
  }
}
