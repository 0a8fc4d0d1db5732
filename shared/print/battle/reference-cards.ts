import { describeCondition, describeTerrain, type Codex } from '../../games/battle';
import { point, titled } from '../blocks';
import type { Block, Card, Section } from '../model';
import { actionPoint } from './gear-cards';
import { COLOURS } from './looks';
import { modifierPoints, reactionPoints, RESOLUTION } from './rulebook/heroes';
import type { Subject } from './subject';

type Side = [kicker: string, blocks: Block[], icon?: string];

function card(name: string, front: Side, back: Side): Card {
  const face = ([kicker, blocks, icon]: Side): Card['front'] => ({ name, kicker, blocks, icon });
  return { colour: COLOURS.reference, front: face(front), back: face(back) };
}

function conditions(codex: Codex, boon: boolean): Block[] {
  return codex.conditions.all
    .filter((condition) => condition.boon === boon)
    .map((condition) =>
      point(titled(condition.name, condition.icon), describeCondition(codex, condition)),
    );
}

function terrain(codex: Codex, ...categories: string[]): Block[] {
  return codex.terrain.all
    .filter(({ category }) => categories.includes(category))
    .map(({ id, name, icon, variants }) => {
      const others = variants.length > 1 ? ['For other kinds, see the rulebook.'] : [];
      return point(titled(name, icon), [...describeTerrain(codex, { id }), ...others]);
    });
}

export function referenceCards({ codex }: Subject): Section[] {
  const common = codex.actions.all.filter((action) => action.common);
  const actions = (paid: boolean): Block[] =>
    common
      .filter(({ beads }) => beads.length > 0 === paid)
      .map((action) => actionPoint(codex, action));
  const cards = [
    card(
      'Attacks',
      ['Compare in this order', [...RESOLUTION, ...modifierPoints(codex)]],
      ['Reactions', reactionPoints(codex), 'dodging'],
    ),
    card(
      'Actions',
      ['With their wheel costs', actions(false)],
      ['Paid with beads', actions(true), 'swap-bag'],
    ),
    card(
      'Conditions',
      ['Afflictions', conditions(codex, false)],
      ['Boons', conditions(codex, true)],
    ),
    card(
      'Terrain',
      ['Movement and sight', terrain(codex, 'movement', 'sight')],
      ['Hazards and tactics', terrain(codex, 'hazard', 'tactical')],
    ),
  ];
  return [{ type: 'cards', deck: 'Reference', icon: 'open-book', cards }];
}
