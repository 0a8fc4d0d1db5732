<script lang="ts">
  import { Button, settings } from '#renderer/ui';
  import { HINTS, type Hint } from './hints';
  import TeachingCard from './TeachingCard.svelte';

  let { hint }: { hint: Hint } = $props();

  function dismissAll(): void {
    const dismissedHints = [...new Set([...settings.dismissedHints, ...HINTS.map(({ id }) => id)])];
    void settings.update({ dismissedHints });
  }
</script>

<TeachingCard label="Hint" card={hint} number={HINTS.indexOf(hint) + 1} count={HINTS.length}>
  <Button size="sm" variant="ghost" onclick={dismissAll}>No more hints</Button>
  <Button size="sm" variant="primary" onclick={() => settings.dismissHint(hint.id)}>Got it</Button>
</TeachingCard>
