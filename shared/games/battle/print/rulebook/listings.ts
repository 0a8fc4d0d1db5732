import {
  describeBonuses,
  describeCondition,
  describeItem,
  describeMonster,
  describeTerrain,
  describeWeapon,
  type ContentIndex,
} from '../..';
import { capitalised, sentences } from '#shared/kernel';
import { heading, paragraph, point, prose, table, titled } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';
import { actionsTable } from '../gear-cards';
import { CATEGORIES, coloursIn } from '../looks';
import { monsterBanner, movesTable, phaseFacts, rankOf } from '../monsters';
import { kindsOf } from '../tiles';

function actionsOf(lookup: ContentIndex, ids: readonly string[]): Block[] {
  const actions = ids.map((id) => lookup.actions.get(id));
  return actions.length > 0 ? [actionsTable(lookup, actions)] : [];
}

export function commonActions(lookup: ContentIndex): Block[] {
  const actions = lookup.actions.all.filter(({ common }) => common);
  return [actionsTable(lookup, actions)];
}

export function terrainTable(lookup: ContentIndex): Block[] {
  const rows = kindsOf(lookup.terrain.all).map(
    ({ terrain: { id, icon, category }, name, effect }) => [
      titled(name, icon),
      CATEGORIES[category].name,
      describeTerrain(lookup, { id, effect }).join(' '),
    ],
  );
  return [table({ Terrain: 1, Kind: 0, Effect: 3 }, rows)];
}

export function conditionTable(lookup: ContentIndex): Block[] {
  const rows = lookup.conditions.all.map((one) => [
    titled(one.name, one.icon),
    one.boon ? 'Boon' : 'Affliction',
    describeCondition(lookup, one).join(' '),
  ]);
  return [table({ Condition: 1, Kind: 0, Effect: 3 }, rows)];
}

export function classList(lookup: ContentIndex): Block[] {
  return lookup.classes.all.flatMap(
    ({ name, description, actions, specialisations = [], advanced = [] }) => [
      heading(name),
      ...prose(description, true),
      ...actionsOf(lookup, [
        ...actions,
        ...specialisations.flatMap((one) => one.actions),
        ...advanced,
      ]),
      ...specialisations.map((one) => {
        const gains = sentences(
          one.hp && `+${one.hp} HP`,
          describeBonuses(one.stats),
          ...one.actions.map((id) => lookup.actions.get(id).name),
        );
        return point(`${one.name}.`, `A specialisation, for a campaign: ${gains.join('; ')}.`);
      }),
      ...advanced.map((id) =>
        point(`${lookup.actions.get(id).name}.`, 'An advanced ability, for a campaign.'),
      ),
    ],
  );
}

const RARE = 'Found only in campaigns.';

export function weaponList(lookup: ContentIndex): Block[] {
  return lookup.content.weapons.map((weapon) => ({
    type: 'together',
    blocks: [
      heading(weapon.name),
      paragraph(
        sentences(...describeWeapon(lookup, weapon), weapon.campaign_only && RARE).join(' '),
      ),
      ...actionsOf(lookup, weapon.actions),
    ],
  }));
}

export function itemTable(lookup: ContentIndex): Block[] {
  const rows = lookup.content.items.map((item) => [
    titled(item.name, item.icon),
    capitalised(item.kind),
    sentences(...describeItem(lookup, item), item.campaign_only && RARE).join(' '),
  ]);
  return [table({ Item: 1, Kind: 0, Effect: 3 }, rows)];
}

export function bestiary(lookup: ContentIndex): Block[] {
  return lookup.monsters.all.flatMap((monster): Block[] => [
    {
      type: 'together',
      blocks: [
        monsterBanner(monster, `${rankOf(monster)} · ${monster.hp} HP`),
        ...prose(describeMonster(lookup, monster).join(' ')),
      ],
    },
    ...prose(monster.definition.rulebook_notes ?? ''),
    ...monster.phases.flatMap((phase) => {
      const { armor, guard, evasion, speed } = phase.stats;
      const lead = monster.phases.length > 1 ? `${phase.name}, at ${phase.threshold}%.` : 'Stats.';
      return [
        point(lead, `Armor ${armor}, Guard ${guard}, Evasion ${evasion}, Speed ${speed}.`),
        ...phaseFacts(lookup, phase),
        ...movesTable(lookup, phase, coloursIn(phase.beads).length > 0),
      ];
    }),
  ]);
}
