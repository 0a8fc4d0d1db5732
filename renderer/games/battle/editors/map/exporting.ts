import { GroundReader } from '#shared/games/battle/editing/map';
import { readPicture, safeFileName } from '#shared/content';
import { fromBase64, toBase64 } from '#shared/content/files/base64';
import type { BattleMap, ContentIndex } from '#shared/games/battle';
import type { TransferredFile } from '#shared/protocol';
import { snapshotOf } from '#renderer/board/snapshot';
import { host } from '#renderer/transport';
import { writeTiledMap } from '#shared/games/battle/import/maps/tiled-export';
import { draftGroundOf, tokensOf, treasureMarks } from './scene';

export async function tiledFileOf(lookup: ContentIndex, map: BattleMap): Promise<TransferredFile> {
  const stored =
    map.background && (await host.call('pictures.get', { hash: map.background.picture }));
  const bytes = stored && fromBase64(stored.base64);
  const picture = (bytes && readPicture(bytes)) ?? undefined;
  const base64 = toBase64(writeTiledMap(map, lookup.terrain.all, picture));
  return { name: safeFileName(map.name, 'tmj'), base64 };
}

export async function pngFileOf(
  lookup: ContentIndex,
  map: BattleMap,
  withMarkers: boolean,
): Promise<TransferredFile> {
  const ground = draftGroundOf(lookup, map, new GroundReader());
  const canvas = withMarkers
    ? snapshotOf(ground, tokensOf(map), treasureMarks(lookup, map.treasure))
    : snapshotOf(ground);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/png'));
  if (!blob) throw new Error('The picture is too large for this device.');
  return host.readFile(new File([blob], safeFileName(map.name, 'png')));
}
