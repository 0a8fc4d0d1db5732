<script lang="ts">
  import { messageOf } from '#shared/kernel';
  import { Button, EmptyState, navigate } from '#renderer/ui';
  import { loadWorkshop } from '../workshops';
  import Library from './Library.svelte';

  let { game }: { game: string } = $props();
</script>

{#await loadWorkshop(game) then workshop}
  <Library {workshop} />
{:catch error}
  <EmptyState icon="broken-pottery" title="This could not be opened" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'home' })}>Home</Button>
  </EmptyState>
{/await}
