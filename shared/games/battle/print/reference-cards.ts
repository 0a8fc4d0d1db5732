import { describeCondition, describeTerrain, type ContentIndex } from '..';
import { deck, point, titled } from '#shared/print/blocks';
import { styled, styleOf } from '#shared/print/card-layout';
import type { Block, Card, Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { actionPoint } from './gear-cards';
import { COLOURS } from './looks';
import { modifierPoints, reactionPoints, RESOLUTION } from './rulebook/heroes';
import type { Selection } from './selection';

type Side = [kicker: string, blocks: Block[], icon?: string];

function card(name: string, front: Side, back: Side): Card {
  const face = ([kicker, blocks, icon]: Side): Card['front'] => ({ name, kicker, blocks, icon });
  return { colour: COLOURS.reference, front: face(front), back: face(back) };
}

function conditions(lookup: ContentIndex, boon: boolean): Block[] {
  return lookup.conditions.all
    .filter((condition) => condition.boon === boon)
    .map((condition) =>
      point(titled(condition.name, condition.icon), describeCondition(lookup, condition)),
    );
}

function terrain(lookup: ContentIndex, ...categories: string[]): Block[] {
  return lookup.terrain.all
    .filter(({ category }) => categories.includes(category))
    .map(({ id, name, icon, variants }) => {
      const others = variants.length > 1 ? ['For other kinds, see the rulebook.'] : [];
      return point(titled(name, icon), [...describeTerrain(lookup, { id }), ...others]);
    });
}

export function referenceCards({ lookup }: Selection, options: PrintOptions): Section[] {
  const common = lookup.actions.all.filter((action) => action.common);
  const actions = (paid: boolean): Block[] =>
    common
      .filter(({ beads }) => beads.length > 0 === paid)
      .map((action) => actionPoint(lookup, action));
  const cards = [
    card(
      'Attacks',
      ['Compare in this order', [...RESOLUTION, ...modifierPoints(lookup)]],
      ['Reactions', reactionPoints(lookup), 'dodging'],
    ),
    card(
      'Actions',
      ['With their wheel costs', actions(false)],
      ['Paid with beads', actions(true), 'swap-bag'],
    ),
    card(
      'Conditions',
      ['Afflictions', conditions(lookup, false)],
      ['Boons', conditions(lookup, true)],
    ),
    card(
      'Terrain',
      ['Movement and sight', terrain(lookup, 'movement', 'sight')],
      ['Hazards and tactics', terrain(lookup, 'hazard', 'tactical')],
    ),
  ];
  const style = styleOf(lookup.content, options);
  return deck(
    'Reference',
    'open-book',
    cards.map((one) => styled(one, style)),
  );
}
