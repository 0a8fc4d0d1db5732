import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { convert, tiles, tmj, tmx } from './map-fixtures';

const fromJson = (layers) => convert({ 'keep.tmj': tmj(layers) });
const fromXml = (layers) => convert({ 'keep.tmx': tmx(layers) });

test.each([
  ['zlib', deflateSync],
  ['gzip', gzipSync],
  ['zstd', zstdCompressSync],
])('a %s bomb is stopped', (compression, pack) => {
  const data = pack(Buffer.alloc(40_000_000)).toString('base64');
  expect(fromJson([tiles(data, { encoding: 'base64', compression })]).errors).toEqual([
    'layer `Main` unpacks to more than its 12 tiles',
  ]);
});

test('layers that claim more than 200 MB are refused unread', () => {
  const layers = Array(51).fill(tiles('not even base64!', { width: 1024, height: 1024 }));
  expect(fromJson(layers).errors).toEqual([expect.stringContaining('200 MB')]);
});

test('entities are not expanded, and nesting is bounded', () => {
  const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map>&b;</map>';
  expect(convert({ 'a.tmx': entities }).errors).toEqual([expect.stringContaining('not valid XML')]);
  for (const depth of [70, 50_000]) {
    expect(fromXml('<group>'.repeat(depth) + '</group>'.repeat(depth)).errors).toEqual([
      expect.stringContaining('64 deep'),
    ]);
    expect(convert({ 'a.tmj': '['.repeat(depth) }).errors).toEqual([
      expect.stringContaining('64 deep'),
    ]);
  }
});
