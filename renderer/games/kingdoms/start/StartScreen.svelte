<script lang="ts">
  import { contentSchema, kingdomsModule, TITLE } from '#shared/games/kingdoms';
  import { messageOf } from '#shared/kernel';
  import { EmptyState, Screen } from '#renderer/ui';
  import { CurrentContent } from '#renderer/ui/current-content.svelte';
  import Start from './Start.svelte';

  const current = new CurrentContent(kingdomsModule.id);
  const loading = current.read();
  $effect(() => current.follow());
</script>

<Screen title={TITLE}>
  {#await loading then}
    <Start content={contentSchema.parse(current.value)} />
  {:catch error}
    <EmptyState icon="broken-pottery" title="The cards could not be read" text={messageOf(error)} />
  {/await}
</Screen>
