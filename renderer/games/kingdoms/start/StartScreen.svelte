<script lang="ts">
  import { contentSchema, kingdomsModule, TITLE } from '#shared/games/kingdoms';
  import { messageOf } from '#shared/kernel';
  import { host } from '#renderer/transport';
  import { EmptyState, Screen } from '#renderer/ui';
  import Start from './Start.svelte';

  const loading = host.call('content.get', { game: kingdomsModule.id });
</script>

<Screen title={TITLE}>
  {#await loading then { content }}
    <Start content={contentSchema.parse(content)} />
  {:catch error}
    <EmptyState icon="broken-pottery" title="The cards could not be read" text={messageOf(error)} />
  {/await}
</Screen>
