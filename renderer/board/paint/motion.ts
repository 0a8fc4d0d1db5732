import { distance, type Point } from '#shared/tabletop/grid';
import type { BoardToken, Motion } from '../scene';
import { box, circle, disc, fade, glow, line, seededRange, TILE, type Context2D } from './brush';
import { middleOf } from './marks';
import { paintToken } from './token';

/** A motion under way; `progress` runs from 0 to 1. */
export interface Frame {
  motion: Motion;
  progress: number;
}

const arch = (progress: number): number => Math.sin(progress * Math.PI);
const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function heading(from: Point, to: Point): Point {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export function paintMovingToken(
  ctx: Context2D,
  token: BoardToken,
  frames: readonly Frame[],
): void {
  let [x, y] = middleOf(token.at);
  let [lift, flash, scale] = [0, 0, 1];
  for (const { motion, progress } of frames) {
    if (!('token' in motion) || motion.token !== token.id) continue;
    switch (motion.kind) {
      case 'travel': {
        const share = motion.gait === 'glide' ? easeOut(progress) : progress;
        const steps = share * (motion.points.length - 1);
        const from = motion.points[Math.floor(steps)] ?? token.at;
        [x, y] = middleOf(between(from, motion.points[Math.ceil(steps)] ?? from, steps % 1));
        lift = { step: arch(steps % 1) * 13, leap: arch(progress) * 70, glide: 0 }[motion.gait];
        break;
      }
      case 'lunge': {
        const [dx, dy] = heading(token.at, motion.other);
        // It draws back, strikes at two thirds of the way, and returns.
        const reach =
          progress < 0.4 ? -14 * arch(progress / 0.4) : 46 * arch((progress - 0.4) / 0.6);
        [x, y] = [x + dx * reach, y + dy * reach];
        break;
      }
      case 'sidestep': {
        const [dx, dy] = heading(token.at, motion.other);
        const reach = arch(easeOut(progress)) * 36;
        [x, y] = [x + dy * reach, y - dx * reach];
        break;
      }
      case 'flinch':
        x += Math.sin(progress * 26) * 10 * (1 - progress);
        flash = Math.max(0, 0.9 - progress * 2);
        break;
      case 'appear':
        scale = easeOut(progress) + arch(progress) * 0.25;
        break;
      case 'swell':
        scale = 1 + arch(progress) * 0.2;
    }
  }
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  paintToken(ctx, token, { lift, flash });
  ctx.restore();
}

function sparks(ctx: Context2D, at: Point, colour: string, progress: number): void {
  const [x, y] = middleOf(at);
  const scatter = seededRange(at[0] * 17 + at[1]);
  glow(ctx, x, y, 70, colour, 0.7 * (1 - progress) ** 2);
  for (let spark = 0; spark < 14; spark++) {
    const [angle, reach] = [scatter(0, Math.PI * 2), scatter(55, 105) * easeOut(progress)];
    const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    line(
      ctx,
      [x + dx * 0.75, y + dy * 0.75, x + dx, y + dy],
      fade(colour, 1.4 - progress * 1.4),
      6 - progress * 4,
    );
  }
}

/** Draws the effects above the tokens, such as missiles and sparks. */
export function paintEffect(ctx: Context2D, { motion, progress }: Frame): void {
  ctx.save();
  switch (motion.kind) {
    case 'vanish':
      ctx.translate(...middleOf(motion.last.at));
      ctx.rotate(progress * 0.9);
      ctx.scale(1 - progress ** 2 * 0.8, 1 - progress ** 2 * 0.8);
      ctx.globalAlpha = 1 - progress ** 2;
      paintToken(ctx, motion.last, { lift: 0, flash: arch(progress) * 0.6 });
      break;
    case 'missile': {
      const along = (share: number): Point => {
        const [x, y] = middleOf(between(motion.from, motion.to, share));
        return [x, y - arch(share) * 9 * distance(motion.from, motion.to)];
      };
      const head = along(progress);
      line(ctx, [...along(Math.max(0, progress - 0.25)), ...head], fade(motion.colour, 0.5), 9);
      glow(ctx, ...head, 34, motion.colour, 0.9);
      disc(ctx, ...head, 8, '#ffffff');
      break;
    }
    case 'blast': {
      const farthest = motion.tiles.reduce(
        (most, tile) => Math.max(most, distance(motion.from, tile)),
        1,
      );
      for (const tile of motion.tiles) {
        const local = (progress - (distance(motion.from, tile) / farthest) * 0.4) / 0.6;
        if (local <= 0 || local >= 1) continue;
        box(
          ctx,
          [tile[0] * TILE + 3, tile[1] * TILE + 3, TILE - 6, TILE - 6],
          fade(motion.colour, arch(local) * 0.72),
          10,
        );
      }
      break;
    }
    case 'ring': {
      const radius = 30 + easeOut(progress) * motion.radius * TILE;
      circle(
        ctx,
        ...middleOf(motion.at),
        radius,
        fade(motion.colour, 1 - progress),
        16 * (1 - progress) + 2,
      );
      break;
    }
    case 'sparks':
      sparks(ctx, motion.at, motion.colour, progress);
      break;
    default:
  }
  ctx.restore();
}

/** How far the whole board is shaken, in tiles. */
export function shakeOffset(frames: readonly Frame[]): Point {
  const quake = frames.find(({ motion }) => motion.kind === 'quake');
  if (!quake) return [0, 0];
  const strength = 0.11 * (1 - quake.progress);
  return [Math.sin(quake.progress * 43) * strength, Math.cos(quake.progress * 31) * strength];
}
