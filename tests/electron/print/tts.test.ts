import { Resvg } from '@resvg/resvg-js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { printInto } from '#tests/support/printing';
import { content, lookup } from '#tests/support/battle';
import { Scratch } from '#tests/support/scratch';

const ADDRESS = 'https://example.org/game';
const scratch = new Scratch();
afterAll(() => scratch.remove());

function tableOf(order, pack) {
  const { files } = printInto(
    scratch,
    { formats: ['tts'], address: `${ADDRESS}/`, ...order },
    pack,
  );
  const bytesOf = (name) => Buffer.from(files.find((file) => file.name === name).bytes);
  const save = JSON.parse(
    bytesOf(files.find(({ name }) => name.endsWith('.json')).name).toString(),
  );
  const named = (name) => save.ObjectStates.find(({ Nickname }) => Nickname === name);
  const pictureAt = (address) => bytesOf(address.replace(`${ADDRESS}/`, ''));
  return { files, save, named, bytesOf, pictureAt };
}

const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

/** A picture at 40 by 56 pixels a cell, as a list of cells. */
function cellsOf(png, columns = 1, rows = 1) {
  const frame = `width="${40 * columns}" height="${56 * rows}"`;
  const image = `<image ${frame} preserveAspectRatio="none" href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${image}</svg>`;
  const { pixels } = new Resvg(svg, {
    background: '#fff',
    font: { loadSystemFonts: false },
  }).render();
  return Array.from({ length: columns * rows }, (_, slot) =>
    Array.from({ length: 40 * 56 }, (_, at) => {
      const x = (slot % columns) * 40 + (at % 40);
      const y = Math.floor(slot / columns) * 56 + Math.floor(at / 40);
      return pixels[4 * (y * 40 * columns + x)];
    }),
  );
}

const [{ name: hero, gear, ...build }] = content.heroes;
const PACK = {
  heroes: [{ ...build, name: hero, gear: { weapon: gear.weapon } }],
  maps: [
    {
      id: 'yard',
      name: 'Yard',
      rows: ['.....', '.....', '.....'],
      hero_spawns: [[0, 2]],
      monster_spawns: [[3, 0]],
    },
  ],
  monsters: [
    {
      id: 'ox',
      name: 'Ox',
      hp: 9,
      size: 2,
      facing: 'west',
      states: { gore: { damage: 1 } },
      phases: [
        { threshold: 100, beads: { red: 2, white: 1 } },
        { threshold: 50, beads: { blue: 4 } },
      ],
    },
  ],
  scenarios: [
    {
      id: 'duel',
      name: 'Duel',
      map: 'yard',
      monsters: [{ monster: 'ox' }],
      party: [content.heroes[0].id],
    },
  ],
};
let duel;
beforeAll(() => {
  duel = tableOf({ kit: { scenario: 'duel', players: 1 }, formats: ['tts'] }, PACK);
}, 120_000);

test('every address is a picture of the export, in RGB and at most 4,096 pixels a side', () => {
  const addresses = new Set(JSON.stringify(duel.save).match(/https:[^"]+/g));
  expect(addresses.size).toBe(duel.files.length - 1);
  for (const png of [...addresses].map(duel.pictureAt)) {
    expect(Math.max(...sizeOf(png))).toBeLessThanOrEqual(4096);
    expect(png[25]).toBe(2);
  }
  const ids = JSON.stringify(duel.save).match(/"GUID":"[0-9a-f]{6}"/g);
  expect(new Set(ids).size).toBe(JSON.stringify(duel.save).match(/"Transform"/g).length);
});

test('each bag holds its owner’s beads', () => {
  const beadsIn = (name) => {
    const beads = Map.groupBy(duel.named(name).ContainedObjects, ({ Nickname }) => Nickname);
    return Object.fromEntries(
      [...beads].map(([bead, { length }]) => [bead.split(' ')[0].toLowerCase(), length]),
    );
  };
  expect(beadsIn(`${hero}: beads`)).toEqual(lookup.rules.beads.bag);
  expect(beadsIn('Ox, phase 1: beads')).toEqual({ red: 2, white: 1 });
  expect(beadsIn('Ox, phase 2: beads')).toEqual({ blue: 4 });
});

test('tokens stand on their tiles, where the map’s points and the grid snap', () => {
  const { Transform: map, AttachedSnapPoints: points } = duel.named('Yard');
  const { xSize, PosOffset: corner, Snapping } = duel.save.Grid;
  const tileAt = (x, z) =>
    [x - corner.x, corner.z - z].map((length) => +(length / xSize).toFixed(3));
  const tileOf = ({ Transform }) => tileAt(Transform.posX, Transform.posZ);
  expect(Snapping).toBe(true);
  expect(2 * map.scaleX).toBe(5 * xSize);
  expect(tileOf(duel.named('Yard'))).toEqual([2.5, 1.5]);
  expect(tileOf(duel.named(hero))).toEqual([0.5, 2.5]);
  expect(tileOf(duel.named('Ox'))).toEqual([4, 1]);
  expect(duel.named('Ox').Transform.rotY).toBe(270);
  // The map is turned half way round, and its points with it.
  const snapped = points.map(({ Position: { x, z } }) =>
    tileAt(map.posX - x * map.scaleX, map.posZ - z * map.scaleZ),
  );
  expect(snapped).toEqual(
    Array.from({ length: 15 }, (_, at) => [(at % 5) + 0.5, Math.floor(at / 5) + 0.5]),
  );
});

test('each card’s id leads to the slot that shows it, front and back', () => {
  const only = content.weapons.slice(0, 5).map(({ id }) => ({ kind: 'weapons', id }));
  const { named, bytesOf, pictureAt } = tableOf({
    only,
    components: ['weapon-cards'],
    formats: ['tts', 'png'],
  });
  const { DeckIDs, ContainedObjects: cards, CustomDeck } = named('Weapon');
  expect(cards.map(({ Nickname }) => Nickname)).toEqual(
    content.weapons.slice(0, 5).map(({ name }) => name),
  );
  expect(DeckIDs).toEqual(cards.map(({ CardID }) => CardID));
  const [[key, sheet]] = Object.entries(CustomDeck);
  expect(sheet).toMatchObject({ NumHeight: 2, UniqueBack: true, BackIsHidden: true });
  for (const [address, suffix] of [
    [sheet.FaceURL, ''],
    [sheet.BackURL, ' back'],
  ]) {
    const cells = cellsOf(pictureAt(address), sheet.NumWidth, sheet.NumHeight);
    const found = cards.map(({ Nickname }) => {
      const [own] = cellsOf(bytesOf(`weapon-cards/${Nickname}${suffix}.png`));
      const gaps = cells.map((cell) =>
        cell.reduce((sum, grey, at) => sum + (grey - own[at]) ** 2, 0),
      );
      return 100 * key + gaps.indexOf(Math.min(...gaps));
    });
    expect(found).toEqual(DeckIDs);
  }
});
