<script lang="ts">
  import { Background, SvelteFlow, ViewportPortal, type Node } from '@xyflow/svelte';
  import '@xyflow/svelte/dist/base.css';
  import { untrack, type Snippet } from 'svelte';
  import { sameData } from '#shared/content/editing';
  import { Camera, ZOOM } from './camera.svelte';
  import Card from './Card.svelte';
  import { covers, rounded } from './graph';
  import type { CardSize, GraphNode, Move, Point, Port, PortRef } from './graph';
  import Knobs, { type LinkDrag } from './Knobs.svelte';
  import Links from './Links.svelte';
  import Overview from './Overview.svelte';
  import { routesOf, type Route } from './routes';
  import ViewTools from './ViewTools.svelte';

  /** Cards joined by links. It knows no game and changes nothing: it reports gestures. */
  interface Props {
    label: string;
    nodes: GraphNode[];
    size: CardSize;
    selected: readonly string[];
    /** One link to single out, such as the latest step of a walk through the graph. */
    traced?: PortRef | null;
    /** For a graph too large to read whole: it opens on this node, and shows a minimap. */
    opensOn?: string;
    /** Draws a node. When zoomed out (`isFar`), only its name is readable. */
    card: Snippet<[id: string, isFar: boolean]>;
    /** Draws a port of a node, 1em wide. */
    knob: Snippet<[Port, string]>;
    /** Floats over the graph, as a `GraphToolbar` does. */
    children?: Snippet;
    onselect: (ids: string[]) => void;
    ondrag: () => Move;
    /** The arrow keys moved the selection. */
    onnudge: (places: ReadonlyMap<string, Point>) => void;
    /** A link was dropped on a node, or on an empty place. */
    onlink: (from: PortRef, to: string | Point) => void;
    oncreate: (at: Point) => void;
    onarrange: () => void;
    /** Shortcuts, by the key's name in lower case. F fits the graph. */
    keys: Record<string, () => unknown>;
  }

  let {
    label,
    nodes: given,
    size,
    selected,
    traced = null,
    opensOn,
    card,
    knob,
    children,
    ...report
  }: Props = $props();

  const NODE_TYPES = { card: Card };
  const KEY_HELP = 'Enter selects it, the arrow keys move it, and Delete removes it.';
  /** Beyond this many, links are drawn lighter until a node is chosen. */
  const MOST_BOLD_LINKS = 32;
  /** With more nodes than this, only the selection shows its knobs when zoomed out. */
  const MOST_NODES_WITH_KNOBS = 200;
  /** A larger graph draws only the cards and links that are near the view. */
  const MOST_DRAWN_UNSEEN = 120;
  const STEP = 400;
  const NEAR_MISS = 16;

  const camera = new Camera();
  let canvas: HTMLElement;
  let move: Move | null = null;
  let hasOpened = false;
  let pull = $state.raw<LinkDrag | null>(null);
  let hoveredPort = $state.raw<Route | null>(null);
  let hoveredNode = $state<string | null>(null);
  /** Where the cards in hand are. Their owner hears of it on release, since each edit is costly. */
  let dragged = $state.raw<ReadonlyMap<string, Point>>(new Map());

  const nodes = $derived(
    given.map((node) => (dragged.has(node.id) ? { ...node, at: dragged.get(node.id)! } : node)),
  );
  const isLarge = $derived(given.length > MOST_DRAWN_UNSEEN);
  /** The view with a margin, as text. It moves in steps, so that most of a pan draws nothing new. */
  const surroundings = $derived.by(() => {
    if (!isLarge) return '';
    const corners = [camera.toGraph([0, 0]), camera.toGraph([camera.width, camera.height])];
    return corners
      .flatMap((at, end) => at.map((each) => Math.floor(each / STEP) + 2 * end - 0.5))
      .join();
  });
  const isInSight = $derived.by(() => {
    const [left = 0, top = 0, right = 0, bottom = 0] = surroundings
      .split(',')
      .map((each) => Number(each) * STEP);
    return (a: Point, b: Point): boolean =>
      !isLarge ||
      (Math.max(a[0], b[0]) >= left &&
        Math.min(a[0], b[0]) <= right &&
        Math.max(a[1], b[1]) >= top &&
        Math.min(a[1], b[1]) <= bottom);
  });
  /** A link that has not moved stays the same object, and is not drawn again. */
  let routed = new Map<Port, Route>();
  const resting = $derived.by(() => {
    const all = routesOf(isLarge ? given : nodes, size, isInSight).map((route) => {
      const known = routed.get(route.port);
      return known && sameData(known, route) ? known : route;
    });
    routed = new Map(all.map((route) => [route.port, route]));
    return all;
  });
  /** In a large graph, only the links of the cards in hand follow a drag. The rest make room after it. */
  const routes = $derived.by(() => {
    if (!isLarge || dragged.size === 0) return resting;
    const inHand = new Set(dragged.values());
    return [
      ...resting.filter(({ node, port }) => !dragged.has(node) && !dragged.has(port.to ?? node)),
      ...routesOf(nodes, size, (from, to) => inHand.has(from) || inHand.has(to)),
    ];
  });
  const target = $derived(pull && nodeAt(pull.to));
  const isFar = $derived(camera.viewport.zoom < ZOOM.far);
  /** Svelte Flow redraws a node unless it is the same object. */
  let drawn = new Map<string, { look: string; node: Node }>();
  const placed = $derived.by(() => {
    const [before, chosen] = [drawn, new Set(selected)];
    drawn = new Map(
      given.map(({ id, label: ariaLabel, at: [x, y] }) => {
        const [isSelected, isTarget] = [chosen.has(id), id === target];
        const look = [ariaLabel, x, y, isFar, isSelected, isTarget].join();
        if (before.get(id)?.look === look) return [id, before.get(id)!];
        const node: Node = {
          ...{ id, ariaLabel, type: 'card', data: { card, isFar }, position: { x, y } },
          ...{ ...size, measured: size, selected: isSelected, class: { target: isTarget } },
        };
        return [id, { look, node }];
      }),
    );
    return [...drawn.values()].map(({ node }) => node);
  });
  const flowNodes = $derived.by(() => {
    const inHand = dragged;
    return placed.map((node) => {
      const at = inHand.get(node.id);
      return at ? { ...node, position: { x: at[0], y: at[1] } } : node;
    });
  });
  const subjects = $derived.by(() => {
    const isThere = given.some(({ id }) => id === hoveredNode);
    return hoveredNode !== null && isThere ? [hoveredNode] : selected;
  });

  // A highlighted link is drawn above the cards, or it would seem to end at one of them.
  const layers = $derived(
    Object.groupBy(routes, (route) => (emphasisOf(route) === 3 ? 'front' : 'back')),
  );

  const withKnobs = $derived(
    isFar && routes.length > MOST_NODES_WITH_KNOBS
      ? routes.filter(({ node }) => selected.includes(node))
      : routes,
  );

  function emphasisOf({ node, port }: Route): number {
    const is = (other: Route): boolean => other.node === node && other.port.id === port.id;
    if (pull) return pull.route.node === node && !is(pull.route) ? 1 : 0;
    if (hoveredPort) return is(hoveredPort) ? 3 : 0;
    if (traced?.node === node && traced.port === port.id) return 3;
    if (subjects.length === 0) return traced || isLarge || routes.length > MOST_BOLD_LINKS ? 1 : 2;
    if (subjects.includes(node)) return 3;
    return port.to !== null && subjects.includes(port.to) ? 1 : 0;
  }

  function nodeAt(point: Point): string | null {
    const within = (margin: number) => nodes.findLast(({ at }) => covers(size, at, point, margin));
    return (within(0) ?? within(NEAR_MISS))?.id ?? null;
  }

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return rounded(camera.toGraph([clientX - left, clientY - top]));
  }

  function drop({ route, to }: LinkDrag): void {
    const end = nodeAt(to) ?? (camera.shows(to, { width: 0, height: 0 }) ? to : null);
    if (end !== null) report.onlink({ node: route.node, port: route.port.id }, end);
  }

  /**
   * Reports the node changes that Svelte Flow proposes. They apply once they come back as props.
   */
  function onNodesChange(proposed: Node[]): void {
    const moved = proposed.filter(({ id, position }) => {
      const known = drawn.get(id)?.node.position;
      const [x, y] = dragged.get(id) ?? [known?.x, known?.y];
      return known && (position.x !== x || position.y !== y);
    });
    const places = new Map(moved.map(({ id, position: { x, y } }) => [id, rounded([x, y])]));
    if (places.size > 0 && move) dragged = new Map([...dragged, ...places]);
    else if (places.size > 0) report.onnudge(places);
    const chosen = proposed.filter((node) => node.selected).map(({ id }) => id);
    const isSame = chosen.length === selected.length && chosen.every((id) => selected.includes(id));
    if (!isSame) report.onselect(chosen);
  }

  /** Svelte Flow queues a drag's last change in a microtask, and it belongs to the drag. */
  function endMove(): void {
    queueMicrotask(() => {
      move?.(dragged);
      [move, dragged] = [null, new Map()];
    });
  }

  function createAt(event: MouseEvent): void {
    const isOnPane = event.target instanceof Element && event.target.matches('.svelte-flow__pane');
    if (isOnPane) report.oncreate(locate(event));
  }

  function press(event: KeyboardEvent): void {
    const [key, keys] = [event.key.toLowerCase(), { f: fit, ...report.keys } as Props['keys']];
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
    event.preventDefault();
    keys[key]?.();
  }

  export function fit(): void {
    camera.fit(
      nodes.map(({ at }) => at),
      size,
    );
  }

  /** Brings a node into view, if it is not. */
  export function show(id: string): void {
    const at = nodes.find((node) => node.id === id)?.at;
    if (!at || camera.shows(at, size)) return;
    if (camera.isFitted) fit();
    else camera.panToShow(at, size);
  }

  /** Brings a node into view, near enough to read. */
  export function closeOn(id: string): void {
    const at = nodes.find((node) => node.id === id)?.at;
    if (at && (isFar || !camera.shows(at, size))) camera.readFrom(at);
  }

  export function centre(): Point {
    return camera.centre;
  }

  export function focus(): void {
    canvas.focus();
  }

  $effect(() => {
    if (camera.width === 0 || camera.height === 0 || !camera.isFitted) return;
    untrack(() => {
      fit();
      if (!hasOpened && opensOn !== undefined && isFar) closeOn(opensOn);
      hasOpened = true;
    });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section
  aria-label={label}
  tabindex="-1"
  bind:this={canvas}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  ondblclick={createAt}
  onkeydown={press}
>
  {@render children?.()}
  <SvelteFlow
    bind:nodes={() => flowNodes, onNodesChange}
    bind:viewport={camera.viewport}
    nodeTypes={NODE_TYPES}
    nodeOrigin={[0.5, 0.5]}
    minZoom={ZOOM.least}
    maxZoom={ZOOM.most}
    onlyRenderVisibleElements={isLarge}
    nodeDragThreshold={3}
    deleteKey={[]}
    panActivationKey={[]}
    zoomOnDoubleClick={false}
    proOptions={{ hideAttribution: true }}
    ariaLabelConfig={{
      'node.a11yDescription.default': KEY_HELP,
      'node.a11yDescription.keyboardDisabled': KEY_HELP,
    }}
    onmove={(event) => event instanceof Event && (camera.isFitted = false)}
    onnodedragstart={() => (move ??= report.ondrag())}
    onnodedragstop={endMove}
    onselectiondragstart={() => (move ??= report.ondrag())}
    onselectiondragstop={endMove}
    onnodepointerenter={({ node }) => (hoveredNode = node.id)}
    onnodepointerleave={() => (hoveredNode = null)}
  >
    <!-- A large graph's links cross the whole view, and the dots would be painted again with them. -->
    {#if !isLarge}
      <Background gap={28} size={1.4} patternColor="var(--line)" bgColor="transparent" />
    {/if}
    <ViewportPortal target="back"><Links routes={layers.back ?? []} {emphasisOf} /></ViewportPortal>
    <ViewportPortal target="front">
      <Links routes={layers.front ?? []} {emphasisOf} />
      <Knobs
        routes={withKnobs}
        {knob}
        {locate}
        bind:pull
        bind:hovered={hoveredPort}
        isDimmed={(route) => subjects.length > 0 && !subjects.includes(route.node)}
        onpress={({ node }) => report.onselect([node])}
        ondrop={drop}
      />
    </ViewportPortal>
  </SvelteFlow>
  {#if opensOn !== undefined && given.length > MOST_BOLD_LINKS}
    <Overview nodes={given} {size} {camera} />
  {/if}
  <ViewTools
    onzoom={(factor) => camera.zoomBy(factor)}
    onfit={fit}
    onarrange={() => {
      report.onarrange();
      fit();
    }}
  />
</section>

<style>
  section {
    --xy-background-color: transparent;
    --xy-selection-background-color: var(--accent-soft);
    --xy-selection-border: 1px dashed var(--accent);
    position: relative;
    height: 100%;
    overflow: clip;
    outline: none;
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  section :global {
    /* A box that only hides its overflow can still be scrolled, as focusing a card does. The
       graph then jumps from under the pointer until Svelte Flow scrolls it back. */
    .svelte-flow {
      overflow: clip !important;
    }

    .svelte-flow__node {
      border-radius: 11px;
    }

    .svelte-flow__node:is(.selected, .target) {
      box-shadow:
        0 0 0 2.5px var(--accent),
        0 0 22px 2px var(--accent-soft);
    }

    .svelte-flow__node.dragging {
      will-change: transform;
    }

    .svelte-flow__node.target {
      box-shadow: 0 0 0 4px var(--focus);
    }

    .svelte-flow__node:focus-visible {
      outline-offset: 5px;
    }
  }
</style>
