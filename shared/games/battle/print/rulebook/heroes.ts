import {
  ATTRIBUTE_NAMES,
  MODIFIERS,
  REACTIONS,
  describeModifier,
  describeReaction,
  describeAttack,
  compileAttack,
  type ContentIndex,
  type Formula,
} from '../..';
import { capitalised } from '#shared/kernel';
import { detail, heading, paragraph, point, table } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';
import { attackExample } from './examples';

export const RESOLUTION = [
  point('1. Dodged', 'if the target’s Evasion is at least the attack’s Agility.'),
  point('2. Guarded', 'if not dodged, and Defense (Armor + Guard) is at least its Power.'),
  point('3. Hit', 'otherwise, for its damage. Power only gets it through.'),
];

export function modifierPoints(lookup: ContentIndex): Block[] {
  return [
    ...MODIFIERS.map((id) =>
      point(capitalised(id), describeModifier(lookup, id).replace(/^\w+: /, '')),
    ),
    point(
      'Crush N',
      `+${lookup.rules.attacks.crush_damage} damage if Power beats Defense by N or more.`,
    ),
  ];
}

export function reactionPoints(lookup: ContentIndex): Block[] {
  return [
    paragraph(
      'After a dodge the defender may react, free, once between its own turns, even if it must skip the next.',
    ),
    ...[...REACTIONS, 'pass' as const].map((id) =>
      point(`${capitalised(id)}.`, describeReaction(lookup, id)),
    ),
    paragraph(
      'A Riposte strikes the attacker alone, who must be an enemy in reach. Nobody reacts to it.',
    ),
  ];
}

export function attackRules(lookup: ContentIndex): Block[] {
  return [
    ...RESOLUTION,
    paragraph(
      'An attack without Agility cannot be dodged, and one without Power cannot be guarded. No stat goes below 0. A hit gives the attack’s conditions and then pushes, even if its damage was prevented.',
    ),
    ...attackExample(lookup),
    heading('Modifiers'),
    ...modifierPoints(lookup),
    detail(
      paragraph(
        'Ignoring Guard ignores cover too. A weapon’s Crush does not carry over to attacks paid with beads.',
      ),
    ),
    heading('Reactions'),
    ...reactionPoints(lookup),
    heading('Areas'),
    paragraph(
      'An area strikes every creature in it but the attacker, allies too unless it spares them. The targets are fixed when the attack is made, and resolved one by one in wheel order, each with its reaction. If the attacker falls meanwhile, the rest are spared. A tile needs sight from the area’s origin.',
    ),
    table({ Area: 1, Covers: 5 }, [
      [
        'radius N',
        'Everything within N of the attacker; of the target, if the attack also has a range.',
      ],
      ['line N', 'N tiles in one of the eight directions.'],
      ['cone N', 'N rows of 1, 3, 5 … tiles straight ahead; on a diagonal, an N by N square.'],
      [
        'nearest N',
        'The nearest N enemies in range and sight; on a tie the lowest HP, then the next on the wheel.',
      ],
      ['whole map', 'Everyone, in sight or not.'],
    ]),
    detail(
      paragraph(
        'A line or cone aimed at a tile takes the nearest of the eight directions. Aimed at a creature, it takes the first direction clockwise from north that covers it.',
      ),
    ),
  ];
}

export function actionRules(): Block[] {
  return [
    detail(
      paragraph(
        'An action’s cost is the number of segments that you advance, and any beads that you spend. You cannot take one that would do nothing at all, such as healing the unhurt or taking up a stance that is up.',
      ),
    ),
  ];
}

function gain(what: string, { base, per }: Formula): string {
  const each = per === 1 ? 'each point' : `every ${per} points`;
  return `${what}: ${base === 0 ? '+1' : `${base}, and +1`} for ${each}.`;
}

export function heroRules(lookup: ContentIndex): Block[] {
  const { attributes, derived, unarmed } = lookup.rules;
  return [
    paragraph(
      `Choose a class and a weapon, and spend all of ${attributes.points} points on the attributes, ${attributes.min} to ${attributes.max} in each.`,
    ),
    point(`${ATTRIBUTE_NAMES.str}.`, gain('Power in melee', derived.melee_power)),
    point(`${ATTRIBUTE_NAMES.dex}.`, [
      gain('Evasion', derived.evasion),
      gain('Agility', derived.agility),
    ]),
    point(`${ATTRIBUTE_NAMES.mnd}.`, [
      gain('Power of magical and bead-paid attacks, counted once', derived.mind_power),
      gain('Potency, added to what paid actions heal, prevent or move their user', derived.potency),
    ]),
    point(`${ATTRIBUTE_NAMES.spr}.`, [
      gain('HP', derived.hp),
      gain('Opening hand', derived.opening_hand),
    ]),
    point('Unarmed.', describeAttack(lookup, compileAttack('Unarmed', unarmed))),
  ];
}

export function itemRules({ rules }: ContentIndex): Block[] {
  const { backpack, starting_consumables } = rules.inventory;
  return [
    detail(
      point(
        'What a hero carries.',
        `A main hand, an off hand, armor, an accessory, and a backpack that holds ${backpack}. A new hero takes at most ${starting_consumables} consumables.`,
      ),
    ),
    point(
      'The off hand.',
      'It holds a one-handed weapon or a shield; a two-handed weapon leaves room for neither. An off-hand weapon adds only its special actions, which attack with that weapon.',
    ),
    detail(
      point(
        'Swapping.',
        'All that is in the way goes to the backpack. If it would not fit, you cannot swap.',
      ),
    ),
  ];
}
