import {
  compileAttack,
  describeItem,
  describeUsage,
  describeWeapon,
  type Action,
  type ContentIndex,
} from '..';
import { capitalised, clamp, listed } from '#shared/kernel';
import { deck, paragraph, point, prose, stats, table, titled } from '#shared/print/blocks';
import { styled, styleOf } from '#shared/print/card-layout';
import type { Block, Card, Section, Span } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { COLOURS, beadSpans } from './looks';
import type { Selection } from './selection';

function costOf({ wheel_cost, beads }: Action): Span[] {
  return [wheel_cost === 0 ? 'free ' : `${wheel_cost} `, ...beadSpans(beads)];
}

export function actionPoint(lookup: ContentIndex, action: Action): Block {
  const lead = [{ strong: action.name }, ' (', ...costOf(action), ')'];
  if (action.beads.length === 0) lead.splice(2, 1, `${action.wheel_cost || 'free'}`);
  return point(lead, describeUsage(lookup, action));
}

export function actionsTable(lookup: ContentIndex, actions: readonly Action[]): Block {
  return table(
    { Action: 1, Cost: 0, 'What it does': 3.4 },
    actions.map((action) => [
      titled(action.name, action.icon),
      costOf(action),
      describeUsage(lookup, action).join(' '),
    ]),
  );
}

export function weaponCards({ lookup, chosen }: Selection, options: PrintOptions): Section[] {
  const cards = chosen.weapons.map((weapon): Card => {
    const { name, icon = 'broadsword', family, description, actions } = weapon;
    const attack = compileAttack(name, weapon.attack);
    // The text spells out a number that comes from a formula.
    const numbers = (['damage', 'power', 'agility', 'range'] as const).map(
      (key): [string, string | number] => [
        capitalised(key),
        attack.formulas?.[key] ? 'X' : (attack[key] ?? '–'),
      ],
    );
    const kicker = `${capitalised(family)} weapon`;
    const blocks = [
      stats(...numbers),
      paragraph(describeWeapon(lookup, weapon).join(' ')),
      ...prose(description, true),
    ];
    const specials = actions.map((id) => actionPoint(lookup, lookup.actions.get(id)));
    const back = { name, kicker: 'Special actions (wheel cost and beads)', icon, blocks: specials };
    const card = {
      colour: COLOURS.weapon,
      front: { name, kicker, icon, blocks },
      ...(specials.length > 0 && { back }),
    };
    return styled(card, styleOf(lookup.content, options, weapon), weapon);
  });
  return deck('Weapon', 'crossed-swords', cards);
}

export function itemCards({ lookup, chosen }: Selection, options: PrintOptions): Section[] {
  const cards = chosen.items.map((item): Card => {
    const { name, icon = 'knapsack', kind, description } = item;
    const blocks = [...prose(describeItem(lookup, item).join(' ')), ...prose(description, true)];
    const { inventory, party } = lookup.rules;
    const wanted = kind === 'consumable' ? inventory.starting_consumables : 1;
    const front = { name, kicker: capitalised(kind), icon, blocks };
    const card = { colour: COLOURS.item, front, copies: clamp(wanted, 1, party.max_heroes) };
    return styled(card, styleOf(lookup.content, options, item), item);
  });
  return deck('Item', 'knapsack', cards);
}

/** The weapons and classes that bring an action. */
function sourcesOf({ content }: ContentIndex, { id, common }: Action): string {
  if (common) return 'Every hero';
  const classes = content.classes.flatMap(({ name, actions, advanced, specialisations = [] }) => [
    { name, actions },
    { name: `${name}, advanced`, actions: advanced ?? [] },
    ...specialisations,
  ]);
  const owners = [...content.weapons, ...classes].filter(({ actions }) => actions.includes(id));
  return listed(owners.slice(0, 2).map(({ name }) => name)) || 'Special action';
}

export function actionCards({ lookup, chosen }: Selection, options: PrintOptions): Section[] {
  const cards = chosen.actions.map((action): Card => {
    const { name, icon = 'sprint', beads, wheel_cost, description } = action;
    const blocks = [
      ...(beads.length > 0
        ? [point([{ strong: 'Spend' }, ' ', ...beadSpans(beads)], listed(beads))]
        : []),
      paragraph(describeUsage(lookup, action).join(' ')),
      ...prose(description, true),
    ];
    const badge = { value: `${wheel_cost}`, label: 'wheel' };
    const front = { name, kicker: sourcesOf(lookup, action), icon, badge, blocks };
    const card = { colour: COLOURS.action, front };
    return styled(card, styleOf(lookup.content, options, action), action);
  });
  return deck('Action', 'sprint', cards);
}
