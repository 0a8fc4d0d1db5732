import { valueAt, withValueAt, type Path } from '#shared/content/editing/data';
import type { Mechanic } from '#shared/simulation/mechanics';
import type { Replacement } from '#shared/simulation/study';
import type { ContentIndex } from '../content/content-index';
import { nameOf, wordsOf, type MonsterMachine } from '../content/machine';
import { triggerName } from '../content/triggers';
import type { Action, Option, Trigger } from '../schema';
import { USES } from './details';
import type { InPlay } from './in-play';

type Kind = keyof InPlay;
type Item = InPlay[Kind][number];

/** The item with one value replaced. Without a value, it is removed. */
function edited(kind: Kind, item: Item, path: Path, value?: unknown): Replacement[] {
  return [{ kind, value: withValueAt(item, path, value) }];
}

/** Only these keys of the item, so that the schema's defaults fill in the rest. */
function stripped<Value extends object>(item: Value, ...kept: (keyof Value)[]): Partial<Value> {
  return Object.fromEntries(
    Object.entries(item).filter(([key]) => kept.includes(key as keyof Value)),
  ) as Partial<Value>;
}

/** The triggers at a path of an item. */
function triggersAt(kind: Kind, item: Item, path: Path = []): Mechanic[] {
  const triggers = (valueAt(item, [...path, 'triggers']) ?? []) as Trigger[];
  return triggers.map((trigger, index) => {
    const key = [kind, item.id, ...path, index].join('/');
    return {
      kind: 'trigger',
      id: trigger.id ?? key,
      owner: item.id,
      name: `${item.name}’s ${triggerName(trigger) ?? `${wordsOf(trigger.when).toLowerCase()} trigger`}`,
      items: edited(kind, item, [...path, 'triggers', index]),
      counter: key,
    };
  });
}

function optionsOf(kind: Kind, item: Item & { options?: Option[] }): Mechanic[] {
  return (item.options ?? []).map((option, index) => ({
    kind: 'option',
    id: option.id,
    owner: item.id,
    name: `${item.name}’s ${nameOf(option)}`,
    items: edited(kind, item, ['options', index]),
    counter: USES.of('option', nameOf(option)),
  }));
}

function ofMonster(machine: MonsterMachine, isBoss: boolean): Mechanic[] {
  const { id: owner, name: monsterName, definition: monster, phases } = machine;
  const part = (kind: string, id: string, name: string, path: Path, value?: unknown): Mechanic => ({
    kind,
    id,
    owner,
    name: isBoss && kind === 'state' ? name : `${monsterName}’s ${name}`,
    items: edited('monsters', monster, path, value),
  });
  return [
    // The state still takes its turn and leads on, so the rest of the monster stays as it is.
    ...Object.entries(monster.states).map(([id, state]) => {
      const idle = stripped(
        state,
        'name',
        'wheel_cost',
        'range',
        'targeting',
        'transitions',
        'if',
        'else',
      );
      const mechanic = part('state', id, nameOf({ id, ...state }), ['states', id], idle);
      return { ...mechanic, counter: USES.state(owner, id) };
    }),
    ...triggersAt('monsters', monster),
    ...monster.phases.flatMap((phase, index) => {
      const reached = USES.phase(owner, index + 1);
      const entry = part(
        'trigger',
        `monsters/${owner}/phases/${index}/on_enter`,
        `entry into ${phases[index]!.name}`,
        ['phases', index, 'on_enter'],
      );
      return [
        ...(phase.on_enter.length > 0 ? [{ ...entry, counter: reached }] : []),
        ...triggersAt('monsters', monster, ['phases', index]),
      ];
    }),
    // Formulas may name a part, so it stays, as one that is never broken.
    ...(monster.parts ?? []).map((one, index) => ({
      ...part('part', one.id, nameOf(one), ['parts', index], { id: one.id, hp: 9999 }),
      counter: USES.part(owner, one.id),
    })),
    // Arcs that change nothing still give it a facing.
    ...(monster.arcs ? [part('arcs', owner, 'arcs', ['arcs'], {})] : []),
    ...(monster.aura ? [part('aura', owner, 'aura', ['aura'])] : []),
    ...(monster.reaction ? [part('reaction', owner, 'reaction', ['reaction'])] : []),
    ...(monster.reward.length > 0
      ? [part('trigger', `monsters/${owner}/reward`, 'reward', ['reward'])]
      : []),
  ];
}

/** A copy that no longer gives the action. */
function notGiving<Giver extends object>(giver: Giver, action: string): Giver {
  const entries = Object.entries(giver).map(([key, value]: [string, unknown]) => {
    if (!Array.isArray(value)) return [key, value];
    if (key === 'specialisations') return [key, value.map((one: object) => notGiving(one, action))];
    return [
      key,
      key === 'actions' || key === 'advanced' ? value.filter((id) => id !== action) : value,
    ];
  });
  return Object.fromEntries(entries) as Giver;
}

function ofAction(cast: InPlay, action: Action): Mechanic {
  const { id, name, common, beads } = action;
  const givers = (['weapons', 'items', 'classes'] as const).flatMap((kind) =>
    cast[kind].flatMap((giver) => {
      const value = notGiving(giver, id);
      return JSON.stringify(value) === JSON.stringify(giver) ? [] : { kind, value };
    }),
  );
  const items = [...edited('actions', action, ['common'], false), ...givers];
  return {
    kind: 'action',
    id,
    name,
    items,
    counter: USES.of('action', id),
    basic: common && beads.length === 0,
  };
}

/**
 * Everything in a fight that can be taken away. What others refer to stays, with all its effects
 * gone: a weapon is as bare hands, and terrain is as normal ground.
 */
export function battleMechanics(lookup: ContentIndex, cast: InPlay): Mechanic[] {
  const blank = (noun: string, kind: Kind, { id, name, icon }: Item, rest: object): Mechanic => {
    const value = { id, name, icon, ...rest };
    return { kind: noun, id, name, items: [{ kind, value }] };
  };
  return [
    ...cast.monsters.flatMap(({ id }, index) => ofMonster(lookup.monsters.get(id), index === 0)),
    ...cast.actions.flatMap((action) => [ofAction(cast, action), ...optionsOf('actions', action)]),
    ...cast.weapons.flatMap((weapon) => [
      {
        ...blank('weapon', 'weapons', weapon, {
          ...stripped(weapon, 'family', 'hands', 'campaign_only'),
          attack: lookup.rules.unarmed,
        }),
        basic: true,
      },
      ...optionsOf('weapons', weapon),
      ...triggersAt('weapons', weapon),
    ]),
    ...cast.items.flatMap((item) => [
      {
        ...blank('item', 'items', item, stripped(item, 'kind', 'shares_hand', 'campaign_only')),
        counter: item.kind === 'consumable' ? USES.of('item', item.id) : undefined,
      },
      ...triggersAt('items', item),
    ]),
    ...cast.classes.flatMap((one) => triggersAt('classes', one)),
    ...cast.conditions.flatMap((condition) => [
      {
        ...blank(
          'condition',
          'conditions',
          condition,
          stripped(condition, 'boon', 'turns', 'counts_down', 'spent_by', 'stacks'),
        ),
        counter: USES.of('condition', condition.id),
      },
      ...triggersAt('conditions', condition),
    ]),
    ...cast.terrain.map((terrain) => {
      const variants = terrain.variants.map((variant) => ({ ...variant, effects: [] }));
      const counter = terrain.triggers.length > 0 ? USES.of('terrain', terrain.id) : undefined;
      const mechanic = blank('terrain', 'terrain', terrain, {
        category: terrain.category,
        variants,
      });
      return { ...mechanic, name: `${terrain.name} terrain`, counter };
    }),
  ];
}
