import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  resolveClashes,
  blankItem,
  checkItems,
  compose,
  isError,
  itemsOf,
} from '#shared/content/editing';
import { adventureModel } from '#shared/games/adventure/editing/model';
import { withStat } from '#shared/games/companion/editing/levels';
import { companionModel } from '#shared/games/companion/editing/model';
import { withCorner } from '#shared/games/companion/regions';
import { defineModel } from '#shared/content/editing/define-model';
import {
  convertFiles,
  encodeText,
  formatDiagnostic,
  writePackYaml,
  writePackZip,
  writeYaml,
} from '#shared/content';
import { readContent, shippedAssembly, shippedContent } from '#tests/support/content';
import { findModel, models } from '#electron/host/catalog';

const contentOf = (game) => shippedContent(findModel(game));
const convert = (name, body, formats = models) =>
  convertFiles([{ name, bytes: typeof body === 'string' ? encodeText(body) : body }], contentOf, {
    formats,
  });
const byId = (model, content) =>
  Object.fromEntries(
    itemsOf(model, content).map(({ kind, value }) => [`${kind}/${value.id}`, value]),
  );

const telling = { companion: 'monsters', kingdoms: 'creatures', adventure: 'monsters' };

describe.each(models.slice(1).map((model) => [model.game, model]))('%s', (game, model) => {
  const content = shippedContent(model);

  test('ships without a warning, and reads back from a zip', () => {
    expect(shippedAssembly(model).problems).toEqual([]);
    const again = convert('pack.zip', writePackZip(content, [], model));
    expect([again.game, again.problems]).toEqual([game, []]);
    expect(byId(model, again.pack)).toEqual(byId(model, content));
  });

  test('what New makes of each kind has no errors', () => {
    for (const kind of Object.keys(model.kinds)) {
      const value = blankItem(model, kind, content, { id: 'novel', name: 'Novel' });
      expect(checkItems(model, content, [{ kind, value }]).flat().filter(isError), kind).toEqual(
        [],
      );
    }
  });

  test('a bare item that names no game is told by its keys', () => {
    const text = writeYaml(content[telling[game]][0], model.kinds[telling[game]].schema);
    expect(convert('a.yaml', text).game).toBe(game);
  });
});

describe('which game a file is for', () => {
  const BARE = 'classes:\n  - { id: mute, name: Mute }';

  test('one that could be any game’s is the battle’s, unless it says otherwise', () => {
    expect(convert('a.yaml', BARE).game).toBe('battle');
    expect(convert('a.yaml', `Game: Companion\n${BARE}`).problems.map(formatDiagnostic)).toEqual([
      'a.yaml:3:5: error: class `Mute`: `health` is missing; it must be a list',
    ]);
  });

  test('an unknown game is an error', () => {
    expect(convert('a.yaml', `game: kingdom\n${BARE}`).problems.map(formatDiagnostic)).toEqual([
      expect.stringMatching(/^a\.yaml:1:7: error: `game` must be .* did you mean `kingdoms`\?$/),
    ]);
  });

  test('a conversion takes one game, and says what it left out', () => {
    const goals = writePackYaml({ goals: [{ id: 'dry', name: 'Dry' }] }, companionModel);
    const files = [
      ['a.yaml', BARE],
      ['b.yaml', goals],
    ].map(([name, text]) => ({ name, bytes: encodeText(text) }));
    const { pack, problems } = convertFiles(files, contentOf, { formats: models });
    expect(pack.classes).toHaveLength(1);
    expect(problems).toMatchObject([{ file: 'b.yaml', severity: 'warning' }]);
  });
});

describe('faults', () => {
  const monster = (deck, health, more = '') =>
    `monsters:\n  - id: newt\n    name: Newt\n    deck: ${deck}\n    normal: { health: ${health} }\n${more}`;
  const said = (text) =>
    readContent(companionModel, { 'newt.yaml': text }).problems.map(formatDiagnostic);

  test('a broken reference and a bad formula are found together, each with its place', () => {
    expect(said(monster('swarn', '3xQ'))).toEqual([
      'newt.yaml:4:11: error: Newt: no ability deck `swarn`; did you mean `swarm`?',
      expect.stringMatching(
        /^newt\.yaml:5:23: error: monster `Newt`: `normal.health` cannot be `3xQ`: .*`Q`/,
      ),
    ]);
  });

  test('a loosely written reference takes the spelling of its id', () => {
    const { content, problems } = readContent(companionModel, { 'newt.yaml': monster('SWARM', 3) });
    expect([problems, content.monsters.at(-1).deck]).toEqual([[], 'swarm']);
  });

  test('what only the game can see is placed too', () => {
    expect(said(monster('swarm', 3, '    levels:\n      - level: 2\n      - level: 2'))).toEqual([
      'newt.yaml:8:16: error: Newt: level 2 is listed twice',
    ]);
  });

  test('a long JSON file gets the same places, and a repeated key is still noticed', () => {
    const text = JSON.stringify({ stories: shippedContent(adventureModel).stories }, null, 2);
    const line = text.split('\n').findIndex((each) => each.includes('"ruleset"')) + 1;
    const read = (changed) => readContent(adventureModel, { 's.json': changed }).problems;
    expect(text.length).toBeGreaterThan(32_000);
    expect(read(text.replace('"ruleset": "', '"ruleset": "un'))).toMatchObject([
      { line, column: 18 },
    ]);
    expect(
      read(text.replace('"ruleset":', '"party": [], "ruleset":')).map(formatDiagnostic).join(),
    ).toMatch(/`party`.*twice/);
  });

  test('an item whose deck is gone is set aside, with the scenario that needs it', () => {
    const own = [
      {
        kind: 'monsters',
        value: { id: 'newt', name: 'Newt', deck: 'gone', normal: { health: 3 } },
      },
      {
        kind: 'scenarios',
        value: {
          id: 'pond',
          name: 'Pond',
          rooms: [{ name: 'Bank', monsters: [{ monster: 'newt' }] }],
        },
      },
    ];
    const { setAside } = compose(companionModel, shippedContent(companionModel), own);
    expect([...setAside.keys()]).toEqual(['monsters/newt', 'scenarios/pond']);
  });
});

test('Keep both follows a reference that is a key', () => {
  const card = z.object({
    id: z.string(),
    name: z.string(),
    cost: z.record(z.string().meta({ refersTo: 'cards' }), z.int()).default({}),
  });
  const model = defineModel({
    game: 'cards',
    schema: z.object({ cards: z.array(card) }),
    nouns: { cards: 'card' },
    blank: () => ({}),
  });
  const item = (id, name, cost = {}) => ({ kind: 'cards', value: { id, name, cost } });
  const { items } = resolveClashes(
    model,
    [item('ore', 'Ore')],
    [item('ore', 'Red ore'), item('axe', 'Axe', { ore: 2 })],
    { 'cards/ore': 'both' },
  );
  expect(items).toEqual([item('ore-2', 'Red ore'), item('axe', 'Axe', { 'ore-2': 2 })]);
});

describe('the companion’s editors', () => {
  test('a level has a row for just as long as it has a number of its own', () => {
    const plain = { normal: { health: 3 }, elite: {}, levels: [] };
    const high = withStat(plain, { level: 5, rank: 'elite' }, 'move', 4);
    const both = withStat(high, { level: 2, rank: 'normal' }, 'health', '2xC');
    expect(both.levels).toEqual([
      { level: 2, normal: { health: '2xC' }, elite: {} },
      { level: 5, normal: {}, elite: { move: 4 } },
    ]);
    expect(withStat(both, { level: 2, rank: 'normal' }, 'health', undefined)).toEqual(high);
  });

  test('a rectangle that gains a corner keeps its shape', () => {
    expect(
      withCorner(
        [
          [10, 10],
          [30, 50],
        ],
        3,
      ),
    ).toEqual([
      [10, 10],
      [30, 10],
      [30, 50],
      [10, 50],
      [10, 30],
    ]);
  });
});
