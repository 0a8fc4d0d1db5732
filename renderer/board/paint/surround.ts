import type { Camera } from '../camera';
import type { BoardGround } from '../scene';
import { box, verticalGradient, outline, radialGradient, shade, type Context2D } from './brush';

/** The board's frame, and its thickness and shadow on the table. */
export function drawRim(ctx: Context2D, { x, y, tile }: Camera, ground: BoardGround): void {
  const rim = ground.theme.rimColour;
  const [width, height, band] = [ground.width * tile, ground.height * tile, tile * 0.16];
  const frame = (grow: number, drop: number) =>
    [x - grow, y - grow + drop, width + 2 * grow, height + 2 * grow] as const;
  for (const spread of [1.7, 1.45, 1.2])
    box(ctx, frame(band * spread, band * 0.3), '#00000014', band * 2);
  box(ctx, frame(band, band * 0.5), shade(rim, -0.5), band);
  box(ctx, frame(band, 0), verticalGradient(ctx, y, y + height, shade(rim, 0.14), rim), band);
  outline(ctx, shade(rim, 0.3), 1);
  box(ctx, frame(band * 0.25, 0), shade(rim, -0.6), band * 0.3);
  outline(ctx, '#d9b46a88', 1);
}

/** Warm in the middle and dim in the corners, as under a lamp. */
export function drawLamplight(ctx: Context2D, { x, y, tile }: Camera, ground: BoardGround): void {
  const [width, height] = [ground.width * tile, ground.height * tile];
  const reach = Math.hypot(width, height) * 0.56;
  const light = radialGradient(
    ctx,
    x + width * 0.47,
    y + height * 0.44,
    reach,
    '#ffe2a81c',
    '#80704000',
    '#0a061250',
  );
  box(ctx, [x, y, width, height], light);
}

/** The map's own picture, cut to the board. Where it falls short, plain floor shows. */
export function drawBackdrop(ctx: Context2D, { x, y, tile }: Camera, ground: BoardGround): void {
  if (!ground.backdrop) return;
  const { image, tileSize, offset } = ground.backdrop;
  const scale = tile / tileSize;
  ctx.save();
  box(ctx, [x, y, ground.width * tile, ground.height * tile], ground.theme.floorColour);
  ctx.clip();
  const [left, top] = [x - offset[0] * scale, y - offset[1] * scale];
  ctx.drawImage(image, left, top, image.width * scale, image.height * scale);
  ctx.restore();
}
