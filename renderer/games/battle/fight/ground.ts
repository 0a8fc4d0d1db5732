import type { Background, Codex, Ground, MapTheme } from '../../../../shared/games/battle';
import type { BoardGround } from '../../../board/scene';
import { pictureImage } from '../../../ui/pictures.svelte';
import { boardPieceOf } from './looks';

/** An effect that calls it runs again once the background's picture has loaded. */
export function boardGroundOf(
  codex: Codex,
  ground: Ground,
  theme: MapTheme,
  background?: Background,
): BoardGround {
  const { width, height, cells } = ground;
  const stacks = ground.stacks.map((stack) => stack.map((piece) => boardPieceOf(codex, piece)));
  const image = pictureImage(background?.picture);
  const backdrop = image &&
    background && { image, tileSize: background.tile_size, offset: background.offset };
  return { width, height, cells, stacks, theme, backdrop: backdrop ?? undefined };
}
