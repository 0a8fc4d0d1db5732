import { limbsOf, OUTLINE, shadingOf, SHIFTS, type Puppet, type Shape } from '#shared/print/puppet';
import { fade, type Context2D } from './brush';

/** How far the limbs have moved, each from -1 to 1. */
export interface Gait {
  /** Below 0 it draws back; above, it strikes. */
  blow: number;
  /** Which foot leads. */
  stride: number;
}

const paths = new WeakMap<Shape, Path2D>();

function paintShape(ctx: Context2D, shape: Shape, side: number, flash: number): void {
  const { kind, colour, width = OUTLINE.width } = shape;
  const path = paths.get(shape) ?? new Path2D(shape.path);
  paths.set(shape, path);
  const fill = (paint: string): void => {
    ctx.fillStyle = paint;
    ctx.fill(path);
  };
  const stroke = (paint: string, wide = width): void => {
    [ctx.strokeStyle, ctx.lineWidth] = [paint, wide];
    ctx.stroke(path);
  };
  if (kind === 'line') return stroke(colour);
  if (kind === 'glow') for (const wide of [11, 7, 3.5]) stroke(fade(colour, 0.16), wide);
  if (kind !== 'solid') return fill(colour);

  const { dark, light } = shadingOf(colour);
  fill(dark);
  ctx.save();
  ctx.clip(path);
  ctx.translate(SHIFTS.colour[0] * side, SHIFTS.colour[1]);
  fill(colour);
  ctx.translate((SHIFTS.light[0] - SHIFTS.colour[0]) * side, SHIFTS.light[1] - SHIFTS.colour[1]);
  stroke(light);
  ctx.restore();
  if (flash > 0) fill(fade('#ffffff', flash));
  stroke(OUTLINE.colour);
}

export function paintPuppet(
  ctx: Context2D,
  puppet: Puppet,
  traits: readonly string[],
  { blow, stride, flash }: Gait & { flash: number },
): void {
  [ctx.lineCap, ctx.lineJoin] = ['round', 'round'];
  for (const [limb, side] of limbsOf(puppet, traits)) {
    const { joint: [x, y] = [0, 0], poised = 0, struck = 0 } = limb;
    const degrees =
      (blow < 0 ? -blow * poised : blow * struck) + stride * side * (limb.stride ?? 0);
    ctx.save();
    ctx.scale(side, 1);
    ctx.translate(x, y);
    ctx.rotate((degrees * Math.PI) / 180);
    ctx.translate(-x, -y);
    for (const shape of limb.shapes) paintShape(ctx, shape, side, flash);
    ctx.restore();
  }
}
