import type { Bot } from '#shared/kernel';
import { distance } from '#shared/tabletop/grid';
import { freeMoves, quickInput } from '../choices/options';
import { randomInput } from '../choices/random';
import { paidReactionOptions } from '../choices/reactions';
import type { ContentIndex } from '../content/content-index';
import type { Battle, BattleTypes } from '../game';
import { checkAction } from '../rules/actions';
import { firstEffect } from '../rules/aiming';
import { pathToward } from '../rules/approach';
import { basicAttack } from '../rules/attack';
import { pendingKeep } from '../rules/beads';
import { bossOf, heroById, standingMonsters } from '../rules/creatures';
import { movementOf } from '../rules/effects';
import { checkReaction, pendingReaction } from '../rules/reactions';
import type { ActionInput } from '../schema';
import type { BattleView, Hero, Monster } from '../state';

/** The attack on a monster if it is in reach; otherwise the move that gets nearest to that. */
function goFor(
  lookup: ContentIndex,
  view: BattleView,
  me: Hero,
  monster: Monster,
): ActionInput | null {
  const strike = quickInput(lookup, view, me.id, monster.at);
  if ('type' in strike) return strike;
  const strides = freeMoves(lookup, me).flatMap((action) => firstEffect(action, 'move') ?? []);
  const budget = Math.max(0, ...strides.map((move) => movementOf(lookup, view, me, move)));
  const to = pathToward(lookup, view, me, monster, basicAttack(lookup, view, me), budget).at(-1);
  const move = to && quickInput(lookup, view, me.id, to);
  return move && 'type' in move ? move : null;
}

/** The fixed yardstick: it approaches the boss and attacks, ripostes when it can, and no more. */
export function plainBot({ lookup }: Battle): Bot<BattleTypes> {
  return {
    choose(view, seat, random) {
      const opening = pendingReaction(view);
      if (opening) {
        return {
          type: 'reaction',
          reaction: checkReaction(lookup, view, opening, 'riposte') ? 'pass' : 'riposte',
        };
      }
      if (paidReactionOptions(lookup, view).length > 0)
        return { type: 'reaction', reaction: 'pass' };
      if (pendingKeep(view)) return randomInput(lookup, view, seat, random);
      const me = heroById(view, seat);
      const rank = (monster: Monster): number =>
        monster === bossOf(view) ? 0 : distance(me.at, monster.at);
      for (const monster of standingMonsters(view).sort((a, b) => rank(a) - rank(b))) {
        const input = goFor(lookup, view, me, monster);
        if (input) return input;
      }
      const idle = lookup.actions.all.find(
        (one) => one.common && !one.inventory && one.effects.length === 0,
      );
      const wait: ActionInput = { type: 'action', action: idle?.id ?? '' };
      return checkAction(lookup, view, me, wait) ? randomInput(lookup, view, seat, random) : wait;
    },
  };
}
