<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    battleModule,
    contentAt,
    indexContent,
    type BattleTypes,
    type ContentIndex,
  } from '#shared/games/battle';
  import { messageOf } from '#shared/kernel';
  import { MatchSession } from '#renderer/match';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';

  /** Loads a fight from the host, or shows why it could not. */
  interface Props {
    matchId: string;
    recent?: number;
    /** Given the match and the content that it began with; the library may have changed since. */
    children: Snippet<[MatchSession<BattleTypes>, ContentIndex]>;
  }

  let { matchId, recent, children }: Props = $props();

  async function open() {
    const match = await MatchSession.open<BattleTypes>(matchId, battleModule.id, { recent });
    const content = battleModule.contentSchema.parse(match.content);
    return { match, lookup: indexContent(contentAt(content, match.view.difficulty)) };
  }

  let opening = $derived(open());
</script>

{#await opening}
  <Loading text="Opening the fight…" />
{:then { match, lookup }}
  {@render children(match, lookup)}
{:catch error}
  <EmptyState icon="broken-pottery" title="This fight could not be opened" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'saves' })}>Saved games</Button>
    <Button onclick={() => (opening = open())}>Try again</Button>
  </EmptyState>
{/await}
