import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FILE_LIMITS, TOO_DEEP, TOO_MANY_VALUES } from '../limits';
import { nodeOf, textNode, type MapNode, type SourceNode } from '../reading/source-node';
import { ParseError } from '../reading/yaml-tree';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const LISTED = ['tileset', 'object', 'tile', 'chunk'];

/** Reads a Tiled map, tileset or template in XML, and gives it the shape of Tiled's JSON. */
export function parseTiledXml(text: string): SourceNode {
  checkSize(text);
  try {
    // XML allows nothing before its declaration, and editors do put blank lines there.
    const lenient = text.replace(/^\s*<\?xml[^>]*>/i, (start) => start.replace(/[^\n]/g, ' '));
    const { root } = parseXml(lenient, { includeOffsets: true });
    if (!root) throw new ParseError('the file is empty', 0);
    return withEntry(convert(root, 0), 'type', textNode(nameOf(root), root.start));
  } catch (error) {
    if (error instanceof RangeError) throw new ParseError(TOO_DEEP, 0);
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0]?.slice(0, 100);
    throw new ParseError(`this is not valid XML: ${cause}`, error.pos);
  }
}

function checkSize(text: string): void {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > FILE_LIMITS.mapValues / 4) throw new ParseError(TOO_MANY_VALUES, at);
  }
}

function nameOf(element: XmlElement): string {
  return element.name.toLowerCase();
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function withEntry(node: MapNode, key: string, value: SourceNode): MapNode {
  node.entries.unshift({ key, offset: value.offset, value });
  return node;
}

function convert(element: XmlElement, depth: number): MapNode {
  const offset = element.start;
  if (depth > FILE_LIMITS.depth) throw new ParseError(TOO_DEEP, offset);
  const node = nodeOf(element.attributes, offset) as MapNode;
  const lists = new Map<string, SourceNode[]>();
  const append = (key: string, item: SourceNode): void => {
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  };
  for (const child of childrenOf(element)) {
    const name = nameOf(child);
    const layerType = LAYER_TYPES.get(name);
    const inner = convert(child, depth + 1);
    if (layerType) append('layers', withEntry(inner, 'type', textNode(layerType, child.start)));
    else if (LISTED.includes(name)) append(`${name}s`, inner);
    else if (name === 'property') append('properties', withContent(inner, 'value', child));
    else if (name === 'properties') for (const entry of inner.entries) node.entries.push(entry);
    else if (name === 'data')
      for (const entry of withCells(inner, child).entries) node.entries.push(entry);
    else if (name === 'image') {
      withEntry(node, 'image', imageOf(child));
      for (const side of ['width', 'height'])
        withEntry(node, `image${side}`, textNode(child.attributes[side] ?? '', child.start));
    } else if (name === 'polygon' || name === 'polyline') withEntry(node, name, pointsOf(child));
    else withEntry(node, name, nodeOf(true, child.start));
  }
  for (const [key, items] of lists) withEntry(node, key, { kind: 'list', offset, items });
  return nameOf(element) === 'chunk' ? withCells(node, element) : node;
}

/** A property of several lines has them as its content. */
function withContent(node: MapNode, key: string, element: XmlElement): MapNode {
  const isText = childrenOf(element).length === 0 && element.text.trim() !== '';
  return isText ? withEntry(node, key, textNode(element.text, element.start)) : node;
}

function withCells(node: MapNode, element: XmlElement): MapNode {
  const tiles = childrenOf(element).filter((child) => nameOf(child) === 'tile');
  if (tiles.length === 0) return withContent(node, 'data', element);
  const items = tiles.map((tile) => textNode(tile.attributes.gid ?? '0', tile.start));
  return withEntry(node, 'data', { kind: 'list', offset: element.start, items });
}

function imageOf(element: XmlElement): SourceNode {
  const embedded = element.text.trim() && `data:;base64,${element.text}`;
  return textNode(element.attributes.source || embedded, element.start);
}

function pointsOf(element: XmlElement): SourceNode {
  const pairs = (element.attributes.points ?? '').trim().split(/\s+/);
  if (pairs.length > FILE_LIMITS.mapValues / 40)
    throw new ParseError(TOO_MANY_VALUES, element.start);
  const points = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
  return nodeOf(points, element.start);
}
