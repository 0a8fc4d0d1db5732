<script lang="ts">
  import { untrack } from 'svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { attempt, Deferred } from '#renderer/ui';

  interface Props {
    game: string;
    /** Over a match, the rules quote the numbers that this match is played with. */
    matchId?: string;
    chapter?: string;
    onclose: () => void;
  }

  let { game, matchId, chapter, onclose }: Props = $props();

  function read(): Promise<{ content: unknown }> {
    const todays = () => host.call('content.get', { game });
    return matchId ? host.call('matches.open', { id: matchId }).catch(todays) : todays();
  }

  const reading = untrack(() => attempt('open the rules', read));
</script>

{#await reading then found}
  {#if found}
    <Deferred load={uiOf(game).rules} props={{ content: found.content, chapter, onclose }} />
  {/if}
{/await}
