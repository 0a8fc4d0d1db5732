import { distance, type Point } from '#shared/tabletop/grid';
import { centreTile, type BoardToken, type Motion } from '../scene';
import {
  box,
  circle,
  disc,
  fade,
  glow,
  INK,
  line,
  outline,
  polygon,
  seededRange,
  TILE,
  type Context2D,
} from './brush';
import { angleOf } from './facing';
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

/** The share of a heavy step that is spent in the air. For the rest, the ground shakes. */
const STRIDE = 0.6;

/** How much of a heavy piece's landing has passed, from 0 to 1; null if it is not landing. */
function landingOf({ motion, progress }: Frame): number | null {
  const steps =
    motion.kind === 'travel' && motion.gait === 'stomp'
      ? motion.points.length - 1
      : Number(motion.kind === 'turn');
  const share = (progress * steps) % 1;
  return share > STRIDE ? (share - STRIDE) / (1 - STRIDE) : null;
}

/** The limbs draw back slowly, come down at once just past half-way, and return. */
function blowAt(progress: number): number {
  if (progress < 0.45) return -easeOut(progress / 0.45);
  return progress < 0.6 ? (progress - 0.45) / 0.075 - 1 : (1 - progress) / 0.4;
}

/** Puffs that roll out from under a base of this many tiles. */
function dust(ctx: Context2D, size: number, progress: number): void {
  const scatter = seededRange(size);
  const puffs = size * 10;
  for (let puff = 0; puff < puffs; puff++) {
    const angle = (puff / puffs) * Math.PI * 2;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const edge = (size * TILE) / 2 / Math.max(Math.abs(dx), Math.abs(dy));
    const reach = edge + scatter(8, 34) * easeOut(progress) - 6;
    glow(ctx, dx * reach, dy * reach, scatter(18, 32), '#e8d9bd', 0.8 * (1 - progress));
  }
}

export function paintMovingToken(
  ctx: Context2D,
  token: BoardToken,
  frames: readonly Frame[],
): void {
  const { size } = token;
  const centre = centreTile(token);
  let [x, y] = middleOf(centre);
  let [lift, flash, scale, turn, tilt] = [0, 0, 1, 0, 0];
  let [blow, swing] = [token.poised ? -1 : 0, 0];
  let landing: number | null = null;
  for (const frame of frames) {
    const { motion, progress } = frame;
    if (!('token' in motion) || motion.token !== token.id) continue;
    landing ??= landingOf(frame);
    switch (motion.kind) {
      case 'travel': {
        const share = motion.gait === 'glide' ? easeOut(progress) : progress;
        const steps = share * (motion.points.length - 1);
        const from = motion.points[Math.floor(steps)] ?? token.at;
        const stride = motion.gait === 'stomp' ? Math.min(1, (steps % 1) / STRIDE) : steps % 1;
        const at = between(from, motion.points[Math.ceil(steps)] ?? from, stride);
        [x, y] = middleOf(centreTile({ at, size }));
        const hop = arch(stride);
        lift = { step: hop * 13, stomp: hop * 20, leap: arch(progress) * 70, glide: 0 }[
          motion.gait
        ];
        if (motion.gait !== 'stomp') break;
        swing = Math.floor(steps) % 2 ? hop : -hop;
        tilt = swing * 0.09;
        break;
      }
      case 'turn': {
        const stride = Math.min(1, progress / STRIDE);
        const back = angleOf(motion.from) - angleOf(token.facing ?? motion.from);
        turn = Math.atan2(Math.sin(back), Math.cos(back)) * (0.5 + Math.cos(stride * Math.PI) / 2);
        lift = arch(stride) * 14;
        swing = Math.sin(stride * 2 * Math.PI);
        tilt = arch(stride) * -0.07 * Math.sign(turn);
        break;
      }
      case 'lunge': {
        const [dx, dy] = heading(centre, motion.other);
        // It draws back, strikes at two thirds of the way, and returns.
        const reach =
          progress < 0.4 ? -14 * arch(progress / 0.4) : 46 * arch((progress - 0.4) / 0.6);
        [x, y] = [x + dx * reach, y + dy * reach];
        tilt = (dx * reach) / 220;
        blow = blowAt(progress);
        break;
      }
      case 'smite':
        blow = blowAt(progress);
        lift = Math.max(0, -blow) * 12;
        break;
      case 'sidestep': {
        const [dx, dy] = heading(centre, motion.other);
        const reach = arch(easeOut(progress)) * 36;
        [x, y] = [x + dy * reach, y - dx * reach];
        break;
      }
      case 'flinch':
        // A large piece is too heavy to shift, so its figure rocks.
        if (size) tilt = Math.sin(progress * 18) * 0.08 * (1 - progress);
        else x += Math.sin(progress * 26) * 10 * (1 - progress);
        swing = Math.sin(progress * 18) * (1 - progress);
        flash = Math.max(0, 0.9 - progress * 2);
        break;
      case 'appear':
        scale = easeOut(progress) + arch(progress) * 0.25;
        break;
      case 'swell':
        blow ||= arch(progress) * -0.15;
        scale = 1 + (arch(progress) * 0.2) / (size ?? 1) ** 2;
    }
  }
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  if (size && landing !== null) dust(ctx, size, landing);
  paintToken(ctx, token, { lift, flash, turn, tilt, blow, stride: swing });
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

/** Splinters that fly up and fall. */
function shards(ctx: Context2D, at: Point, colour: string, progress: number): void {
  const scatter = seededRange(at[0] * 34 + at[1] * 2);
  ctx.translate(...middleOf(at));
  ctx.globalAlpha = 1 - progress ** 3;
  for (let shard = 0; shard < 16; shard++) {
    ctx.save();
    ctx.translate(scatter(-150, 150) * progress, (scatter(-330, -90) + 300 * progress) * progress);
    ctx.rotate(scatter(-9, 9) * progress);
    polygon(ctx, [0, -scatter(9, 20), scatter(6, 13), 8, -scatter(6, 13), 6], colour);
    outline(ctx, INK, 2);
    ctx.restore();
  }
}

/** A disc spins away. A figure topples from its base and raises dust. */
function vanish(ctx: Context2D, last: BoardToken, progress: number): void {
  const flash = arch(progress) * 0.6;
  ctx.translate(...middleOf(centreTile(last)));
  if (last.size) {
    if (progress > STRIDE) dust(ctx, last.size, (progress - STRIDE) / (1 - STRIDE));
    ctx.globalAlpha = Math.min(1, (1 - progress) / (1 - STRIDE));
    paintToken(ctx, last, {
      flash,
      blow: -arch(progress),
      tilt: Math.min(1, progress / STRIDE) ** 3 * 1.45,
    });
    return;
  }
  ctx.rotate(progress * 0.9);
  ctx.scale(1 - progress ** 2 * 0.8, 1 - progress ** 2 * 0.8);
  ctx.globalAlpha = 1 - progress ** 2;
  paintToken(ctx, last, { flash });
}

/** Draws the effects above the tokens, such as missiles and sparks. */
export function paintEffect(ctx: Context2D, { motion, progress }: Frame): void {
  ctx.save();
  switch (motion.kind) {
    case 'vanish':
      vanish(ctx, motion.last, progress);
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
    case 'shards':
      shards(ctx, motion.at, motion.colour, progress);
      break;
    default:
  }
  ctx.restore();
}

/** How far the whole board is shaken, in tiles. */
export function shakeOffset(frames: readonly Frame[]): Point {
  const quake = frames.find(({ motion }) => motion.kind === 'quake');
  if (!quake) {
    const landing = frames.map(landingOf).find((share) => share !== null) ?? 1;
    return [0, Math.sin(landing * 3 * Math.PI) * 0.07 * (1 - landing)];
  }
  const strength = 0.11 * (1 - quake.progress);
  return [Math.sin(quake.progress * 43) * strength, Math.cos(quake.progress * 31) * strength];
}
