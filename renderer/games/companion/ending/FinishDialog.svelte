<script lang="ts">
  import { scenarioOf } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';

  const desk = getDesk();
  const { goal } = $derived(scenarioOf(desk.table));
</script>

<Dialog title="How did it end?" onclose={desk.close}>
  <div class="stack">
    {#if goal}<p><strong>Goal:</strong> {goal}</p>{/if}
    <p class="muted">Either way, the battle goals are shown to everyone.</p>
  </div>
  {#snippet footer()}
    <Button variant="danger" {...desk.closing({ type: 'finish', result: 'defeat' })}>Defeat</Button>
    <Button variant="primary" {...desk.closing({ type: 'finish', result: 'victory' })}>
      Victory
    </Button>
  {/snippet}
</Dialog>
