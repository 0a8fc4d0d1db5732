<script lang="ts">
  import type { Route } from './routes';

  interface Props {
    routes: Route[];
    /** From 0, nearly hidden, to 3, singled out. */
    emphasisOf: (route: Route) => number;
  }

  let { routes, emphasisOf }: Props = $props();
  const layered = $derived(routes.toSorted((a, b) => emphasisOf(a) - emphasisOf(b)));
</script>

<svg aria-hidden="true">
  {#each layered as route (`${route.port.id} ${route.node}`)}
    {#if route.link}
      <g class={route.port.line} data-emphasis={emphasisOf(route)} style:color={route.port.colour}>
        {#if emphasisOf(route) > 1}<path class="casing" d={route.link.line} />{/if}
        <path class="line" d={route.link.line} />
        <path class="head" d={route.link.head} />
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
  }

  g {
    --width: 1.8px;
    /* Not `opacity`, which would give each link a layer of its own to paint. */
    stroke-opacity: var(--strength, 1);
    fill-opacity: var(--strength, 1);
  }

  .line,
  .casing {
    fill: none;
    stroke: currentColor;
    stroke-width: var(--width);
  }

  [data-emphasis='3'] .casing {
    stroke-opacity: 0.6;
  }

  /* A gap around each line shows which passes over which. */
  .casing {
    stroke: var(--surface-sunken);
    stroke-width: calc(var(--width) + 4px);
  }

  .head {
    fill: currentColor;
  }

  .dashed .line {
    stroke-dasharray: 7 5;
  }

  .faint {
    --strength: 0.4;

    .line {
      stroke-dasharray: 2 5;
    }
  }

  [data-emphasis='0'] {
    --strength: 0.2;
  }

  [data-emphasis='1']:not(.faint) {
    --strength: 0.55;
  }

  [data-emphasis='3'] {
    --width: 3px;
  }
</style>
