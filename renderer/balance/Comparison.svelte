<script lang="ts">
  import type { Snippet } from 'svelte';
  import { differenceOf } from '../../shared/simulation';
  import type { LiveSimulation } from '../transport/live-simulation.svelte';
  import { scrollable } from '../ui';
  import type { Bench } from './bench.svelte';
  import Card from './Card.svelte';
  import { VERSIONS } from './looks';
  import Outcomes from './Outcomes.svelte';
  import Rate from './Rate.svelte';

  /** The study on show as version A, beside a version B. */
  interface Props {
    bench: Bench;
    /** Version B's. */
    live: LiveSimulation;
    form: Snippet;
    /** More figures of one version. */
    figures?: Snippet<[LiveSimulation]>;
    /** Cards that show both, and are told if those answer an earlier question. */
    lists: Snippet<[boolean]>;
  }

  let { bench, live, form, figures, lists }: Props = $props();
  const lives = $derived([bench.main, live]);
  const [first, second] = $derived(lives.map((one) => bench.estimate(one)));
  const stale = $derived(lives.some(({ isStale }) => isStale));
  const difference = $derived(first && second && differenceOf(first, second));

  const points = (rate: number): string =>
    (rate * 100)
      .toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 })
      .replace('-', '−');
</script>

<div class="compare">
  <Card title="Version B differs in" area="form">
    <div class="form">{@render form()}</div>
  </Card>

  {#each VERSIONS as { name, colour }, index (name)}
    {const own = $derived(lives[index]!)}
    <Card title="Version {name}" note={index === 0 ? `the ${bench.noun} on the left` : ''} {stale}>
      <div class="version">
        <Rate label={bench.measure.name} estimate={bench.estimate(own)} {colour} />
        <p class="muted numeric">{@render figures?.(own)}</p>
        <Outcomes endings={bench.endings} outcomes={own.tally()?.outcomes} />
      </div>
    </Card>
  {/each}

  <p
    class={['difference', { clear: difference?.clear, stale }]}
    aria-label="Difference"
    role="note"
  >
    {#if difference}
      <strong>B against A: {points(difference.change)} points</strong>
      (95% interval {difference.interval.map(points).join(' to ')}).
      {difference.clear ? 'That is more than chance.' : 'That may be chance.'}
    {:else}
      No difference is known yet.
    {/if}
  </p>

  <div class="lists" role="group" aria-label="Both versions" {@attach scrollable}>
    {@render lists(stale)}
  </div>
</div>

<style>
  .compare {
    display: grid;
    grid-template:
      'form . .' auto
      'form difference difference' auto
      'form lists lists' minmax(0, 1fr) / minmax(15rem, 27%) minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  .form,
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .lists {
    grid-area: lists;
    grid-auto-rows: max(11rem, 88%);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    overflow: hidden auto;
  }

  .version {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2) 0;
    font-size: var(--text-xs);

    > :global(:last-child) {
      grid-column: 1 / -1;
    }

    :global(p b) {
      color: var(--text);
      font-size: var(--text-md);
    }
  }

  .difference {
    grid-area: difference;
    padding: var(--space-2) var(--space-3);
    border-left: 0.2rem solid var(--tone);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    font-size: var(--text-sm);
    --tone: var(--line-strong);
  }

  .clear {
    --tone: var(--accent);
  }
</style>
