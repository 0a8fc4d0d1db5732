<script lang="ts">
  import { Button, EmptyState } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { focusOnMount } from '../parts/focus';

  const device = getDevice();
</script>

<EmptyState
  icon="broken-skull"
  title="Everyone is exhausted"
  text="Say how the scenario ended, or undo a slip."
>
  <Button
    variant="primary"
    onclick={() => (device.dialog = { kind: 'finish' })}
    {@attach focusOnMount}
  >
    Finish the scenario
  </Button>
</EmptyState>
