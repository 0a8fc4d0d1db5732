<script lang="ts">
  import { describeArtifact, type Pile, type ContentIndex } from '#shared/games/kingdoms';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import { cardCopies } from '../cards/looks';

  let { rules, prizes }: { rules: ContentIndex; prizes: Pile } = $props();
  const artifacts = $derived(rules.artifactsIn(prizes));
</script>

<section aria-label="Prize" class={['vstack-fit gap-2', { several: prizes.length > 1 }]}>
  <h3 class="eyebrow">{prizes.length > 1 ? 'The prizes' : 'The prize'}</h3>
  <div class="halo">
    <Fan label="Artifacts at stake" items={cardCopies(rules, prizes)} keyOf={({ key }) => key}>
      {#snippet children({ id })}<Stack {rules} {id} />{/snippet}
    </Fan>
  </div>
  <p class="muted text-sm">
    {#if artifacts.length === 1}
      {describeArtifact(artifacts[0]!)}
    {:else}
      {artifacts.length > 1 ? 'The winner takes them all.' : 'No artifact is left to win.'}
    {/if}
  </p>
</section>

<style>
  section {
    align-content: start;
    width: calc(var(--card) * 1.15);
    text-align: center;
  }
  .halo {
    filter: drop-shadow(0 0 1rem #f3c96055);
  }
  p {
    line-height: 1.25;
  }
  @media (width >= 760px) {
    .several {
      width: calc(var(--card) * 1.5);
    }
  }
  @media (width < 600px) {
    p {
      font-size: var(--text-xs);
    }
  }
</style>
