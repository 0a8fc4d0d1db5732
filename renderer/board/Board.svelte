<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { contains, samePoint, step, type Point } from '#shared/tabletop/grid';
  import {
    fitCamera,
    panCamera,
    revealTile,
    tileUnder,
    zoomCamera,
    type Camera,
    type Pixel,
  } from './camera';
  import { watchPointers } from './pointers';
  import type { BoardGround, BoardToken, Gesture, Mark, TimedMotion } from './scene';
  import { BoardStage } from './stage';

  interface Props {
    ground: BoardGround;
    label: string;
    tokens?: readonly BoardToken[];
    marks?: readonly Mark[];
    motions?: readonly TimedMotion[];
    /** The tile that is pointed at, by any device. */
    cursor?: Point | null;
    /** Where the keyboard's cursor starts. It is kept in view. */
    home?: Point | null;
    /** Shows a static picture and ignores input. */
    still?: boolean;
    onpoint?: (tile: Point | null) => void;
    onchoose?: (gesture: Gesture) => void;
    oncancel?: () => void;
    /** Rendered above the board; `centreOf` gives a tile's position. */
    overlay?: Snippet<[Camera]>;
  }

  let {
    ground,
    label,
    tokens = [],
    marks = [],
    motions = [],
    cursor = null,
    home = null,
    still = false,
    onpoint,
    onchoose,
    oncancel,
    overlay,
  }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowUp: [0, -1],
    ArrowRight: [1, 0],
    ArrowDown: [0, 1],
    ArrowLeft: [-1, 0],
  };
  const ZOOM_STEP = 1.3;

  let width = $state(0);
  let height = $state(0);
  let surface = $state<HTMLDivElement>();
  let stage = $state.raw<BoardStage>();
  /** Null while the whole map is fitted to the viewport. */
  let chosen = $state.raw<Camera | null>(null);
  let byKeyboard = $state(false);

  const viewport = $derived({ width, height });
  const camera = $derived(chosen ?? fitCamera(ground, viewport));

  export function zoom(steps: number): void {
    chosen = zoomCamera(
      camera,
      ZOOM_STEP ** steps,
      { x: width / 2, y: height / 2 },
      ground,
      viewport,
    );
  }

  export function fit(): void {
    chosen = null;
  }

  export function focus(): void {
    surface?.focus({ preventScroll: true });
  }

  /** Handles the board's keys, wherever the focus is. Returns whether the key was handled. */
  export function steer(event: KeyboardEvent): boolean {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = step(cursor ?? home ?? [0, 0], arrow);
      focus();
      byKeyboard = true;
      if (contains(ground, next)) {
        onpoint?.(next);
        reveal(next);
      }
    } else if (event.key === '+' || event.key === '=') zoom(1);
    else if (event.key === '-') zoom(-1);
    else if (event.key === 'Home') fit();
    else return false;
    event.preventDefault();
    return true;
  }

  export function cameraNow(): Camera {
    return camera;
  }

  export function reveal(tile: Point): void {
    if (chosen) chosen = revealTile(chosen, tile, ground, viewport);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || steer(event)) return;
    if ((event.key !== 'Enter' && event.key !== ' ') || !cursor || event.repeat) return;
    event.preventDefault();
    onchoose?.({ tile: cursor, device: 'keyboard', shift: event.shiftKey });
  }

  function tileAt(pixel: Pixel | null): Point | null {
    const tile = pixel && tileUnder(camera, pixel);
    return tile && contains(ground, tile) ? tile : null;
  }

  function mount(container: HTMLDivElement): () => void {
    const mounted = new BoardStage(container);
    stage = mounted;
    return () => {
      mounted.destroy();
    };
  }

  function listen(element: HTMLElement): () => void {
    return watchPointers(element, {
      hover(pixel) {
        const tile = tileAt(pixel);
        byKeyboard = false;
        if (!(tile && cursor ? samePoint(tile, cursor) : tile === cursor)) onpoint?.(tile);
      },
      tap(pixel, event) {
        const tile = tileAt(pixel);
        const device = event.pointerType === 'touch' ? 'touch' : 'mouse';
        if (tile) onchoose?.({ tile, device, shift: event.shiftKey });
      },
      cancel: () => oncancel?.(),
      pan: (by) => (chosen = panCamera(camera, by, ground, viewport)),
      zoom: (factor, anchor) => (chosen = zoomCamera(camera, factor, anchor, ground, viewport)),
    });
  }

  $effect(() => {
    if (width > 0 && height > 0) stage?.setView(viewport, camera);
  });
  $effect(() => stage?.setGround(ground));
  $effect(() => stage?.setPieces({ tokens, motions }));
  $effect(() => stage?.setMarkings({ marks, cursor, boldCursor: byKeyboard }));
  $effect(() => {
    const tile = home;
    if (tile)
      untrack(() => {
        reveal(tile);
      });
  });
</script>

<div class="board" bind:clientWidth={width} bind:clientHeight={height}>
  {#if still}
    <div class="surface" role="img" aria-label={label} {@attach mount}></div>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class="surface live"
      role="application"
      aria-label={label}
      tabindex="0"
      data-camera={JSON.stringify(camera)}
      bind:this={surface}
      {onkeydown}
      {@attach mount}
      {@attach listen}
    ></div>
  {/if}
  {#if overlay && width > 0}
    <div class="overlay" data-testid="board-overlay" style:--tile="{camera.tile}px">
      {@render overlay(camera)}
    </div>
  {/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
  }
  .surface,
  .overlay {
    position: absolute;
    inset: 0;
  }
  .live {
    touch-action: none;
    border-radius: 0.5rem;
    outline-offset: -2px;
  }
  .overlay {
    pointer-events: none;
  }
</style>
