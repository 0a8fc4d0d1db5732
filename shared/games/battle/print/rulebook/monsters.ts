import type { ContentIndex } from '../..';
import { detail, heading, paragraph, point, steps } from '#shared/print/blocks';
import type { Block, Rich } from '#shared/print/model';
import { DIAGRAM_KEY } from '../diagram';
import { targetExample, windupExample } from './examples';

function step(lead: string, text: string): Rich {
  return [{ strong: lead }, ` ${text}`];
}

// This follows rules/targeting.ts, rules/approach.ts and rules/monster-turn.ts, clause by clause.
export function monsterRules(lookup: ContentIndex): Block[] {
  return [
    steps(
      step(
        'Draw.',
        'It draws a bead to its discards, refilling the bag first if that is empty, and follows that colour to its next state. A monster without a bag repeats its state.',
      ),
      step('Pick a target,', 'as below.'),
      step(
        'Approach,',
        'as below, unless the state reaches the target already. A state without an attack approaches as if it had one, adjacent unless it says otherwise.',
      ),
      step('Attack,', 'if the target is now in reach. It never changes target.'),
      step(
        'Carry out further effects,',
        'such as a summons. Those that need a target need it in reach.',
      ),
      step(
        'Advance',
        'by the state’s wheel cost, whether or not it attacked. A state’s Guard lasts until the state changes.',
      ),
    ),
    detail(point('Reading a printed diagram.', DIAGRAM_KEY)),
    heading('Picking a target'),
    paragraph(
      'A hero’s distance is the least movement that the monster would need to reach a tile next to that hero and in sight of it, hazards or not, even a tile on which another monster stands. A hero to whom no path leads is farther than all others, and such heroes are compared by range. Go down this list until one hero is left:',
    ),
    steps(
      'If any hero is taunting, only those count.',
      'The state’s own rule, if it has one: the farthest, the least HP, the most HP, or the most beads in hand.',
      'The least distance.',
      'The lowest HP.',
      'The next to act on the wheel.',
    ),
    heading('Approaching'),
    paragraph(
      'The target is in reach when it is in sight and within the attack’s range; for an area that spreads from the monster, within the area’s size, and for a line also in one of the eight directions. An attack on the whole map reaches from anywhere. Terrain to which a monster is immune neither hinders nor harms it. A hazard is ground that would harm it.',
    ),
    steps(
      step(
        'Where to.',
        'Of the free tiles from which the target is in reach, take the cheapest that it can get to without entering a hazard, however far that is. If there is none, take the cheapest by any path, and of those the ones with the fewest hazards on the way.',
      ),
      step(
        'If there is no such tile,',
        'take the free tile that it can get to with the least range to the target; then the fewest hazards on the way, the cheapest, and the first clockwise from north.',
      ),
      step(
        'How far.',
        'Consider every such path to every such tile. It stops on the free tile along them that uses the most movement within its Speed.',
      ),
      step(
        'Ties.',
        'Of equal stops it takes the first clockwise from north, seen from where it stands. North is the top of the map.',
      ),
      step(
        'Slippery ground',
        'counts as any other while it plans, but the move ends on the first such tile, and it slides. It never chooses a slide into a pit.',
      ),
    ),
    ...targetExample(lookup),
    heading('Wind-ups'),
    paragraph('A state that winds up takes two turns, each at half its cost, rounded up.'),
    point(
      'The first',
      'approaches and marks the tiles that the attack would strike; for an attack on one creature, the tile it stands on. If the target is out of reach the monster only approaches, at the full cost. A wound-up attack on the whole map needs sight of its target, and spares tiles out of the monster’s sight.',
    ),
    point(
      'The second',
      'strikes those tiles and whoever is on them, without a draw or a move. It waits on the wheel until every hero who was marked has had a turn, even a skipped one. A stun delays the strike, and a phase change cancels it.',
    ),
    ...windupExample(lookup),
    heading('Phases, minions and reactions'),
    point(
      'A phase begins',
      'when the boss’s HP is at or below its threshold, a percentage of its full HP in this battle. One blow across two thresholds enters both in order; a lethal blow enters none; healing never goes back.',
    ),
    point(
      'On entry',
      'a wind-up or unfinished action is cancelled, though a turn in progress is still paid for. Fill the bag anew, go to the phase’s first state, and carry out what happens as it begins.',
    ),
    point(
      'Summoned minions',
      `appear on the free tiles nearest to the summoner, clockwise from north, without setting off terrain, and join the wheel ${lookup.rules.wheel.summon_delay} ahead of the pointer. A swarm repeats one state, an elite has a bag of its own, and a totem stands still. A minion’s reward goes to the hero who defeats it. Minions flee when their boss falls.`,
    ),
    detail(
      point(
        'A monster reacts',
        'only in the way that its card says. To step away, it takes the hazard-free tile farthest from the attacker, then the cheapest, then the first clockwise from north, and stays if none is farther than its own.',
      ),
    ),
  ];
}
