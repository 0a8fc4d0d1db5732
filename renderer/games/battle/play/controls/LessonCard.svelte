<script lang="ts">
  import type { Lesson } from '#shared/games/battle';
  import { Button } from '#renderer/ui';
  import TeachingCard from './TeachingCard.svelte';

  /** `read` counts the lessons that the player has dismissed. */
  let { lessons, read = $bindable() }: { lessons: Lesson[]; read: number } = $props();
  const lesson = $derived(lessons[read]);
</script>

{#if lesson}
  <TeachingCard label="Lesson" card={lesson} number={read + 1} count={lessons.length}>
    {#if read > 0}<Button size="sm" variant="ghost" onclick={() => read--}>Back</Button>{/if}
    <Button size="sm" variant="primary" onclick={() => read++}>Got it</Button>
  </TeachingCard>
{/if}
