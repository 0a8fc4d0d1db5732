<script lang="ts">
  import type { HpCurve } from '#shared/games/battle/simulation/details';
  import { percent } from '#shared/kernel';
  import Plot from '#renderer/ui/charts/Plot.svelte';

  /** Each side's HP over time, in won fights and in lost ones. */
  let { curves, ticksInRotation }: { curves: HpCurve[]; ticksInRotation: number } = $props();
  const RULES = [0, 0.5, 1].map((at) => ({ at, text: percent(at) }));
  const MOST_LABELS = 8;
  const rotations = $derived(
    Math.max(1, Math.ceil(((curves[0]?.shares.length ?? 0) - 1) / ticksInRotation)),
  );
  const ticks = $derived(rotations * ticksInRotation);
  const steps = $derived(
    Array.from({ length: rotations }, (_, at) =>
      at % Math.ceil(rotations / MOST_LABELS) ? '' : String(at + 1),
    ),
  );
  const summary = $derived(
    curves
      .map(
        ({ side, ending, shares }) =>
          `In a ${ending} the ${side} end with ${percent(Math.max(0, shares.at(-1)!))} of their HP.`,
      )
      .join(' '),
  );
</script>

<Plot label="HP over time" rules={RULES} {steps} axis="Rotation">
  <svg viewBox="0 0 {ticks} 1" preserveAspectRatio="none" role="img" aria-label={summary}>
    {#each curves as { side, ending, shares } (side + ending)}
      <polyline
        class={[side, ending]}
        points="{shares.map((share, tick) => `${tick},${1 - share}`).join(' ')} {ticks},{1 -
          shares.at(-1)!}"
      />
    {/each}
  </svg>
</Plot>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polyline {
    fill: none;
    stroke: var(--hero);
    stroke-linejoin: round;
    stroke-width: 0.14rem;
    vector-effect: non-scaling-stroke;
  }

  .monsters {
    stroke: var(--monster);
  }

  .defeat {
    stroke-dasharray: 4 3;
  }
</style>
