import { expect, test } from 'vitest';
import { battlePrint } from '#shared/games/battle/print';
import { kingdomsPrint } from '#shared/games/kingdoms/print';
import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { buildComponents, printRequestSchema } from '#shared/print';
import { content, lookup } from '#tests/support/battle';
import { shippedAssembly } from '#tests/support/content';
import { printInto, printJob } from '#tests/support/printing';
import { scratchFolder } from '#tests/support/hosts';

const FRONTS = { duplex: false, inkSaving: true };
const scenario = content.rules.quick_battle;

function weightOf({ id }) {
  const order = printRequestSchema.parse({
    game: 'battle',
    kit: { scenario: id, players: 2 },
    options: FRONTS,
  });
  const [{ sections }] = buildComponents(battlePrint, order, content, {});
  const rules = sections.find(({ name }) => name === 'Quick rules');
  const size = JSON.stringify(sections.map((one) => one.blocks ?? one.cards)).length;
  return rules.blocks.length + size / 1e7;
}

// `npm run bench` counts the sides of every fight's kit.
test('the fight with the most rules fits on 20 sides of Letter, with two of quick rules', () => {
  const [[, id]] = content.scenarios
    .map((one) => [weightOf(one), one.id])
    .sort(([a], [b]) => b - a);
  const kit = { scenario: id, players: 2, difficulty: 'heroic' };
  const printed = printInto(scratchFolder(), { kit, options: { ...FRONTS, paper: 'letter' } });
  expect(printed.files.map(({ name }) => name)).toEqual(['kit.pdf']);
  const pdf = printed.pdf('kit');
  const pages = pdf.pageSizes().map((_, at) => pdf.text(at + 1));
  expect(pages.length).toBeLessThanOrEqual(20);
  expect(pages.filter((text) => /Quick rules Beadwheel/.test(text))).toHaveLength(2);
  expect(pages[0]).toMatch(/checklist.*Red bead/i);
  for (const hero of lookup.scenarios.get(id).party.slice(0, 2))
    expect(pages[0]).toContain(lookup.heroes.get(hero).name);
});

test('the kit of Kingdoms has every card of its decks', () => {
  const kingdoms = shippedAssembly(kingdomsModel).content;
  const [{ id, stack, decks: decksId }] = kingdoms.rulesets;
  const { hordes, resources, supply } = kingdoms.decks.find((one) => one.id === decksId);
  const order = printRequestSchema.parse({ game: 'kingdoms', kit: { scenario: id } });
  const [{ sections }] = buildComponents(kingdomsPrint, order, kingdoms, {});
  const total = (counts) => counts.reduce((sum, count) => sum + count);
  expect(total(sections.flatMap((one) => one.cards ?? []).map(({ copies }) => copies))).toBe(
    total([...hordes, ...resources, ...supply].map(({ count }) => count)) +
      stack.flatMap(({ from }) => from).length,
  );
});

function changes(order, edit) {
  const edited = structuredClone(content);
  edit(edited);
  const request = { since: 'v1', options: FRONTS, ...order };
  return printJob(scratchFolder(), request, { content: edited, earlier: content }).pdf('changes');
}

const [hero] = lookup.scenarios.get(scenario).party.map((id) => lookup.heroes.get(id));
const boss = lookup.monsters.get(lookup.scenarios.get(scenario).monsters[0].monster);

test.each([{ kit: { scenario } }, {}])('a stronger weapon costs one page of %j', (order) => {
  const pdf = changes(order, ({ weapons }) => {
    weapons.find(({ id }) => id === hero.gear.weapon).attack.damage = 37;
  });
  expect(pdf.pageSizes()).toHaveLength(1);
  expect(pdf.text()).toMatch(/37 DAMAGE/);
  expect(pdf.text()).toMatch(new RegExp(`${hero.name} Corrections.* 37 damage`, 'i'));
  expect(pdf.text()).not.toContain(boss.name);
});

test('a boss with more HP costs one page, and a changed tile the part of the map that it is on', () => {
  const stronger = changes({ kit: { scenario } }, ({ monsters }) => {
    monsters.find(({ id }) => id === boss.id).hp = 41;
  });
  expect(stronger.pageSizes()).toHaveLength(1);
  expect(stronger.text()).toContain('HP: 41');

  const { map } = lookup.scenarios.get(scenario);
  const walled = changes({ only: { kind: 'maps', id: map } }, ({ maps }) => {
    const { rows, legend } = maps.find(({ id }) => id === map);
    rows[0] = `?${rows[0].slice(1)}`;
    legend['?'] = ['pit'];
  });
  expect(walled.pageSizes()).toHaveLength(1);
  expect(walled.text()).toContain('Part 1 of');
});

test('nothing changed is said so', () => {
  expect(() => changes({ kit: { scenario } }, () => undefined)).toThrow('changed since “v1”');
});
