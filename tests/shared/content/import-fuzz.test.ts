import { expect, test } from 'vitest';
import { hasErrors, writePackYaml, writePackZip } from '#shared/content';
import { Random } from '#shared/kernel';
import { writeTiledMap } from '#shared/games/battle/import/maps/tiled-export';
import { battleModel } from '#shared/games/battle/editing/model';
import { CELLAR, check, shipped } from './fixtures';
import {
  box,
  convert,
  CSV_LAYER,
  door,
  IDS,
  objects,
  packed,
  png,
  properties,
  PROTOTYPE_ARENAS,
  PROTOTYPE_MONSTERS,
  SPAWNS,
  tiles,
  tmj,
  tmx,
  uvtt,
  xmlLayer,
} from './map-fixtures';

const cellar = check(CELLAR).pack;
const shapes = objects([
  { type: 'pit', x: 1, y: 30, rotation: 10, polygon: box(0, 0, 20, 12) },
  { type: 'chest', gid: 30, x: 16, y: 32, width: 16, height: 16, ...properties({ gold: 3 }) },
]);
const chunks = [{ x: -4, y: 0, width: 4, height: 3, data: packed(IDS, 'zstd') }];
const compressed = xmlLayer(
  `<data encoding="base64" compression="gzip">${packed(IDS, 'gzip')}</data>`,
);
const SEEDS = {
  'a.tmx': tmx(
    `<group>${CSV_LAYER}${compressed}</group><objectgroup><object class="ice" x="2" y="2"><polyline points="0,0 9,30"/></object></objectgroup>`,
  ),
  'b.tmj': tmj([
    tiles(IDS),
    shapes,
    SPAWNS,
    { type: 'imagelayer', image: `data:;base64,${png(2, 2).toString('base64')}` },
  ]),
  'c.json': tmj([{ type: 'tilelayer', encoding: 'base64', compression: 'zstd', chunks }], {
    infinite: true,
  }),
  'd.tmj': JSON.parse(Buffer.from(writeTiledMap(cellar.maps[0], shipped.terrain)).toString()),
  'e.dd2vtt': uvtt([7, 6], [box(1, 1, 5.5, 4)], {
    portals: [door([1, 2], [1, 3])],
    image: png(7, 6).toString('base64'),
  }),
  'f.yaml': PROTOTYPE_ARENAS,
  'g.yaml': PROTOTYPE_MONSTERS,
  'h.zip': writePackZip(cellar, [], battleModel),
};
const STRANGERS = [
  null,
  true,
  '',
  'x',
  '__proto__',
  '[',
  -1,
  0,
  0.5,
  1,
  257,
  1e9,
  -1e9,
  1e300,
  [],
  {},
  [[]],
  [null],
  { x: 1 },
];

const pick = (random, items) => items[random.below(items.length)];

function damageData(data, random) {
  const copy = structuredClone(data);
  const slots = [];
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      slots.push([holder, key]);
      if (value && typeof value === 'object') visit(value);
    }
  };
  visit(copy);
  for (let count = 1 + random.below(3); count > 0; count--) {
    const [holder, key] = pick(random, slots);
    holder[key] = structuredClone(pick(random, [...STRANGERS, undefined]));
  }
  return copy;
}

function damageWords(text, random) {
  const parts = text.split(/([\w.]+)/);
  for (let count = 1 + random.below(3); count > 0; count--) {
    const word = () => 1 + 2 * random.below(parts.length >> 1);
    parts[word()] = random.below(2) ? parts[word()] : String(pick(random, STRANGERS));
  }
  return parts.join('');
}

function damageBytes(seed, random) {
  const bytes = Buffer.from(seed);
  if (random.below(5) === 0) return bytes.subarray(0, random.below(bytes.length));
  for (let count = 1 + random.below(3); count > 0; count--)
    bytes[random.below(bytes.length)] = pick(random, [0, 255, random.below(256)]);
  return bytes;
}

function damage(seed, random) {
  if (seed instanceof Uint8Array) return damageBytes(seed, random);
  const isText = typeof seed === 'string';
  if (random.below(4) === 0) return damageBytes(isText ? seed : JSON.stringify(seed), random);
  return isText ? damageWords(seed, random) : damageData(seed, random);
}

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);

test.each(Object.entries(SEEDS))(
  'a damaged %s gives sound content or clear errors',
  (name, seed) => {
    expect(convert({ [name]: seed }).errors).toEqual([]);
    const random = new Random(17);
    const outcomes = new Set();
    for (let run = 0; run < RUNS; run++) {
      const { pack, kept, problems } = convert({ [name]: damage(seed, random) });
      outcomes.add(hasErrors(problems));
      for (const { file, line, column, message } of problems) {
        expect([file.startsWith(name), line >= 1, column >= 1]).toEqual([true, true, true]);
        expect(message).toMatch(/^.{10,600}$/s);
        expect(message.replace(/`[^`]*`/g, '')).not.toMatch(
          /\bundefined\b|NaN|Infinity|TypeError|RangeError/,
        );
      }
      if (hasErrors(problems)) expect(kept).toEqual({});
      else expect(convert({ 'again.yaml': writePackYaml(kept, battleModel) }).pack).toEqual(pack);
    }
    expect(outcomes.size).toBe(2);
  },
);
