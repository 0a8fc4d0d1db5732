import {
  describeBonuses,
  describeCondition,
  describeItem,
  describeMonster,
  describeTerrain,
  describeWeapon,
  type Codex,
} from '../../../games/battle';
import { capitalised, sentences } from '../../../kernel';
import { heading, paragraph, point, prose, table, titled } from '../../blocks';
import type { Block } from '../../model';
import { actionsTable } from '../gear-cards';
import { CATEGORIES, coloursIn } from '../looks';
import { monsterBanner, movesTable, phaseFacts, rankOf } from '../monsters';
import { kindsOf } from '../tiles';

function actionsOf(codex: Codex, ids: readonly string[]): Block[] {
  return ids.length > 0
    ? [
        actionsTable(
          codex,
          ids.map((id) => codex.actions.get(id)),
        ),
      ]
    : [];
}

export function commonActions(codex: Codex): Block[] {
  return [
    actionsTable(
      codex,
      codex.actions.all.filter(({ common }) => common),
    ),
  ];
}

export function terrainTable(codex: Codex): Block[] {
  const rows = kindsOf(codex.terrain.all).map(
    ({ terrain: { id, icon, category }, name, effect }) => [
      titled(name, icon),
      CATEGORIES[category].name,
      describeTerrain(codex, { id, effect }).join(' '),
    ],
  );
  return [table({ Terrain: 1, Kind: 0, Effect: 3 }, rows)];
}

export function conditionTable(codex: Codex): Block[] {
  const rows = codex.conditions.all.map((one) => [
    titled(one.name, one.icon),
    one.boon ? 'Boon' : 'Affliction',
    describeCondition(codex, one).join(' '),
  ]);
  return [table({ Condition: 1, Kind: 0, Effect: 3 }, rows)];
}

export function classList(codex: Codex): Block[] {
  return codex.classes.all.flatMap(
    ({ name, description, actions, specialisations = [], advanced = [] }) => [
      heading(name),
      ...prose(description, true),
      ...actionsOf(codex, [
        ...actions,
        ...specialisations.flatMap((one) => one.actions),
        ...advanced,
      ]),
      ...specialisations.map((one) => {
        const gains = sentences(
          one.hp && `+${one.hp} HP`,
          describeBonuses(one.stats),
          ...one.actions.map((id) => codex.actions.get(id).name),
        );
        return point(`${one.name}.`, `A specialisation, for a campaign: ${gains.join('; ')}.`);
      }),
      ...advanced.map((id) =>
        point(`${codex.actions.get(id).name}.`, 'An advanced ability, for a campaign.'),
      ),
    ],
  );
}

const RARE = 'Found only in campaigns.';

export function weaponList(codex: Codex): Block[] {
  return codex.content.weapons.map((weapon) => ({
    type: 'together',
    blocks: [
      heading(weapon.name),
      paragraph(
        sentences(...describeWeapon(codex, weapon), weapon.campaign_only && RARE).join(' '),
      ),
      ...actionsOf(codex, weapon.actions),
    ],
  }));
}

export function itemTable(codex: Codex): Block[] {
  const rows = codex.content.items.map((item) => [
    titled(item.name, item.icon),
    capitalised(item.kind),
    sentences(...describeItem(codex, item), item.campaign_only && RARE).join(' '),
  ]);
  return [table({ Item: 1, Kind: 0, Effect: 3 }, rows)];
}

export function bestiary(codex: Codex): Block[] {
  return codex.monsters.all.flatMap((monster): Block[] => [
    {
      type: 'together',
      blocks: [
        monsterBanner(monster, `${rankOf(monster)} · ${monster.hp} HP`),
        ...prose(describeMonster(codex, monster).join(' ')),
      ],
    },
    ...prose(monster.definition.rulebook_notes ?? ''),
    ...monster.phases.flatMap((phase) => {
      const { armor, guard, evasion, speed } = phase.stats;
      const lead = monster.phases.length > 1 ? `${phase.name}, at ${phase.threshold}%.` : 'Stats.';
      return [
        point(lead, `Armor ${armor}, Guard ${guard}, Evasion ${evasion}, Speed ${speed}.`),
        ...phaseFacts(codex, phase),
        ...movesTable(codex, phase, coloursIn(phase.beads).length > 0),
      ];
    }),
  ]);
}
