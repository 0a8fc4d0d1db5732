<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayedResult, Version } from '#shared/protocol';
  import { estimateOf } from '#shared/simulation';
  import { describeInterval, RateList } from '#renderer/ui/charts';
  import type { BalanceSession } from './session.svelte';
  import { VersionContent } from './version-content.svelte';

  interface Props {
    session: BalanceSession;
    title: string;
    results: PlayedResult[];
    /** The bots play it too. An unnamed version of the past has no content for them. */
    version: Version | 'today' | undefined;
  }

  let { session, title, results, version }: Props = $props();

  const live = untrack(() => {
    if (typeof version !== 'object') return version && session.main;
    const named = version;
    const content = new VersionContent(session.game, () => named);
    return session.watch(
      () => (content.value ? [{ label: named.name }] : []),
      () => content.value ?? session.content,
    );
  });
  const bots = $derived(live && session.estimate(live, 0, session.measures[0].id));
  const people = $derived(
    estimateOf({ runs: results.length, wins: results.filter(({ won }) => won).length }),
  );
  const rates = $derived([
    ...(people.runs > 0 ? [{ name: 'People', ...people }] : []),
    ...(bots ? [{ ...bots, name: 'Bots' }] : []),
  ]);
</script>

<section aria-label={title}>
  <p class="text-sm">
    <b dir="auto">{title}.</b>
    <span class="muted">
      {#if people.runs > 0}
        People won {people.wins} of {people.runs} (95% interval {describeInterval(people)}).
      {:else}Nobody has played it yet.{/if}
      {#if bots}Bots: {describeInterval(bots)}.{/if}
    </span>
  </p>
  <RateList label={title} {rates} mean={bots?.rate ?? people.rate} />
</section>

<style>
  section {
    margin-bottom: var(--space-2);
  }
</style>
