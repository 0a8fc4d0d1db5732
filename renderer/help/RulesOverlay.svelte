<script lang="ts">
  import { untrack } from 'svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { attempt, Deferred } from '#renderer/ui';

  interface Props {
    game: string;
    /** If set, the rules use this match's content. */
    matchId?: string;
    chapter?: string;
    onclose: () => void;
  }

  let { game, matchId, chapter, onclose }: Props = $props();

  async function read() {
    const { game: id, name, rules } = uiOf(game);
    if (!rules) throw new Error(`${name} has no rulebook.`);
    const current = () => host.call('content.get', { game: id });
    const { content } = await (matchId
      ? host.call('matches.open', { id: matchId }).catch(current)
      : current());
    return { rules, content };
  }

  const reading = untrack(() => attempt('open the rules', read));
</script>

{#await reading then found}
  {#if found}
    <Deferred load={found.rules} props={{ content: found.content, chapter, onclose }} />
  {/if}
{/await}
