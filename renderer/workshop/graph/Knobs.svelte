<script lang="ts" module>
  import type { Route } from './routes';

  /** A link being dragged from a port. */
  export interface LinkDrag {
    route: Route;
    to: Point;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point, Port } from './graph';
  import { KNOB } from './routes';

  interface Props {
    routes: Route[];
    pull: LinkDrag | null;
    hovered: Route | null;
    knob: Snippet<[Port, string]>;
    isDimmed: (route: Route) => boolean;
    locate: (event: MouseEvent) => Point;
    onpress: (route: Route) => void;
    ondrop: (pull: LinkDrag) => void;
  }

  let {
    routes,
    pull = $bindable(),
    hovered = $bindable(),
    knob,
    isDimmed,
    locate,
    onpress,
    ondrop,
  }: Props = $props();
  let held: Route | null = null;

  function press(event: PointerEvent & { currentTarget: HTMLElement }, route: Route): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    held = route;
  }

  function move(event: PointerEvent): void {
    if (!held) return;
    const to = locate(event);
    const hasLeftKnob = Math.hypot(to[0] - held.knob[0], to[1] - held.knob[1]) > KNOB * 0.7;
    if (pull || hasLeftKnob) pull = { route: held, to };
  }

  function release(event: PointerEvent): void {
    if (!held) return;
    move(event);
    const [route, pulled] = [held, pull];
    letGo();
    if (pulled) ondrop(pulled);
    else onpress(route);
  }

  function letGo(): void {
    [held, pull, hovered] = [null, null, null];
  }
</script>

<!-- Listens on the window, since a knob can lose its pointer capture. Any key cancels the drag. -->
<svelte:window
  onpointermovecapture={move}
  onpointerupcapture={release}
  onpointercancelcapture={letGo}
  onkeydowncapture={() => held && letGo()}
/>

{#each routes as route (`${route.port.id} ${route.node}`)}
  <button
    class={['nopan', { dimmed: isDimmed(route) }]}
    tabindex="-1"
    aria-label={route.port.label}
    title={route.port.label}
    style:--size="{KNOB}px"
    style:translate="{route.knob[0]}px {route.knob[1]}px"
    onpointerenter={() => (hovered = route)}
    onpointerleave={() => (hovered = null)}
    onpointerdown={(event) => press(event, route)}
  >
    {@render knob(route.port, route.node)}
  </button>
{/each}

{#if pull}
  <svg style:color={pull.route.port.colour}><path d="M{pull.route.knob}L{pull.to}" /></svg>
  <span style:--size="{KNOB}px" style:translate="{pull.to[0]}px {pull.to[1]}px">
    {@render knob(pull.route.port, pull.route.node)}
  </span>
{/if}

<style>
  button,
  span,
  svg {
    position: absolute;
    z-index: 1001;
  }

  button,
  span {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    margin: calc(var(--size) / -2);
    border-radius: 50%;
    background: var(--surface-sunken);
    font-size: var(--size);
    line-height: 0;
  }

  button {
    cursor: crosshair;
    pointer-events: all;
    touch-action: none;
    transition:
      scale var(--quick),
      filter var(--quick);
  }

  button:hover {
    scale: 1.25;
  }

  .dimmed:not(:hover) {
    scale: 0.72;
  }

  svg {
    width: 1px;
    height: 1px;
    overflow: visible;
    stroke: currentColor;
    stroke-width: 3;
  }
</style>
