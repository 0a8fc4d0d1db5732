import { adjusted, pickBlind, total } from '#shared/tabletop/bag';
import { NO_BEADS } from '../content/machine';
import type { Piles } from '../events';
import { BEADS, type Bead, type BeadCounts } from '../schema';
import type { Creature, Hero, Monster } from '../state';
import type { Play } from './play';

export function countBeads(counts: BeadCounts): number {
  return total(BEADS, counts);
}

/** Red, blue, green, white, in that order. */
export function listBeads(counts: BeadCounts): Bead[] {
  return BEADS.flatMap((bead) => Array<Bead>(counts[bead]).fill(bead));
}

/** A colour of which `counts` holds too few for `beads`, if there is one. */
export function lackingBead(counts: BeadCounts, beads: readonly Bead[]): Bead | null {
  for (const bead of beads) {
    let wanted = 0;
    for (const other of beads) if (other === bead) wanted++;
    if (wanted > counts[bead]) return bead;
  }
  return null;
}

export function pilesOf(creature: Creature): Piles {
  const { bag, discard } = creature;
  return creature.kind === 'hero' ? { bag, discard, hand: creature.hand } : { bag, discard };
}

/** What the next draw comes from: an empty bag is refilled only when a draw needs it. */
export function nextBag(creature: Creature): BeadCounts {
  return countBeads(creature.bag) > 0 ? creature.bag : creature.discard;
}

/** False if there is no bead to be had. */
function readyBag(play: Play, creature: Creature): boolean {
  if (countBeads(creature.bag) > 0) return true;
  if (countBeads(creature.discard) === 0) return false;
  creature.bag = creature.discard;
  creature.discard = NO_BEADS;
  play.context.emit({ type: 'bag_refilled', creature: creature.id, piles: pilesOf(creature) });
  return true;
}

/** Heroes and monsters draw from separate streams, so a Rest does not change the boss's luck. */
function takeBead(play: Play, creature: Creature, forced?: Bead): Bead {
  const random = play.context.random(creature.kind);
  const bead = forced && creature.bag[forced] > 0 ? forced : pickBlind(BEADS, creature.bag, random);
  creature.bag = adjusted(creature.bag, bead, -1);
  return bead;
}

export function drawToHand(play: Play, hero: Hero, count: number): void {
  let wanted = Math.min(count, play.lookup.rules.beads.hand_limit - countBeads(hero.hand));
  while (wanted > 0 && readyBag(play, hero)) {
    const beads: Bead[] = [];
    for (; wanted > 0 && countBeads(hero.bag) > 0; wanted--) {
      const bead = takeBead(play, hero);
      hero.hand = adjusted(hero.hand, bead, 1);
      beads.push(bead);
    }
    play.context.emit({ type: 'beads_drawn', creature: hero.id, beads, piles: pilesOf(hero) });
  }
}

export function discardFromHand(play: Play, hero: Hero, beads: Bead[], paid: boolean): void {
  if (beads.length === 0) return;
  for (const bead of beads) {
    hero.hand = adjusted(hero.hand, bead, -1);
    hero.discard = adjusted(hero.discard, bead, 1);
  }
  const piles = pilesOf(hero);
  play.context.emit({ type: 'beads_discarded', creature: hero.id, beads, paid, piles });
}

/** Null for a minion that has no bag. */
export function drawForMonster(play: Play, monster: Monster): Bead | null {
  if (!readyBag(play, monster)) return null;
  const forced = monster.forcedDraws[0];
  if (forced) monster.forcedDraws = monster.forcedDraws.slice(1);
  const bead = takeBead(play, monster, forced);
  monster.discard = adjusted(monster.discard, bead, 1);
  const piles = pilesOf(monster);
  play.context.emit({ type: 'beads_drawn', creature: monster.id, beads: [bead], piles });
  return bead;
}

/** From a hero's hand, or from a monster's bag. */
export function discardAtRandom(play: Play, creature: Creature, count: number): void {
  const source = creature.kind === 'hero' ? creature.hand : creature.bag;
  if (countBeads(source) === 0) return;
  const beads = play.context.random(creature.kind).shuffled(listBeads(source)).slice(0, count);
  if (creature.kind === 'hero') return discardFromHand(play, creature, beads, false);
  for (const bead of beads) {
    creature.bag = adjusted(creature.bag, bead, -1);
    creature.discard = adjusted(creature.discard, bead, 1);
  }
  const piles = pilesOf(creature);
  play.context.emit({ type: 'beads_discarded', creature: creature.id, beads, paid: false, piles });
}
