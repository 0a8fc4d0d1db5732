<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '#shared/kernel';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import { openFight, type StoredFight } from './stored';

  /** Loads a fight from the host, or shows why it could not. */
  let {
    matchId,
    recent,
    children,
  }: { matchId: string; recent?: number; children: Snippet<[StoredFight]> } = $props();
  let opening = $derived(openFight(matchId, recent));
</script>

{#await opening}
  <Loading text="FightLoader the fight…" />
{:then stored}
  {@render children(stored)}
{:catch error}
  <EmptyState icon="broken-pottery" title="This fight could not be opened" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'saves' })}>Saved games</Button>
    <Button onclick={() => (opening = openFight(matchId, recent))}>Try again</Button>
  </EmptyState>
{/await}
