import {
  compileAttack,
  describeItem,
  describeUsage,
  describeWeapon,
  type Action,
  type Codex,
} from '../../games/battle';
import { capitalised, listed } from '../../kernel';
import { paragraph, point, prose, stats, table, titled } from '../blocks';
import type { Block, Card, Section, Span } from '../model';
import { COLOURS, beadSpans } from './looks';
import type { Subject } from './subject';

function deck(name: string, icon: string, cards: Card[]): Section[] {
  return cards.length > 0 ? [{ type: 'cards', deck: name, icon, cards }] : [];
}

function costOf({ wheel_cost, beads }: Action): Span[] {
  return [wheel_cost === 0 ? 'free ' : `${wheel_cost} `, ...beadSpans(beads)];
}

export function actionPoint(codex: Codex, action: Action): Block {
  const lead = [{ strong: action.name }, ' (', ...costOf(action), ')'];
  if (action.beads.length === 0) lead.splice(2, 1, `${action.wheel_cost || 'free'}`);
  return point(lead, describeUsage(codex, action));
}

export function actionsTable(codex: Codex, actions: readonly Action[]): Block {
  return table(
    { Action: 1, Cost: 0, 'What it does': 3.4 },
    actions.map((action) => [
      titled(action.name, action.icon),
      costOf(action),
      describeUsage(codex, action).join(' '),
    ]),
  );
}

export function weaponCards({ codex, chosen }: Subject): Section[] {
  const cards = chosen.weapons.map((weapon): Card => {
    const { name, icon = 'broadsword', family, description, actions } = weapon;
    const { damage, power, agility, range } = compileAttack(name, weapon.attack);
    const kicker = `${capitalised(family)} weapon`;
    const blocks = [
      stats(
        ['Damage', damage],
        ['Power', power ?? '–'],
        ['Agility', agility ?? '–'],
        ['Range', range],
      ),
      paragraph(describeWeapon(codex, weapon).join(' ')),
      ...prose(description, true),
    ];
    const specials = actions.map((id) => actionPoint(codex, codex.actions.get(id)));
    const back = { name, kicker: 'Special actions (wheel cost and beads)', icon, blocks: specials };
    return {
      colour: COLOURS.weapon,
      front: { name, kicker, icon, blocks },
      ...(specials.length > 0 && { back }),
    };
  });
  return deck('Weapon', 'crossed-swords', cards);
}

export function itemCards({ codex, chosen }: Subject): Section[] {
  const cards = chosen.items.flatMap((item) => {
    const { name, icon = 'knapsack', kind, description } = item;
    const blocks = [...prose(describeItem(codex, item).join(' ')), ...prose(description, true)];
    const card = { colour: COLOURS.item, front: { name, kicker: capitalised(kind), icon, blocks } };
    const copies = kind === 'consumable' ? codex.rules.inventory.starting_consumables : 1;
    return Array<Card>(Math.max(1, Math.min(copies, codex.rules.party.max_heroes))).fill(card);
  });
  return deck('Item', 'knapsack', cards);
}

/** The weapons and classes that bring an action. */
function sourcesOf({ content }: Codex, { id, common }: Action): string {
  if (common) return 'Every hero';
  const classes = content.classes.flatMap(({ name, actions, advanced, specialisations = [] }) => [
    { name, actions },
    { name: `${name}, advanced`, actions: advanced ?? [] },
    ...specialisations,
  ]);
  const owners = [...content.weapons, ...classes].filter(({ actions }) => actions.includes(id));
  return listed(owners.slice(0, 2).map(({ name }) => name)) || 'Special action';
}

export function actionCards({ codex, chosen }: Subject): Section[] {
  const cards = chosen.actions.map((action): Card => {
    const { name, icon = 'sprint', beads, wheel_cost, description } = action;
    const blocks = [
      ...(beads.length > 0
        ? [point([{ strong: 'Spend' }, ' ', ...beadSpans(beads)], listed(beads))]
        : []),
      paragraph(describeUsage(codex, action).join(' ')),
      ...prose(description, true),
    ];
    const badge = { value: `${wheel_cost}`, label: 'wheel' };
    return {
      colour: COLOURS.action,
      front: { name, kicker: sourcesOf(codex, action), icon, badge, blocks },
    };
  });
  return deck('Action', 'sprint', cards);
}
