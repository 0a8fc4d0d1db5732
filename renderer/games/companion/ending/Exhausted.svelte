<script lang="ts">
  import { Button, EmptyState } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import { arrive } from '../focus';

  const desk = getDesk();
</script>

<EmptyState
  icon="broken-skull"
  title="Everyone is exhausted"
  text="Say how the scenario ended, or undo a slip."
>
  <Button variant="primary" onclick={() => (desk.sheet = { kind: 'finish' })} {@attach arrive}>
    Finish the scenario
  </Button>
</EmptyState>
