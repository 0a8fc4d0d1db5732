import { GroundReader } from '../../../shared/editing/map';
import { readPicture, safeFileName, writeTiledMap } from '../../../shared/formats';
import { fromBase64, toBase64 } from '../../../shared/formats/base64';
import type { BattleMap, Codex } from '../../../shared/games/battle';
import type { TransferredFile } from '../../../shared/protocol';
import { snapshotOf } from '../../board/snapshot';
import { host } from '../../transport';
import { sceneryOf, tokensOf, treasureMarks } from './scenery';

export async function tiledFileOf(codex: Codex, map: BattleMap): Promise<TransferredFile> {
  const stored =
    map.background && (await host.call('pictures.get', { hash: map.background.picture }));
  const bytes = stored && fromBase64(stored.base64);
  const picture = (bytes && readPicture(bytes)) ?? undefined;
  const base64 = toBase64(writeTiledMap(map, codex.terrain.all, picture));
  return { name: safeFileName(map.name, 'tmj'), base64 };
}

export async function pngFileOf(
  codex: Codex,
  map: BattleMap,
  withMarkers: boolean,
): Promise<TransferredFile> {
  const ground = sceneryOf(codex, map, new GroundReader());
  const canvas = withMarkers
    ? snapshotOf(ground, tokensOf(map), treasureMarks(codex, map.treasure))
    : snapshotOf(ground);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/png'));
  if (!blob) throw new Error('The picture is too large for this device.');
  return host.readFile(new File([blob], safeFileName(map.name, 'png')));
}
