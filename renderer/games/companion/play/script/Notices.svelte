<script lang="ts">
  import { openSections, scriptOf } from '#shared/games/companion';
  import { Button, scrollable } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import RuleProposal from './RuleProposal.svelte';

  /** Above the stage: the section that was just opened, and the next rule that waits for a tap. */
  const device = getDevice();
  const isPlaying = $derived(['initiative', 'turns'].includes(device.view.stage));
  const { proposals } = $derived(scriptOf(device.view));
  const section = $derived(
    isPlaying
      ? openSections(device.position).findLast(({ name }) => name === device.reading)
      : undefined,
  );
</script>

{#if section?.text}
  <section class="plate lit stack" aria-label="Section" {@attach scrollable}>
    <p class="prose"><strong>{section.name}.</strong> {section.text}</p>
    <Button onclick={() => (device.reading = null)}>We have read it</Button>
  </section>
{:else if isPlaying && proposals[0]}
  <section class="plate lit stack" aria-label="Special rule" {@attach scrollable}>
    {#key proposals[0].id}<RuleProposal
        proposal={proposals[0]}
        later={proposals.length - 1}
      />{/key}
  </section>
{/if}

<style>
  section.plate.stack {
    flex: none;
    gap: var(--space-2);
    max-height: 45vh;
    margin: var(--space-2) var(--space-3) 0;
    overflow-y: auto;
  }
</style>
