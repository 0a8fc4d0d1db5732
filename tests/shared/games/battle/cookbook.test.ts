import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { checkItems, keyOf, keyText, needsOf, withNewIds } from '#shared/content/editing';
import * as battle from '#shared/games/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { content } from '#tests/support/battle';
import { cookbookContent, recipes } from '#tests/support/recipes';

const PAGE = `${import.meta.dirname}/../../../../docs/guide/cookbook.md`;
const lookup = battle.indexContent(cookbookContent);

test.each(recipes)('$name', ({ situation }) => {
  expect(battle.runSituation(situation, content).mismatches).toEqual([]);
});

test('no recipe takes an id from the shipped content or from another', () => {
  const count = (packs) =>
    packs.flatMap((pack) => battle.CONTENT_KINDS.flatMap((kind) => pack[kind])).length;
  expect(count([cookbookContent])).toBe(count([content, ...recipes.map(({ pack }) => pack)]));
});

test('ids inside formulas and stats follow a renaming, and count as needs', () => {
  const items = recipes.flatMap((recipe) => recipe.items);
  const newIds = new Map(items.map((item) => [keyText(keyOf(item)), `my-${item.value.id}`]));
  const renamed = items.map((item) => withNewIds(battleModel, item, newIds));
  expect(checkItems(battleModel, content, renamed).flat()).toEqual([]);
  expect(needsOf(battleModel, renamed, [{ kind: 'actions', id: 'my-hex' }]).map(keyOf)).toEqual([
    { kind: 'extra_stats', id: 'my-will' },
  ]);
});

function monsterText({ id }) {
  const monster = lookup.monsters.get(id);
  const moves = [...monster.phases[0].states.values()].filter(
    ({ otherwise, definition }) => otherwise ?? definition.goes_to,
  );
  return [
    ...battle.describeMonster(lookup, monster),
    ...moves.flatMap((move) => [`${move.name}:`, ...battle.describeMove(lookup, move)]),
  ];
}

const TEXTS = {
  monsters: monsterText,
  weapons: (weapon) => battle.describeWeapon(lookup, weapon),
  items: (item) => battle.describeItem(lookup, item),
  actions: (action) => battle.describeUsage(lookup, action),
  conditions: (condition) => battle.describeCondition(lookup, condition),
  scenarios: ({ goal }) => [battle.describeGoal(lookup, goal, 'the boss')],
};

function sectionOf({ id, group, name, description, items, source }) {
  const yaml = /^content:\r?\n((?: .*\r?\n)+)/m.exec(source)[1].replace(/^ {2}/gm, '');
  const cards = items.flatMap(({ kind, value }) => {
    const text = TEXTS[kind]?.(value).join(' ');
    return text ? `> **${value.name}.** ${text}` : [];
  });
  const link = `[Situation](../../data/cookbook/${group}/${id}.yaml)`;
  return [
    `### ${name}`,
    `${description} ${link}`,
    `\`\`\`yaml\n${yaml}\`\`\``,
    cards.join('\n>\n'),
  ];
}

// After a change to a recipe or to generated text: npx vitest run cookbook -u
test('the cookbook page shows every recipe with its card text', async () => {
  const sections = (group) => recipes.filter((recipe) => recipe.group === group).flatMap(sectionOf);
  const page = [
    '# Cookbook',
    'Recipes for the boss battle, made of the blocks in [Abilities](../reference/abilities.md). Under each is the card text that Beadwheel generates from it.',
    'Copy one into a file and play it with `beadwheel --pack FILE`. Each links to a [situation](../reference/command-line.md#situations) that shows it at work, which `beadwheel run FILE` plays. This page is made from those files.',
    ...['## Bosses', ...sections('bosses'), '## Heroes', ...sections('heroes')],
  ].join('\n\n');
  const options = { ...(await resolveConfig(PAGE)), plugins: [], filepath: PAGE };
  await expect(await format(page, options)).toMatchFileSnapshot(PAGE);
});
