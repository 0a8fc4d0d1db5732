import { sameData } from '#shared/content/editing';
import {
  clearSelection,
  copySelection,
  markerAt,
  markerName,
  nearestWithin,
  pasteClip,
  removeMarker,
  selectAll,
  sizeOf,
  stackOn,
  TOOLS,
  turnSelection,
  turnStack,
  type Drag,
  type ToolSettings,
  type Marker,
  type Outcome,
  type Selection,
  type Stack,
  type Symmetry,
  type Touch,
  type Turn,
} from '#shared/games/battle/editing/map';
import { layoutSchema, type BattleMap, type ContentIndex, type Layout } from '#shared/games/battle';
import { contains, samePoint, type Point } from '#shared/tabletop/grid';
import { Remembered, toast } from '#renderer/ui';
import type { EditorSession, Gesture } from '#renderer/workshop/session/session.svelte';
import { TOOLBOX, type Tab, type ToolName } from './toolbox';

export type Overlay = 'none' | 'sight' | 'movement' | 'room2' | 'room3' | 'falls';

/** How a drag began. It ends on releasing the button or Shift, or on a second Enter. */
export type DragSource = 'pointer' | 'shift' | 'enter';

interface Dragging {
  source: DragSource;
  drag: Drag;
  gesture: Gesture<BattleMap>;
  from: Point;
  last: Touch;
  /** What Escape goes back to. */
  before: Outcome;
}

export const LARGEST_BRUSH = 9;

/** Read anew each time, so that tiles copied in one window can be pasted in another. */
function clipboard(): Remembered<Layout | null> {
  return new Remembered('map.clipboard', layoutSchema.nullable(), null);
}

/** The map editor's state: the tools' settings, and the drag under way. The map is the session's. */
export class MapEditorState {
  tool = $state<ToolName>('brush');
  tab = $state<Tab>('terrain');
  stack = $state.raw<Stack>([{ id: 'impassable' }, { id: 'blocking' }]);
  brushSize = $state(1);
  filled = $state(false);
  /** Paint goes on top of a tile's terrain. */
  layering = $state(false);
  erasesChosen = $state(false);
  symmetry = $state<Symmetry>('none');
  overlay = $state<Overlay>('none');
  dragging = $state.raw<Dragging | null>(null);

  #cursor = $state.raw<Point | null>(null);
  #lastCursor: Point = [0, 0];
  #selection = $state.raw<Selection | null>(null);
  #viewpoint = $state.raw<Point | undefined>();

  readonly size = $derived.by(() => sizeOf(this.map));
  /** The selection, or null once the map has changed under it, for example by undo. */
  readonly selection = $derived.by(() => {
    const held = this.#selection;
    return held && sameData(held.map, this.map) ? held : null;
  });

  constructor(
    readonly session: EditorSession<BattleMap>,
    private readonly lookupNow: () => ContentIndex,
  ) {}

  get map(): BattleMap {
    return this.session.value;
  }

  get lookup(): ContentIndex {
    return this.lookupNow();
  }

  get cursor(): Point | null {
    return this.#cursor && contains(this.size, this.#cursor) ? this.#cursor : null;
  }

  /** Where sight and movement are shown from. */
  get viewpoint(): Point {
    return nearestWithin(this.size, this.#viewpoint ?? this.map.hero_spawns[0] ?? [0, 0]);
  }

  point(tile: Point | null): void {
    if (tile) this.#lastCursor = tile;
    if (!(tile && this.#cursor && samePoint(tile, this.#cursor))) this.#cursor = tile;
  }

  /** The cursor, brought back if the mouse took it off the map. */
  recallCursor(): Point {
    const tile = nearestWithin(this.size, this.#lastCursor);
    this.point(tile);
    return tile;
  }

  use(tool: ToolName): void {
    this.release();
    this.tool = tool;
    this.tab = TOOLBOX[tool].tab ?? this.tab;
    if (tool !== 'select' && tool !== 'hand') this.#selection = null;
    if (tool === 'viewpoint' && this.overlay !== 'movement') this.overlay = 'sight';
  }

  /** Sets the brush's terrain, and switches to a painting tool. */
  choose(stack: Stack): void {
    this.stack = stack;
    const isErasingIt = this.tool === 'eraser' && this.erasesChosen;
    if (!TOOLBOX[this.tool].paints && !isErasingIt) this.use('brush');
  }

  show(overlay: Overlay): void {
    this.overlay = overlay;
    if (overlay === 'sight' || overlay === 'movement') this.use('viewpoint');
    else if (this.tool === 'viewpoint') this.use('brush');
  }

  press(touch: Touch, source: DragSource): void {
    this.release();
    const drag = this.tool === 'hand' ? null : TOOLS[this.tool](this.#kit, touch);
    if (!drag) return this.#explainIdleTool(touch.tile);
    const before = { selection: this.selection, stack: this.stack, viewpoint: this.#viewpoint };
    const gesture = this.session.gesture(drag.label);
    this.dragging = { source, drag, gesture, before, from: touch.tile, last: touch };
    this.#follow(drag.reach(touch));
  }

  reach(touch: Touch): void {
    const { dragging } = this;
    if (!dragging) return;
    // An undo cancelled the gesture during the drag.
    if (!dragging.gesture.active) return this.cancel();
    const coarse = ({ exact, ...rest }: Touch): unknown => (this.tool === 'picture' ? exact : rest);
    if (sameData(coarse(touch), coarse(dragging.last))) return;
    this.dragging = { ...dragging, last: touch };
    this.#follow(dragging.drag.reach(touch));
  }

  release(): void {
    if (!this.dragging?.gesture.active) return this.cancel();
    this.dragging.gesture.commit();
    this.dragging = null;
  }

  cancel(): void {
    if (!this.dragging) return;
    this.dragging.gesture.cancel();
    this.#follow(this.dragging.before);
    this.dragging = null;
  }

  /** Escape cancels the drag, else clears the selection, else hides the overlay. */
  escape(): void {
    if (this.dragging) this.cancel();
    else if (this.selection) this.#selection = null;
    else this.show('none');
  }

  /** A right click: removes a spawn or treasure with their tools, and otherwise picks terrain. */
  rightClick(tile: Point): void {
    if (TOOLBOX[this.tool].tab === 'markers') this.#removeAt(tile);
    else this.choose(stackOn(this.map, tile));
  }

  remove(marker: Marker): void {
    this.session.edit(`removing ${markerName(marker)}`, removeMarker(this.map, marker));
  }

  selectAll(): void {
    this.use('select');
    this.#selection = selectAll(this.map);
  }

  copy(): void {
    if (this.selection) clipboard().value = copySelection(this.selection);
  }

  cut(): void {
    this.copy();
    if (this.selection) this.session.edit('the cut', clearSelection(this.selection));
  }

  /** The selected terrain, or else the spawn or treasure under the cursor. */
  delete(): void {
    if (this.selection) this.session.edit('clearing the tiles', clearSelection(this.selection));
    else if (this.cursor) this.#removeAt(this.cursor);
  }

  paste(): void {
    const clip = clipboard().value;
    if (!clip) return toast('Nothing to paste yet. Select some tiles and copy them first.');
    const { x = 0, y = 0 } = this.selection?.region ?? {};
    this.use('select');
    this.#place('the paste', pasteClip(this.map, clip, this.cursor ?? [x, y]));
  }

  /** The selection, or else the terrain on the brush. */
  turn(turn: Turn): void {
    const label = turn.startsWith('flip') ? 'the flip' : 'the rotation';
    if (this.selection) this.#place(label, turnSelection(this.lookup, this.selection, turn));
    else this.stack = turnStack(this.lookup, this.stack, turn);
  }

  get #kit(): ToolSettings {
    const { map, lookup, stack, symmetry, brushSize, filled, erasesChosen, selection } = this;
    const paint = { lookup, stack, symmetry, mode: this.layering ? 'add' : 'replace' } as const;
    return { map, paint, brushSize, filled, erasesChosen, selection };
  }

  #follow({ map, selection, stack, viewpoint }: Outcome): void {
    if (map) this.dragging?.gesture.update(map);
    if (selection !== undefined) this.#selection = selection;
    this.stack = stack ?? this.stack;
    this.#viewpoint = viewpoint ?? this.#viewpoint;
  }

  #place(label: string, selection: Selection): void {
    this.session.edit(label, selection.map);
    this.#selection = selection;
  }

  #removeAt(tile: Point): void {
    const marker = markerAt(this.map, tile);
    if (marker) this.remove(marker);
  }

  #explainIdleTool(tile: Point): void {
    if (this.tool === 'picture') toast('Choose a background picture first, on the Map tab.');
    else if (this.tool !== 'hand' && contains(this.size, tile)) {
      toast('The map holds as many of these as it can. Remove one first.', 'warning');
    }
  }
}
