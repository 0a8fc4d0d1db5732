import type { Background, ContentIndex, Ground, MapTheme } from '#shared/games/battle';
import type { BoardGround } from '#renderer/board/scene';
import { pictureImage } from '#renderer/ui/pictures.svelte';
import { BOARD_THEMES } from '../terrain/tile';
import { boardPieceOf } from './appearance';

/** An effect that calls it runs again once the background's picture has loaded. */
export function boardGroundOf(
  lookup: ContentIndex,
  ground: Ground,
  theme: MapTheme,
  background?: Background,
): BoardGround {
  const { width, height, cells } = ground;
  const stacks = ground.stacks.map((stack) => stack.map((piece) => boardPieceOf(lookup, piece)));
  const image = pictureImage(background?.picture);
  const backdrop = image &&
    background && { image, tileSize: background.tile_size, offset: background.offset };
  return {
    width,
    height,
    cells,
    stacks,
    theme: BOARD_THEMES[theme],
    backdrop: backdrop ?? undefined,
  };
}
