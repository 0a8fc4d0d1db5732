<script lang="ts">
  import { messageOf } from '#shared/kernel';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import { CAMPAIGNS } from '../routes';
  import Camp from './Camp.svelte';
  import { CampaignSession } from './session.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

{#await CampaignSession.open(matchId)}
  <Loading text="Opening the campaign…" />
{:then session}
  <Camp {session} />
{:catch error}
  <EmptyState
    icon="broken-pottery"
    title="This campaign could not be opened"
    text={messageOf(error)}
  >
    <Button variant="primary" onclick={() => navigate(CAMPAIGNS)}>Campaigns</Button>
  </EmptyState>
{/await}
