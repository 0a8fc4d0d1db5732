import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { models } from '#electron/host/catalog';
import { convertFiles, encodeText } from '#shared/content';
import { changedKeys, listOf } from '#shared/content/editing';
import { cellAt, sheetOf } from '#shared/content/sheets/cells';
import { columnAt, columnsOf, keysUsed, partsOf } from '#shared/content/sheets/columns';
import { openSheets, writeSheet } from '#shared/content/sheets/sheet-files';
import { asPackFile } from '#shared/content/sheets/sheet-source';
import { arithmeticOf, calculated, readTyped, rowFilter } from '#shared/content/sheets/table-edits';
import { shippedContent } from '#tests/support/content';

const contentOf = (game) => shippedContent(models.find((model) => model.game === game));
const battle = models.find(({ game }) => game === 'battle');
const weaponSchema = battle.kinds.weapons.schema;
const dagger = contentOf('battle').weapons.find(({ id }) => id === 'dagger');

async function read(name, data, current = contentOf, formats = models) {
  const file = { name, bytes: typeof data === 'string' ? encodeText(data) : data };
  return convertFiles([asPackFile(file, await openSheets(file))], current, { formats });
}

const workbook = (name, rows, cells) => writeXlsx({ sheets: [{ name, rows, cells }] });

describe.each(models)('every kind of $game', (model) => {
  const kinds = Object.entries(model.kinds).map(([kind, { schema }]) => {
    return { kind, schema, items: listOf(shippedContent(model), kind) };
  });

  // Several games have the same card styles. The game on screen, or `--game`, comes first.
  const formatsFor = (kind) =>
    kind === 'styles' ? [model, ...models.filter((other) => other !== model)] : models;

  test.each(['csv', 'xlsx'])('comes back unchanged from %s', async (form) => {
    for (const { kind, schema, items } of kinds.filter(({ items }) => items.length > 0)) {
      const bytes = await writeSheet(form, kind, sheetOf(schema, items));
      const { game, pack, problems } = await read(
        `${kind}.${form}`,
        bytes,
        contentOf,
        formatsFor(kind),
      );
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect({ game, [kind]: pack[kind] }).toEqual({ game: model.game, [kind]: items });
    }
  });

  test('has cells whose text means their value', () => {
    for (const { schema, items } of kinds) {
      for (const column of columnsOf(schema, keysUsed(schema, items))) {
        for (const item of items.slice(0, 8)) {
          const cell = cellAt({ item, path: [] }, column);
          if (cell === null || cell === '') continue;
          const value = column.path.reduce((holder, key) => holder[key], item);
          const typed = readTyped(String(cell), column).value;
          expect(column.schema.parse(typed), column.key).toEqual(value);
        }
      }
    }
  });
});

describe('a row with a known id changes only the columns given', () => {
  test.each([
    ['clean', 'id,price,attack.power\ndagger,1000,5\n'],
    ['semicolons and a mark', '\ufeffid;price;attack.power\r\ndagger;1.000;5,0\r\n'],
    [
      'a title and empty rows',
      'My weapons, v2\n\n ID ,Price,Attack Power\n,,\nDagger,"1,000",5 \n,,',
    ],
    ['tabs and empty cells', 'id\tname\tprice\tattack.power\ndagger\t\t1 000\t5\n'],
    ['a name for the id', 'name,price,attack.power\nDagger,1000,5\n'],
  ])('%s', async (_form, text) => {
    const { pack, problems } = await read('Untitled.csv', text);
    expect(problems).toEqual([]);
    expect(pack.weapons).toEqual([
      { ...dagger, price: 1000, attack: { ...dagger.attack, power: 5 } },
    ]);
  });

  test('“(none)” removes a value', async () => {
    const { pack } = await read('weapons.csv', 'id,price\ndagger,(none)');
    expect(changedKeys(dagger, pack.weapons[0])).toEqual([{ key: 'price', from: dagger.price }]);
  });

  test('a sheet of states changes states', async () => {
    const monsters = contentOf('battle').monsters.slice(0, 2);
    const { schema } = battle.kinds.monsters;
    const rows = sheetOf(schema, monsters, partsOf(schema)[0]);
    rows[2][rows[0].indexOf('guard')] = 7;
    const { pack } = await read('sheet.xlsx', await writeSheet('xlsx', 'Sheet1', rows));
    const changes = pack.monsters.map((monster, at) => changedKeys(monsters[at], monster));
    expect(changes).toMatchObject([[{ key: `states.${rows[2][1]}.guard`, to: 7 }], []]);
  });
});

test.each(['csv', 'xlsx'])('text stays text in %s', async (form) => {
  const texts = [
    '007',
    '1-2',
    '=1+1',
    "'=x",
    '-x',
    '@a',
    'mar-1',
    'true',
    '1e5',
    'a;"b"',
    '_x0041_',
  ];
  const items = texts.map((text, at) => ({ ...dagger, id: at < 2 ? text : `w${at}`, name: text }));
  const bytes = await writeSheet(form, 'weapons', sheetOf(weaponSchema, items));
  expect((await read(`weapons.${form}`, bytes)).pack.weapons).toEqual(items);
  if (form === 'csv') expect(new TextDecoder().decode(bytes)).toMatch(/^'007,'007,.*,'=1\+1,/ms);
});

describe('a bad cell is quoted and placed, and nothing is imported', () => {
  test.each([
    ['Title\nid,price\nmaul,1\n\ndagger,lots', 5, 2, /^cell B5: .*`price`.*`lots`/],
    ['id,description,price\nmaul,"a\nb",1\ndagger,x,2.5', 3, 3, /whole number, but is `2.5`/],
    ['id,price\ndagger,1.000', 2, 2, /`1.000` may mean 1 or 1000/],
    ['id,price\ndagger,1,000', 2, 3, /`000` is under no header/],
    ['id,actions\ndagger,"flurry, nope"', 2, 2, /nope/],
    ['id,price\ndagger,1\ndagger,2', 3, 1, /already in row 2/],
    ['id,price,Price\ndagger,1,2', 1, 3, /already a column/],
    ['id,price\n,1', 2, 1, /no id/],
    ['id,name\ndagger,"Open', 1, 1, /row 2 opens a quotation mark/],
    ['price\n1', 1, 1, /needs a cell `id`/],
  ])('%j', async (text, line, column, message) => {
    const { pack, problems } = await read('weapons.csv', text);
    expect(problems).toMatchObject([{ severity: 'error', line, column }]);
    expect(problems[0].message).toMatch(message);
    expect(listOf(pack, 'weapons')).toEqual([]);
  });

  test.each([
    [{ value: new Date('2026-01-02'), style: { numFmt: 'd-mmm' } }, /`2026-01-02` is a date/],
    [{ value: '#REF!', type: 'error' }, /`#REF!`/],
    [{ value: 0.5, style: { numFmt: '0%' } }, /`50%`/],
    [{ formula: 'A1*2' }, /`=A1\*2` is a formula without a result/],
  ])('in a workbook: %j', async (cell, message) => {
    const rows = [
      ['id', 'price'],
      ['dagger', null],
    ];
    const { problems } = await read(
      'a.xlsx',
      await workbook('Weapons', rows, new Map([['1,1', cell]])),
    );
    expect(problems).toMatchObject([{ line: 2, column: 2 }]);
    expect(problems[0].message).toMatch(/^sheet `Weapons`, cell B2: /);
    expect(problems[0].message).toMatch(message);
  });

  test('an id that has lost its zeros', async () => {
    const current = (game) => ({ ...contentOf(game), weapons: [{ ...dagger, id: '007' }] });
    const { problems } = await read('weapons.csv', 'id,price\n7,1', current);
    expect(problems[0].message).toMatch(/may be `007`/);
  });
});

test('a sheet past a limit is refused', async () => {
  const far = new Map([['30000,0', { value: 'dagger' }]]);
  for (const [name, data, message] of [
    ['a.csv', `id\n${'a\n'.repeat(20_001)}`, /20,000 rows/],
    ['a.xlsx', await workbook('a', [['id']], far), /20,000 rows/],
    ['a.csv', new Uint8Array(10 * 2 ** 20 + 1), /limit is 10 MB/],
  ]) {
    expect((await read(name, data)).problems[0].message).toMatch(message);
  }
});

describe('in the table', () => {
  const row = { item: { ...dagger, price: 55 }, path: [] };
  const price = columnAt(weaponSchema, 'price');

  test.each(Object.entries({ '+10%': 61, '-10%': 50, '+5': 60, '-=5': 50, '*1.5': 83, '/2': 28 }))(
    '%s makes %d of 55',
    (text, result) => expect(calculated(row, price, arithmeticOf(text))).toBe(String(result)),
  );

  test.each(['-5', '5', '/0', '+5 swords', '+1,000'])('%s is no arithmetic', (text) => {
    expect(arithmeticOf(text)).toBeNull();
  });

  test('a filter takes words and comparisons', () => {
    const columns = columnsOf(weaponSchema, keysUsed(weaponSchema, [dagger]));
    const passes = (query) => rowFilter(query, columns)(row);
    expect(['DAG light', 'price >= 55', 'power<9 family=light'].map(passes)).not.toContain(false);
    expect(['dag heavy', 'price > 55', 'family != light'].map(passes)).not.toContain(true);
  });
});
