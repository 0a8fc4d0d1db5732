import { sumOf } from '#shared/kernel';
import { fromBase64 } from '../../files/base64';
import { FILE_LIMITS, TOO_MUCH_UNPACKED } from '../../limits';
import type { Cursor } from '../../reading/cursor';
import { quote } from '../../diagnostics';
import { fold } from '../../reading/spelling';
import { unpack } from '../../files/unpacking';
import { propertyOf } from './properties';

export interface Layer {
  type: string;
  name: string;
  place: Cursor;
  /** The layer and then the groups around it. */
  lineage: Cursor[];
  /** In pixels, with those of its groups. */
  offset: [x: number, y: number];
}

/** A rectangle of tile ids, in reading order and without their flags. */
export interface Chunk {
  x: number;
  y: number;
  width: number;
  ids: Uint32Array;
}

/** The top four bits of an id say how the tile is flipped and turned. */
export const WITHOUT_FLAGS = 0x0fffffff;
const LARGEST_ID = 0xffffffff;
const LARGEST_CHUNK_SIDE = 1024;

/** The layers from the bottom up, out of their groups. Hidden ones count: collisions often are. */
export function layersOf(parent: Cursor, outer?: Layer): Layer[] {
  return parent.list('layers').flatMap((place) => {
    if (propertyOf(place, 'ignore')?.flag()) return [];
    const [x, y] = outer?.offset ?? [0, 0];
    const layer: Layer = {
      type: fold(place.get('type').text()),
      name: place.word('name') || 'unnamed',
      place,
      lineage: [place, ...(outer?.lineage ?? [])],
      offset: [
        x + (place.find('offsetx')?.number() ?? 0),
        y + (place.find('offsety')?.number() ?? 0),
      ],
    };
    if (layer.type === 'group') return layersOf(place, layer);
    if (['tilelayer', 'objectgroup', 'imagelayer'].includes(layer.type)) return [layer];
    return place.fail(`there is no type of layer ${quote(place.word('type'))}`);
  });
}

function partsOf({ place }: Layer, map: Cursor): { part: Cursor; width: number; height: number }[] {
  const isChunked = place.find('chunks') || (map.find('infinite')?.flag() && !place.find('data'));
  return (isChunked ? place.list('chunks') : [place]).map((part) => {
    const side = (key: string): number =>
      (part.find(key) ?? map.get(key)).whole(0, LARGEST_CHUNK_SIDE);
    return { part, width: side('width'), height: side('height') };
  });
}

/** Goes by the sizes that the layers state, before anything is unpacked. */
export function checkUnpackedSize(layers: readonly Layer[], map: Cursor): void {
  const parts = layers.flatMap((layer) => partsOf(layer, map));
  const bytes = sumOf(parts, ({ width, height }) => width * height * 4);
  if (bytes > FILE_LIMITS.unpackedBytes) map.fail(TOO_MUCH_UNPACKED);
}

export function chunksOf(layer: Layer, map: Cursor): Chunk[] {
  return partsOf(layer, map).map(({ part, width, height }) => {
    const data = part.find('data') ?? part.fail(`layer ${quote(layer.name)} has no \`data\``);
    const fail = (cause: string): never => data.fail(`layer ${quote(layer.name)} ${cause}`);
    const wanted = `${width} by ${height} needs ${width * height}`;
    const ids = decode(data, layer.place, width * height, fail);
    if (ids.length !== width * height) fail(`has ${ids.length} tiles, and ${wanted}`);
    const corner = (key: string): number => part.find(key)?.whole() ?? 0;
    return { x: corner('x'), y: corner('y'), width, ids: ids.map((id) => id & WITHOUT_FLAGS) };
  });
}

function decode(
  data: Cursor,
  layer: Cursor,
  count: number,
  fail: (cause: string) => never,
): Uint32Array {
  const idOf = (text: string): number => {
    const id = text.trim() === '' ? NaN : Number(text);
    // Some tools write an id with flags as a negative number.
    const isId = Number.isInteger(id) && id >= -(2 ** 31) && id <= LARGEST_ID;
    return isId ? id : fail(`has ${quote(text.trim())} where a tile's number belongs`);
  };
  if (data.node.kind === 'list') {
    return Uint32Array.from(data.node.items, (item) =>
      idOf(item.kind === 'scalar' ? item.text : '…'),
    );
  }
  const encoding = fold(layer.word('encoding'));
  if (encoding === 'csv' || encoding === '') {
    const cells = data.text().split(/\s*,\s*|\s+/, count + 2);
    if (cells.at(-1) === '') cells.pop();
    return cells.length > count
      ? fail(`has more than its ${count} tiles`)
      : Uint32Array.from(cells, idOf);
  }
  if (encoding !== 'base64') fail(`has the unknown encoding ${quote(layer.word('encoding'))}`);
  const packed = fromBase64(data.text()) ?? fail('has data that is not base64');
  const bytes = unpacked(packed, fold(layer.word('compression')), count * 4, fail);
  if (bytes.length % 4 !== 0) fail('has damaged data; check its `compression`');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length / 4).map((_, at) => view.getUint32(at * 4, true));
}

function unpacked(
  packed: Uint8Array,
  compression: string,
  size: number,
  fail: (cause: string) => never,
): Uint8Array {
  if (compression === '') return packed;
  if (compression !== 'zlib' && compression !== 'gzip' && compression !== 'zstd') {
    return fail(`has the unknown compression ${quote(compression)}; use zlib, gzip or zstd`);
  }
  const bytes = unpack(packed, compression, size);
  if (bytes === 'too large') return fail(`unpacks to more than its ${size / 4} tiles`);
  return bytes === 'damaged' ? fail(`has damaged ${compression} data`) : bytes;
}
