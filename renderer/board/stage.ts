import Konva from 'konva/lib/Core';
import { Shape } from 'konva/lib/Shape';
import type { Point, Size } from '#shared/tabletop/grid';
import { onPictureLoaded } from '#renderer/ui/pictures.svelte';
import type { Camera } from './camera';
import { GroundPainter } from './ground-painter';
import { box, outline, TILE, type Context2D } from './paint/brush';
import { paintBrackets, paintMark } from './paint/marks';
import { paintEffect, paintMovingToken, shakeOffset, type Frame } from './paint/motion';
import type { BoardGround, BoardToken, Mark, TimedMotion } from './scene';

export interface Pieces {
  tokens: readonly BoardToken[];
  motions: readonly TimedMotion[];
}

export interface Markings {
  marks: readonly Mark[];
  cursor: Point | null;
  /** The cursor is the keyboard's focus, so it has to stand out. */
  boldCursor: boolean;
}

const ABOVE_TOKENS: readonly Mark['kind'][] = ['reticle', 'pin', 'caption'];

/** Three layers, each redrawn only when what it shows has changed. An idle board draws nothing. */
export class BoardStage {
  private readonly stage: InstanceType<typeof Konva.Stage>;
  private readonly groundPainter = new GroundPainter();
  private readonly groundLayer;
  private readonly markLayer;
  private readonly pieceLayer;
  private camera: Camera = { x: 0, y: 0, tile: TILE };
  private pieces: Pieces = { tokens: [], motions: [] };
  private markings: Markings = { marks: [], cursor: null, boldCursor: false };
  private nextFrame = 0;
  private readonly stopWaitingForPictures = onPictureLoaded(() => this.stage.batchDraw());

  constructor(container: HTMLDivElement) {
    this.stage = new Konva.Stage({ container, width: 1, height: 1, listening: false });
    this.groundLayer = this.addLayer((ctx) => {
      this.groundPainter.draw(ctx, this.camera, this.stage.size());
    });
    // The painter clears what it draws again, which may be only a patch.
    this.groundLayer.clearBeforeDraw(false);
    this.markLayer = this.addLayer((ctx) => {
      this.drawMarks(ctx);
    });
    this.pieceLayer = this.addLayer((ctx) => {
      this.drawPieces(ctx);
    });
  }

  setView(viewport: Size, camera: Camera): void {
    this.camera = camera;
    const { width, height } = this.stage.size();
    if (width !== viewport.width || height !== viewport.height) this.stage.size(viewport);
    this.stage.batchDraw();
  }

  setGround(ground: BoardGround): void {
    this.groundPainter.update(ground);
    this.groundLayer.batchDraw();
  }

  setMarkings(markings: Markings): void {
    this.markings = markings;
    this.markLayer.batchDraw();
    this.pieceLayer.batchDraw();
  }

  setPieces(pieces: Pieces): void {
    this.pieces = pieces;
    this.pieceLayer.batchDraw();
  }

  destroy(): void {
    this.stopWaitingForPictures();
    cancelAnimationFrame(this.nextFrame);
    this.stage.destroy();
  }

  private addLayer(draw: (ctx: Context2D) => void): InstanceType<typeof Konva.Layer> {
    const layer = new Konva.Layer({ listening: false });
    const sceneFunc = (): void => {
      const ctx = layer.getNativeCanvasElement().getContext('2d');
      if (ctx) draw(ctx);
    };
    this.stage.add(layer.add(new Shape({ sceneFunc, listening: false })));
    return layer;
  }

  private useTileUnits(ctx: Context2D): void {
    ctx.translate(this.camera.x, this.camera.y);
    ctx.scale(this.camera.tile / TILE, this.camera.tile / TILE);
  }

  private drawMarks(ctx: Context2D): void {
    const { marks, cursor } = this.markings;
    this.useTileUnits(ctx);
    for (const mark of marks) if (mark.kind === 'zone') paintMark(ctx, mark);
    if (cursor) {
      box(ctx, [cursor[0] * TILE + 3, cursor[1] * TILE + 3, TILE - 6, TILE - 6], '#ffffff26', 8);
      outline(ctx, '#ffffffcc', 3);
    }
    for (const mark of marks)
      if (mark.kind === 'line' || mark.kind === 'ghost') paintMark(ctx, mark);
  }

  private drawPieces(ctx: Context2D): void {
    const now = performance.now();
    const unfinished = this.pieces.motions.filter(({ start, duration }) => now < start + duration);
    const frames = unfinished
      .filter(({ start }) => now >= start)
      .map((motion): Frame => ({ motion, progress: (now - motion.start) / motion.duration }));
    const moves = (token: BoardToken): number =>
      Number(frames.some(({ motion }) => 'token' in motion && motion.token === token.id));
    const foot = ({ at, size = 1 }: BoardToken): number => at[1] + size;
    const tokens = this.pieces.tokens.toSorted((a, b) => moves(a) - moves(b) || foot(a) - foot(b));
    const { marks, cursor, boldCursor } = this.markings;

    this.useTileUnits(ctx);
    for (const token of tokens) paintMovingToken(ctx, token, frames);
    for (const mark of marks) if (ABOVE_TOKENS.includes(mark.kind)) paintMark(ctx, mark);
    if (cursor && boldCursor) paintBrackets(ctx, cursor, '#ffffff', 52);
    for (const frame of frames) paintEffect(ctx, frame);

    const [dx, dy] = shakeOffset(frames);
    this.stage.content.style.translate = `${dx * this.camera.tile}px ${dy * this.camera.tile}px`;
    cancelAnimationFrame(this.nextFrame);
    if (unfinished.length > 0) this.nextFrame = requestAnimationFrame(() => this.pieceLayer.draw());
  }
}
