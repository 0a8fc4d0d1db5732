import { decodeText } from '../files/encoding';
import { describeOversize, FILE_LIMITS } from '../limits';
import type { NamedBytes } from '../files/named-bytes';
import { formatByName, type MapFormat } from '../files/pack-paths';
import { placer, unreadable, type Source } from '../reading/source';
import { findEntry, type SourceNode } from '../reading/source-node';
import { fold } from '../reading/spelling';
import { parseTiledXml } from './xml-tree';
import { ParseError } from '../reading/yaml-tree';
import { parseJsonTree } from '../reading/json-tree';

export interface MapSource extends Source {
  format: MapFormat;
}

const MAP_XML = /<(?:map|tileset|template)[\s>]/i;
const MAP_JSON = /"(?:tile_?width|map_?size|line_?of_?sight)\s*"\s*:|"type"\s*:\s*"template"/i;

/** Parses a file of Tiled or Universal VTT, told by what it holds. Null for any other file. */
export function readMapSource({ name, bytes }: NamedBytes): MapSource | null {
  const named = formatByName(name);
  const refuse = (reason: string): MapSource | null =>
    named ? { ...unreadable(name, reason), format: named } : null;
  if (bytes.length > FILE_LIMITS.unpackedBytes) {
    return refuse(describeOversize(bytes.length, FILE_LIMITS.unpackedBytes));
  }
  const decoded = decodeText(bytes, 'a map');
  if ('reason' in decoded) return refuse(decoded.reason);
  const text = /^\s*```/.test(decoded.text)
    ? decoded.text.replace(/^```\w* *$/gm, '')
    : decoded.text;
  if (text.trim() === '') return refuse('the file is empty');
  const isXml = /^\s*</.test(text);
  const looksLikeMap = isXml ? MAP_XML.test(text) : /^\s*[{[/]/.test(text) && MAP_JSON.test(text);
  if (!named && !looksLikeMap) return null;
  const place = placer(name, text, text);
  try {
    const root = unwrapped(isXml ? parseTiledXml(text) : parseJsonTree(text));
    const format = formatOf(root) ?? named;
    return format ? { file: name, root, problems: [], place, format } : null;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const problem = place({ severity: 'error', offset: error.offset, message: error.message });
    return { file: name, root: null, problems: [problem], place, format: named ?? 'tiled' };
  }
}

function unwrapped(root: SourceNode): SourceNode {
  return (root.kind === 'list' && root.items.length === 1 && root.items[0]) || root;
}

function formatOf(root: SourceNode): MapFormat | undefined {
  const has = (key: string): boolean => findEntry(root, key) !== undefined;
  const type = findEntry(root, 'type')?.value;
  const word = type?.kind === 'scalar' ? fold(type.text) : '';
  if (has('resolution') || has('line_of_sight')) return 'uvtt';
  if (word === 'map' || has('orientation') || has('layers')) return 'tiled';
  return word === 'tileset' || word === 'template' || has('tilewidth') ? 'part' : undefined;
}
