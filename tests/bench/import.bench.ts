import { deflateSync } from 'node:zlib';
import { convertFiles } from '#shared/content';
import { content } from '#tests/support/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import type { Measurement } from './report';
import { timeInTurns } from './timing';

/** Exactly ten times the tiles, near the largest map that there can be. */
const [SMALL, LARGE] = [
  [80, 80],
  [250, 256],
];
const CLASSES = ['floor', 'wall', 'water', 'pit'];

const idsOf = (count) =>
  Array.from({ length: count }, (_, at) => 1 + Math.max(0, ((at * 7919) % 13) - 9));
const grid = (width, height) => ({ width, height, tilewidth: 16, tileheight: 16 });

function tiledJson(width, height) {
  const tilesets = [{ firstgid: 1, tiles: CLASSES.map((type, id) => ({ id, type })) }];
  const layers = [{ type: 'tilelayer', width, height, data: idsOf(width * height) }];
  return JSON.stringify({ ...grid(width, height), tilesets, layers });
}

function tiledXml(width, height) {
  const head = Object.entries(grid(width, height)).map(([key, value]) => `${key}="${value}"`);
  const tiles = CLASSES.map((type, id) => `<tile id="${id}" type="${type}"/>`);
  const data = deflateSync(Uint32Array.from(idsOf(width * height))).toString('base64');
  return `<map ${head.join(' ')}><tileset firstgid="1">${tiles.join('')}</tileset>
    <layer><data encoding="base64" compression="zlib">${data}</data></layer></map>`;
}

/** A room with a door in every square of ten by eight. */
function universalVtt(width, height) {
  const [line_of_sight, portals] = [[], []];
  for (let left = 0; left < width; left += 10) {
    for (let top = 0; top < height; top += 8) {
      const line = (...points) => points.map(([x, y]) => ({ x: left + x, y: top + y }));
      line_of_sight.push(line([2, 4], [2, 6], [8.3, 6], [8.3, 2], [2, 2], [2, 3]));
      portals.push({ bounds: line([2, 3], [2, 4]) });
    }
  }
  return JSON.stringify({
    resolution: { map_size: { x: width, y: height } },
    line_of_sight,
    portals,
  });
}

export function measure(): Measurement[] {
  const formats = { 'map.tmj': tiledJson, 'map.tmx': tiledXml, 'map.dd2vtt': universalVtt };
  return Object.entries(formats).map(([name, write]) => {
    const imports = [SMALL, LARGE].map(([width, height]) => {
      const files = [{ name, bytes: Buffer.from(write(width, height)) }];
      return () => {
        const { pack, problems } = convertFiles(files, () => content, { formats: [battleModel] });
        if (pack.maps[0]?.rows.length !== height) throw new Error(JSON.stringify(problems));
      };
    });
    const [small, large] = timeInTurns(imports, { rounds: 7 });
    return {
      name: `Importing ten times the tiles from ${name}`,
      value: large / small,
      unit: '×',
      atMost: 12,
      detail: `${small.toFixed(1)} ms for 6,400 tiles, ${large.toFixed(1)} ms for 64,000`,
    };
  });
}
