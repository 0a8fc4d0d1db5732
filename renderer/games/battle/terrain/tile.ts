import { PALETTES, type Palette } from '#shared/games/battle/art/palette';
import { layersOf, paintTile, standingAlone } from '#shared/games/battle/art/tile';
import type { MapTheme } from '#shared/games/battle/schema';
import { glyph } from '#renderer/board/paint/brush';
import type { BoardTheme } from '#renderer/board/scene';

function boardTheme(palette: Palette): BoardTheme {
  return {
    rimColour: palette.rim,
    floorColour: palette.floor,
    layersOf,
    standingAlone,
    paintTile: (ctx, look) => paintTile(ctx, (...icon) => glyph(ctx, ...icon), palette, look),
  };
}

export const BOARD_THEMES = Object.fromEntries(
  Object.entries(PALETTES).map(([theme, palette]) => [theme, boardTheme(palette)]),
) as Record<MapTheme, BoardTheme>;
