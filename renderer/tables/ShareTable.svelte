<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { host } from '../transport';
  import { attempt, Button } from '../ui';

  let { matchId, compact = false }: { matchId: string; compact?: boolean } = $props();
  const share = (): unknown => attempt('share', () => host.call('tables.share', { matchId }));
</script>

<Button variant="ghost" label={compact ? 'Share table' : undefined} onclick={share}>
  <Users />{#if !compact}Share table{/if}
</Button>
