<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from 'svelte';
  import type { GameTypes } from '#shared/kernel';
  import { messageOf } from '#shared/kernel/words';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import { MatchSession, type SessionOptions } from './session.svelte';

  /** Opens a match and keeps it in sync with the host, or shows why it cannot. */
  interface Props extends SessionOptions {
    matchId: string;
    game: string;
    children: Snippet<[MatchSession<T>]>;
  }

  let { matchId, game, blind, recent, children }: Props = $props();
  const open = (): Promise<MatchSession<T>> =>
    MatchSession.open<T>(matchId, game, { blind, recent });
  let opening = $derived(open());

  $effect(() => {
    const following = opening.then((session) => session.follow()).catch(() => undefined);
    return () => void following.then((stop) => stop?.());
  });
</script>

{#await opening}
  <Loading text="Opening the game…" />
{:then session}
  {@render children(session)}
{:catch error}
  <EmptyState icon="broken-pottery" title="This game could not be opened" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'home' })}>Home</Button>
    <Button onclick={() => (opening = open())}>Try again</Button>
  </EmptyState>
{/await}
