import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { PrintQueue } from '#electron/print/print-queue';
import { printRequestSchema } from '#shared/print';
import { content } from '#tests/support/battle';
import { CLI_ENTRY, OUT } from '#tests/support/build';
import { fontFile, stripes } from '#tests/support/card-art';
import { scratchFolder } from '#tests/support/hosts';
import { Pdf } from '#tests/support/pdf';

function exporting(scratch, ...args) {
  const line = [
    CLI_ENTRY,
    'export',
    '--data',
    scratch.path('data'),
    '--out',
    scratch.path('out'),
    ...args,
  ];
  return spawnSync(process.execPath, line, { encoding: 'utf8' });
}

test('export writes what is asked for, with a pack’s content, and lists the files', () => {
  const scratch = scratchFolder();
  const pack = scratch.packArguments({
    'ring.yaml': 'items: [{ id: ring, name: Tin Ring, kind: accessory }]',
  });
  const options = [
    '--only',
    'items/ring',
    '--paper',
    'letter',
    '--format',
    'pdf,png,json',
    '--json',
  ];
  const { status, stdout } = exporting(scratch, 'battle', ...pack, ...options);
  expect(status).toBe(0);
  const { files } = JSON.parse(stdout);
  expect(files.map(({ kind }) => kind)).toEqual(['pdf', 'png', 'png', 'json']);
  const pdf = new Pdf(files[0].path);
  expect(pdf.pageSizes()[0]).toEqual([612, 792]);
  expect(pdf.text()).toContain('Tin Ring');
});

test('every --only counts, beside a component that needs no item', () => {
  const scratch = scratchFolder();
  const [first, second] = content.items;
  const only = [first, second].flatMap(({ id }) => ['--only', `items/${id}`]);
  const options = ['--components', 'item-cards,wheel', '--format', 'pdf', '--json'];
  const { files } = JSON.parse(exporting(scratch, 'battle', ...only, ...options).stdout);
  expect(files.map(({ component }) => component)).toEqual(['item-cards', 'wheel', 'set']);
  for (const { name } of [first, second]) expect(new Pdf(files[0].path).text()).toContain(name);
});

test.each([
  [['battle', '--kit', 'stone-guardain'], /stone-guardian/],
  [['battle', '--players', '2'], /need --kit/],
  [['battle', '--since', 'v9'], /no version/],
  [['batle'], /battle/],
  [['battle', '--format', 'pdf,doc'], /pdf, png, md, json/],
  [['battle', '--components', 'wheal'], /wheel/],
  [['kingdoms', '--style', 'midnite'], /midnight/],
])('export %j is wrong usage', (args, hint) => {
  const { status, stderr } = exporting(scratchFolder(), ...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(hint)]);
});

test('a style names its fonts and pictures by their files, and a broken one stops the export', () => {
  const scratch = scratchFolder();
  const [font, back] = [fontFile('900Black'), stripes(750, 1050, 'red', 'blue')];
  const style = 'styles: [{ id: own, name: Own, title_font: fonts/black.ttf, back: back.png }]';
  const exportWith = (fontBytes, backBytes) => {
    scratch.write('pack/fonts/black.ttf', fontBytes);
    scratch.write('pack/back.png', backBytes);
    const pack = ['--pack', scratch.write('pack/style.yaml', `game: kingdoms\n${style}`)];
    const only = ['--only', 'styles/own', '--components', 'artifact-cards', '--format', 'pdf'];
    return exporting(scratch, 'kingdoms', ...pack, ...only);
  };
  const { status, stderr } = exportWith(font.subarray(0, 900), back.subarray(0, 900));
  expect([status, existsSync(scratch.path('out'))]).toEqual([1, false]);
  expect(stderr).toMatch(/style\.yaml:2:\d+: error: `fonts\/black\.ttf` is damaged/);
  expect(stderr).toContain('the back picture of “Own”, `back.png`, is damaged');
  expect(exportWith(font, back)).toMatchObject({ status: 0, stderr: '' });
  const pdf = new Pdf(scratch.path('out/own artifact-cards.pdf'));
  expect(pdf.fonts().map(({ name }) => name)).toContainEqual(expect.stringContaining('Sans-Black'));
  expect(pdf.imageCount()).toBeGreaterThan(0);
});

test('if one file cannot be written, none is', () => {
  const scratch = scratchFolder();
  scratch.write('out/content.json/in-the-way', '');
  const { status, stderr } = exporting(scratch, 'battle', '--components', 'wheel');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/content\.json.*cannot be written/)]);
  expect(readdirSync(scratch.path('out'))).toEqual(['content.json']);
});

test.skipIf(process.platform === 'win32')('a file too large for the disk is said to be so', () => {
  const out = scratchFolder().path('out');
  const line = [
    CLI_ENTRY,
    'export',
    'battle',
    '--components',
    'wheel',
    '--out',
    out,
    '--data',
    out,
  ];
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, ...line];
  const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/wheel\.pdf.*larger than this disk/)]);
  expect(readdirSync(out)).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'a stopped export clears up, and the next one clears up after a killed one',
  async () => {
    const scratch = scratchFolder();
    const out = scratch.path('out');
    const leftBy = async (signal) => {
      const line = [CLI_ENTRY, 'export', 'battle', '--out', out, '--data', scratch.path('data')];
      const components = ['--components', 'wheel,monster-cards,monster-sheets,rulebook'];
      const child = spawn(process.execPath, [...line, ...components], { stdio: 'ignore' });
      await expect.poll(() => readdirSync(out), { timeout: 60_000 }).not.toEqual([]);
      child.kill(signal);
      await once(child, 'exit');
      return readdirSync(out);
    };
    expect(await leftBy('SIGINT')).toEqual([]);
    expect((await leftBy('SIGKILL'))[0]).toMatch(/\.partial$/);
    exporting(scratch, 'battle', '--components', 'wheel', '--format', 'pdf');
    expect(readdirSync(out)).toEqual(['wheel.pdf']);
  },
);

test('a cancelled job gives no files, and the next one runs', async () => {
  const queue = new PrintQueue(`${OUT}/main/print.worker.js`);
  onTestFinished(() => queue.close());
  const jobOf = (order) => ({
    order: printRequestSchema.parse({ game: 'battle', ...order }),
    content,
    pictures: [],
  });
  const [first, second] = [
    queue.start(jobOf({})),
    queue.start(jobOf({ components: ['wheel'] }), true),
  ];
  first.cancel();
  await expect(first.ended).rejects.toThrow('cancelled');
  expect((await second.ended).files.map(({ name }) => name)).toEqual(['print-and-play.zip']);
});
