<script lang="ts">
  import { contentSchema, kingdomsModule, TITLE } from '#shared/games/kingdoms';
  import { Screen } from '#renderer/ui';
  import { followContent } from '#renderer/ui/current-content.svelte';
  import Start from './Start.svelte';

  const current = followContent(kingdomsModule.id);
</script>

<Screen title={TITLE}>
  {#if current.value}<Start content={contentSchema.parse(current.value)} />{/if}
</Screen>
