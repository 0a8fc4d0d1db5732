<script lang="ts">
  import { scenarioOf } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  const device = getDevice();
  const { goal } = $derived(scenarioOf(device.position));
</script>

<Dialog title="How did it end?" onclose={device.close}>
  <div class="stack">
    {#if goal}<p><strong>Goal:</strong> {goal}</p>{/if}
    <p class="muted">Either way, the battle goals are shown to everyone.</p>
  </div>
  {#snippet footer()}
    <Button variant="danger" {...device.closing({ type: 'finish', result: 'defeat' })}>
      Defeat
    </Button>
    <Button variant="primary" {...device.closing({ type: 'finish', result: 'victory' })}>
      Victory
    </Button>
  {/snippet}
</Dialog>
