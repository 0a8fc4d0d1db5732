import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { battleModel } from '#shared/games/battle/editing/model';
import { readPicture } from '#shared/content';
import { CLI_ENTRY, ROOT } from '#tests/support/build';
import { loadWithPacks } from '#tests/support/content';
import { RunningProcess } from '#tests/support/running-process';
import { Scratch } from '#tests/support/scratch';
import {
  box,
  CSV_LAYER,
  png,
  PROTOTYPE_ARENAS,
  PROTOTYPE_MONSTERS,
  ROWS,
  TILES_XML,
  tmj,
  tmx,
  uvtt,
} from '#tests/shared/content/map-fixtures';

const scratch = new Scratch();
afterAll(() => scratch.remove());

async function beadwheel(...args) {
  const options = { cwd: scratch.root, env: { ...process.env, BEADWHEEL_DATA: scratch.path('d') } };
  const run = new RunningProcess(process.execPath, [CLI_ENTRY, ...args], options);
  const status = await run.ended;
  expect(run.stderr).not.toMatch(/^\s+at /m);
  const json = args.includes('--json') ? JSON.parse(run.stdout) : undefined;
  return { status, json, stdout: run.stdout, stderr: run.stderr };
}

const asPack = (path) => loadWithPacks(battleModel, [scratch.path(path)]);

const picture = png(80, 70);
scratch.write('old.yaml', PROTOTYPE_MONSTERS + PROTOTYPE_ARENAS);
scratch.write(
  'maps/keep.tmx',
  tmx(CSV_LAYER, { tileset: '<tileset firstgid="1" source="..\\sets\\keep.tsx"/>' }),
);
scratch.write('sets/keep.tsx', `<tileset>${TILES_XML}</tileset>`);
scratch.write('hex.tmj', JSON.stringify(tmj([], { orientation: 'hexagonal' })));
scratch.write(
  'inn.dd2vtt',
  JSON.stringify(uvtt([8, 7], [box(2, 2, 6, 5)], { image: picture.toString('base64') })),
);

test('convert --json sums up the monsters and maps, and warns on standard error', async () => {
  const { status, json, stderr } = await beadwheel('convert', 'old.yaml', '--json');
  expect([status, json]).toMatchObject([
    0,
    {
      monsters: [{ id: 'bog-hag', name: 'Bog Hag', hp: 14, beads: 4, states: 4 }],
      maps: [{ id: 'old-quarry', name: 'Old Quarry', width: 5, height: 3 }],
    },
  ]);
  expect(json.problems).toHaveLength(3);
  expect(stderr).toContain('old.yaml:15:9: warning');
});

test('convert prints YAML that is a pack, and finds a tileset up a folder', async () => {
  const { stdout, stderr } = await beadwheel('convert', join('maps', 'keep.tmx'));
  scratch.write('keep.yaml', stdout);
  expect([stderr, asPack('keep.yaml').content.maps.at(-1).rows]).toEqual(['', ROWS]);
});

test.each(['one/inn.yaml', 'two/inn.json', 'inn.zip', 'folder', 'inn.tmj'])(
  '--out %s is a pack with its picture',
  async (out) => {
    expect(await beadwheel('convert', 'inn.dd2vtt', '--out', out)).toMatchObject({
      status: 0,
      stdout: `Wrote \`Inn\` to ${out}.\n`,
    });
    const { content, pictures, problems } = asPack(out);
    expect([content.maps.at(-1), problems]).toEqual([asPack('inn.dd2vtt').content.maps.at(-1), []]);
    expect(pictures.map(({ hash }) => hash)).toEqual([readPicture(picture).hash]);
  },
);

test('a refused file leaves --out as it was', async () => {
  scratch.write('kept.yaml', 'precious');
  const { status, json } = await beadwheel('convert', 'hex.tmj', '--out', 'kept.yaml', '--json');
  expect([status, json]).toMatchObject([
    1,
    { monsters: [], maps: [], problems: [{ message: expect.stringContaining('hexagonal') }] },
  ]);
  expect(readFileSync(scratch.path('kept.yaml'), 'utf8')).toBe('precious');
});

test('if one file cannot be written, none is', async () => {
  scratch.write('blocked/maps', 'a file where a folder is needed');
  const { status, stderr } = await beadwheel('convert', 'old.yaml', '--out', 'blocked');
  expect([status, stderr]).toEqual([1, expect.stringContaining('a file is in the way')]);
  expect(readdirSync(scratch.path('blocked/monsters'))).toEqual([]);
});

test('an unknown kind of --out is wrong usage', async () => {
  expect((await beadwheel('convert', 'old.yaml', '--out', 'x.png')).status).toBe(2);
  expect(existsSync(scratch.path('x.png'))).toBe(false);
});

test("validate and --pack take other programs' files as they are", async () => {
  expect(await beadwheel('validate', 'old.yaml', 'maps/keep.tmx', 'inn.dd2vtt')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Checked 3 files: 0 errors, 4 warnings'),
  });
  const { json } = await beadwheel(
    'list',
    'maps',
    '--pack',
    'old.yaml',
    '--pack',
    'maps/keep.tmx',
    '--json',
  );
  expect(json.slice(-2).map(({ id }) => id)).toEqual(['old-quarry', 'keep']);
});

test('schema prints the published schema', async () => {
  const published = readFileSync(join(ROOT, 'resources/schemas/situation.schema.json'), 'utf8');
  expect((await beadwheel('schema', 'situation')).stdout).toBe(published);
});
