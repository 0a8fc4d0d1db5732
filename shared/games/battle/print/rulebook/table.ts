import { countBeads, type ContentIndex } from '../..';
import { describeScaling } from '../../party-size';
import { counted } from '#shared/kernel';
import { detail, heading, point, steps } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';
import { bagSpans } from '../looks';
import { wheelExample } from './examples';

export function primer(lookup: ContentIndex): Block[] {
  const { rules } = lookup;
  return [
    point(
      'Fell the boss.',
      `Lead 1 to ${rules.party.max_heroes} heroes. You win when the boss falls, unless the scenario sets another goal, and lose when the last hero does. If one action beats both sides, the heroes win.`,
    ),
    point(
      'Time the wheel.',
      'Whoever is furthest behind on the wheel takes one action and moves on by its cost. Two quick actions may fit in before the monster stirs; one slow one may not.',
    ),
    point(
      'Count the beads.',
      'The monster draws a bead to choose its move, and drawn beads stay out until its bag is empty. Nothing else is left to chance.',
    ),
    point(
      'Strike what you can beat.',
      'An attack lands if its Agility beats Evasion and its Power beats Defense. Nothing is rolled.',
    ),
    point('Bring any party.', describeScaling(lookup)),
    heading('On a screen'),
    point(
      'One click does it.',
      'Click a tile to go there, or an enemy in reach to attack. Point at an enemy to see the exact result, or at a monster’s move to see its odds and the tiles it threatens. Every move is saved as you make it.',
    ),
    heading('At a table'),
    point(
      'You need',
      'the printed set, a pencil, and a bag or cup for each hero and for each monster that draws. Real beads are nicer to draw than paper ones.',
    ),
    steps(
      'Choose a scenario, and lay out its map and the wheel.',
      'Each player takes a hero sheet and its tokens. Stand the heroes and monsters where the scenario says for a party of your size, and note the boss’s HP.',
      `Put the heroes’ small tokens on segment ${rules.wheel.hero_start} in party order, then the monsters’ on segment ${rules.wheel.monster_start}. The pointer goes to the first of them.`,
      'Fill each hero’s bag and draw an opening hand.',
      'Fill each monster’s bag as the card of its first phase shows, and mark its first state with a coin. The players run the monsters together: the rules leave them no choices.',
    ),
  ];
}

export function wheelRules(lookup: ContentIndex): Block[] {
  const { segments, hero_start, monster_start, summon_delay } = lookup.rules.wheel;
  return [
    point(
      'Who acts.',
      `The wheel has ${segments} segments. The first creature on or clockwise from the pointer acts, and the pointer moves to it. Of those on one segment, the first to arrive goes first. Heroes start on ${hero_start} in party order, and monsters on ${monster_start}.`,
    ),
    point(
      'A turn.',
      `Take one action and advance by its wheel cost. The whole cost of a turn is held to 1 to ${segments - 1}, so nobody is ever lapped. A free action keeps the turn.`,
    ),
    point(
      'Delays.',
      `A creature that is delayed or hastened arrives anew on its segment, never behind the pointer or more than ${segments - 1} ahead of it.`,
    ),
    point(
      'A rotation.',
      `One step of the pointer is a tick, and ${segments} ticks are a rotation.`,
    ),
    point(
      'Coming and going.',
      `A summoned minion joins ${summon_delay} ahead of the pointer. A creature at 0 HP leaves wheel and board at once.`,
    ),
    heading('The order of a turn'),
    steps(
      'Terrain whose time is up goes away.',
      'Conditions that hurt as a turn begins deal their damage, and those that last until then end.',
      'Terrain under the actor has its effect, if it has one as a turn begins.',
      'The actor acts, unless it must skip the turn or has just been defeated. All reactions resolve.',
      'Its other conditions count down, and it advances on the wheel.',
    ),
    ...wheelExample(lookup),
  ];
}

export function bagRules({ rules }: ContentIndex): Block[] {
  const { bag, hand_limit, turn_draw } = rules.beads;
  return [
    heading('A hero’s bag'),
    point(
      [{ strong: `${counted(countBeads(bag), 'bead')}:` }, ' ', ...bagSpans(bag)],
      'Each colour has a symbol too, so that they can be told apart without colour.',
    ),
    point(
      'The hand.',
      `A hero draws an opening hand once, as the battle starts. A hand holds at most ${hand_limit}; draws beyond that are not made.`,
    ),
    point(
      'Spending.',
      'Strong actions cost beads of given colours. Spent beads go to the discards, which refill the bag when a draw finds it empty. Beads in the hand stay there.',
    ),
    detail(
      point(
        'Drawing more.',
        'Rest draws more beads, and lets you first discard those you do not want.',
      ),
    ),
    detail(
      point(
        'A house rule.',
        `With “Draw each turn”, chosen at set-up, a hero also draws ${counted(turn_draw, 'bead')} before each turn’s action.`,
      ),
    ),
    heading('A monster’s bag'),
    point(
      'The draw.',
      'On its turn a monster draws one bead. Its present state and that colour decide its next state.',
    ),
    detail(
      point(
        'The odds.',
        'Drawn beads lie in the open until a draw finds the bag empty, so each draw tells you more about the next.',
      ),
    ),
  ];
}

export function gridRules(): Block[] {
  return [
    point(
      'Steps.',
      'Each tile has eight neighbours, and a diagonal counts 1, for range too. Entering a tile costs 1 movement unless its terrain says more. No diagonal step passes the corner of an impassable tile.',
    ),
    point(
      'Others in the way.',
      'Allies can be passed, except in a chokepoint or on slippery ground. Enemies cannot, and nobody stops on another creature.',
    ),
    point(
      'Sight.',
      'It runs from centre to centre, the same both ways. A tile that blocks sight stops the line if it crosses the tile’s inside; through an exact corner, only if both tiles there block. Creatures do not block. Every attack needs sight.',
    ),
    point(
      'Ranged attacks.',
      'An attack with a range above 1 is ranged, even against an adjacent target. Cover protects only whoever stands on it. Cover that faces a side, shown by a bar, blocks ranged sight up to and including 45° from that side.',
    ),
    point(
      'Pushes and leaps.',
      'A push goes straight away from the attacker, in the nearest of the eight directions, and a pull straight toward it. An impassable tile, the edge or a creature stops it, and it sets off terrain as walking does. A leap passes over everything to a free tile in sight.',
    ),
    point(
      'Slides.',
      'Entering slippery ground forces a free step in the same direction, again while the ground is slippery. It is stopped as a push is, and ends the move.',
    ),
    point(
      'Several on a tile.',
      'The dearest cost and the best cover count, and everything else applies together. Damage from terrain ignores Evasion and Defense.',
    ),
    detail(
      point(
        'Changing ground.',
        'Nothing is added to an impassable tile or a pit, no rubble falls on a creature or an item, and a monster that sets the ground around it alight spares its own tile. A hazard that appears under a creature first hurts as that creature’s next turn begins.',
      ),
    ),
  ];
}

export function conditionRules(): Block[] {
  return [
    point(
      'Counting.',
      'Skipped turns count. A condition gained during its bearer’s turn counts from the next. Damage from conditions ignores Evasion and Defense.',
    ),
    point(
      'Skipped turns.',
      'A monster that skips a turn draws no bead. A boss cannot be made to skip again until it has acted.',
    ),
  ];
}
