import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import Vips from 'wasm-vips';
import { expect, test } from 'vitest';
import { readPicture } from '#shared/content';
import { CLI_ENTRY } from '#tests/support/build';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { monsterWith, printInto } from '#tests/support/printing';
import { uvtt } from '#tests/shared/content/map-fixtures';

const vips = await Vips({ dynamicLibraries: [] });
const RED = [200, 40, 60];
const BLUE = [60, 110, 170];
const filled = (colour) =>
  vips.Image.black(64, 16).add(colour).cast('uchar').copy({ interpretation: 'srgb' });
/** Wider than high, red above blue. */
const flag = filled(RED).join(filled(BLUE), 'vertical');
const sideways = flag.rot270().copy();
sideways.setInt('orientation', 6);
const inProfile = (name) => flag.iccTransform(name, { input_profile: 'srgb' });
const FORMS = {
  'a WebP': flag.writeToBuffer('.webp'),
  'a CMYK JPEG': inProfile('cmyk').writeToBuffer('.jpg'),
  'a Display P3 PNG': inProfile('p3').writeToBuffer('.png'),
  'a phone’s sideways JPEG': sideways.writeToBuffer('.jpg'),
};
const noise = vips.Image.gaussnoise(200, 200, { seed: 1 }).cast('uchar');
const cutShort = (type) => {
  const whole = noise.writeToBuffer(`.${type}`);
  return whole.slice(0, whole.length * 0.7);
};

const fileOf = (bytes) => ({ name: 'flag', base64: Buffer.from(bytes).toString('base64') });
const showing = (bytes) => monsterWith(3, { icon: `picture:${readPicture(bytes).hash}` });

/** The rows of the middle column that have this colour. */
function rowsIn(image, colour) {
  const column = image.crop(image.width >> 1, 0, 1, image.height).writeToMemory();
  return Array.from({ length: image.height }, (_, y) => y).filter((y) =>
    colour.every((value, band) => Math.abs(column[y * image.bands + band] - value) < 12),
  );
}

function expectFlagIn(bytes) {
  const image = vips.Image.newFromBuffer(bytes);
  const [red, blue] = [rowsIn(image, RED), rowsIn(image, BLUE)];
  expect(Math.min(red.length, blue.length)).toBeGreaterThan(10);
  expect(red[5]).toBeLessThan(blue[5]);
}

test.each(Object.entries(FORMS))(
  '%s comes in upright and in sRGB, and prints so if it was stored as it is',
  async (_form, bytes) => {
    const host = await testHost();
    const { hash } = await host.call('pictures.add', fileOf(bytes));
    const { mediaType, base64 } = await host.call('pictures.get', { hash });
    expect(mediaType).toMatch(/png|jpeg/);
    expectFlagIn(Buffer.from(base64, 'base64'));

    const only = { kind: 'monsters', id: 'subject' };
    const order = { only, components: ['monster-cards'], formats: ['png'] };
    const printed = printInto(scratchFolder(), order, { monsters: [showing(bytes)] }, [bytes]);
    expect(printed.warnings).toEqual([expect.stringMatching(/^“Test Subject” .* 29 dpi/)]);
    expectFlagIn(printed.files[0].bytes);
  },
);

test('a picture that is cut short is refused at once', async () => {
  const host = await testHost();
  for (const type of ['png', 'jpg', 'webp'])
    await expect(host.call('pictures.add', fileOf(cutShort(type)))).rejects.toThrow('cut short');
});

test('a pack’s items follow their decoded pictures, and the same pack adds nothing again', async () => {
  const host = await testHost();
  const add = (bytes) => {
    const items = [{ kind: 'monsters', value: showing(bytes) }];
    return host.call('library.add', {
      game: 'battle',
      items,
      pictures: [fileOf(bytes)],
      choices: {},
    });
  };
  expect((await add(cutShort('png'))).reasons).toEqual([expect.stringContaining('“Test Subject”')]);
  expect((await add(FORMS['a WebP'])).added).toHaveLength(1);
  expect((await add(FORMS['a WebP'])).added).toEqual([]);
  const { saved } = await host.call('library.open', {
    game: 'battle',
    kind: 'monsters',
    id: 'subject',
  });
  const stored = await host.call('pictures.get', { hash: saved.icon.replace('picture:', '') });
  expect(stored.mediaType).toBe('image/png');
});

test('the command line decodes a map’s picture, and names the map of a damaged one', () => {
  const scratch = scratchFolder();
  const run = (command, bytes, ...more) => {
    const map = scratch.write(
      'inn.uvtt',
      JSON.stringify(uvtt([8, 4], [], { image: fileOf(bytes).base64 })),
    );
    const line = [CLI_ENTRY, command, map, '--data', scratch.path('data'), ...more];
    const { status, stdout, stderr } = spawnSync(process.execPath, line, { encoding: 'utf8' });
    return [status, stdout + stderr];
  };
  for (const command of ['validate', 'convert'])
    expect(run(command, cutShort('jpg'))).toEqual([1, expect.stringContaining('“Inn” is damaged')]);
  expect(run('convert', FORMS['a WebP'], '--out', scratch.path('out/'))[0]).toBe(0);
  expect(readdirSync(scratch.path('out/pictures'))).toEqual([expect.stringMatching(/\.png$/)]);
});
