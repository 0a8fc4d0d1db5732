import { listed, refuse, type Refusal } from '#shared/kernel';
import { adjusted, pickBlind } from '#shared/tabletop/bag';
import { NO_BEADS } from '../content/machine';
import type { Piles } from '../events';
import { BEADS, type Bead, type BeadCounts, type CostBead } from '../schema';
import type { BattleState, Creature, Hero, Monster, StepOf } from '../state';
import { heroById } from './creatures';
import type { Play } from './play';

export function countBeads(counts: BeadCounts): number {
  return counts.red + counts.blue + counts.green + counts.white;
}

/** Red, blue, green, white, in that order. */
export function listBeads(counts: BeadCounts): Bead[] {
  return BEADS.flatMap((bead) => Array<Bead>(counts[bead]).fill(bead));
}

/** A colour of which `counts` holds too few for `beads`, if there is one. */
export function lackingBead(counts: BeadCounts, beads: readonly CostBead[]): CostBead | null {
  for (const bead of beads) {
    if (bead === 'any') continue;
    let wanted = 0;
    for (const other of beads) if (other === bead) wanted++;
    if (wanted > counts[bead]) return bead;
  }
  return beads.includes('any') && beads.length > countBeads(counts) ? 'any' : null;
}

export function pilesOf(creature: Creature): Piles {
  const { bag, discard } = creature;
  return creature.kind === 'hero' ? { bag, discard, hand: creature.hand } : { bag, discard };
}

/** What the next draw comes from: an empty bag is refilled only when a draw needs it. */
export function nextBag(creature: Creature): BeadCounts {
  if (creature.kind === 'monster' && creature.peeked) return adjusted(NO_BEADS, creature.peeked, 1);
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

function roomInHand(play: Play, hero: Hero): number {
  return play.lookup.rules.beads.hand_limit - countBeads(hero.hand);
}

function draw(play: Play, hero: Hero, count: number): Bead[] {
  const drawn: Bead[] = [];
  while (drawn.length < count && readyBag(play, hero)) {
    const beads: Bead[] = [];
    while (drawn.length < count && countBeads(hero.bag) > 0) {
      const bead = takeBead(play, hero);
      hero.hand = adjusted(hero.hand, bead, 1);
      beads.push(bead);
      drawn.push(bead);
    }
    play.context.emit({ type: 'beads_drawn', creature: hero.id, beads, piles: pilesOf(hero) });
  }
  return drawn;
}

export function drawToHand(play: Play, hero: Hero, count: number): void {
  draw(play, hero, Math.min(count, roomInHand(play, hero)));
}

/** The hand passes its limit until the hero has chosen what to keep. */
export function drawAndKeep(play: Play, hero: Hero, wanted: number, keep: number): void {
  const count = Math.min(keep, roomInHand(play, hero));
  const drawn = count > 0 ? draw(play, hero, wanted) : [];
  if (drawn.length > count && count > 0)
    play.state.pending.push({ kind: 'keep', hero: hero.id, drawn, count });
}

/** The draw that waits for a hero to choose what to keep, if any. */
export function pendingKeep(state: BattleState): StepOf<'keep'> | null {
  const step = state.pending.at(-1);
  return step?.kind === 'keep' ? step : null;
}

/** `beads` with each of `taken` taken out once; null if one is not there. */
export function without<Item>(beads: readonly Item[], taken: readonly Item[]): Item[] | null {
  const rest = [...beads];
  for (const bead of taken) {
    if (!rest.includes(bead)) return null;
    rest.splice(rest.indexOf(bead), 1);
  }
  return rest;
}

export function checkKeep({ drawn, count }: StepOf<'keep'>, kept: readonly Bead[]): Refusal | null {
  if (kept.length === count && without(drawn, kept)) return null;
  return refuse(`Keep ${count} of the beads just drawn: ${listed(drawn)}.`);
}

export function keepBeads(play: Play, step: StepOf<'keep'>, kept: readonly Bead[]): void {
  discardFromHand(play, heroById(play.state, step.hero), without(step.drawn, kept) ?? [], false);
}

/** Beads never change owner: a hero takes one of its own, and a monster puts one back in its bag. */
export function giveBead(play: Play, creature: Creature, bead: Bead): void {
  if (creature.kind === 'hero') {
    const pile = creature.bag[bead] > 0 ? 'bag' : 'discard';
    if (creature[pile][bead] === 0 || roomInHand(play, creature) <= 0) return;
    creature[pile] = adjusted(creature[pile], bead, -1);
    creature.hand = adjusted(creature.hand, bead, 1);
  } else {
    if (creature.discard[bead] <= Number(creature.peeked === bead)) return;
    creature.discard = adjusted(creature.discard, bead, -1);
    creature.bag = adjusted(creature.bag, bead, 1);
  }
  play.context.emit({ type: 'bead_given', creature: creature.id, bead, piles: pilesOf(creature) });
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
function nextBead(play: Play, monster: Monster): Bead | null {
  if (monster.peeked) return monster.peeked;
  if (!readyBag(play, monster)) return null;
  const forced = monster.forcedDraws[0];
  if (forced) monster.forcedDraws = monster.forcedDraws.slice(1);
  const bead = takeBead(play, monster, forced);
  monster.discard = adjusted(monster.discard, bead, 1);
  return bead;
}

export function drawForMonster(play: Play, monster: Monster): Bead | null {
  const bead = nextBead(play, monster);
  if (!bead) return null;
  monster.peeked = undefined;
  const piles = pilesOf(monster);
  play.context.emit({ type: 'beads_drawn', creature: monster.id, beads: [bead], piles });
  return bead;
}

export function peek(play: Play, monster: Monster): void {
  const bead = nextBead(play, monster);
  monster.peeked = bead ?? undefined;
  if (bead)
    play.context.emit({ type: 'peeked', creature: monster.id, bead, piles: pilesOf(monster) });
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
