<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '#shared/kernel';
  import { findSimulator, findSpec } from '#shared/simulation';
  import { followChanges } from '#renderer/ui/changes';
  import { host } from '#renderer/transport';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import BalanceFrame from './BalanceFrame.svelte';
  import { loadGameBalance } from './game-balance';

  /** The Balance screen of one game, over today's content. */
  let { game: given }: { game: string } = $props();
  const game = untrack(() => given);
  const [spec, simulator] = [findSpec(game), findSimulator(game)];
  let today = $state.raw<{ hash: string; content: object } | null>(null);

  async function read(): Promise<void> {
    if (!spec || !simulator) throw new Error('It has no bots that could play it.');
    const { hash, content } = await host.call('content.get', { game });
    if (hash === today?.hash) return;
    today = { hash, content: simulator.module.contentSchema.parse(content) as object };
  }

  $effect(() => followChanges('content', read));
  const reading = Promise.all([loadGameBalance(game), read()]);
</script>

{#await reading}<Loading />{:then [own]}
  {#if spec && today}<BalanceFrame spec={own.spec ?? spec} {own} content={today.content} />{/if}
{:catch error}
  <EmptyState icon="scales" title="This game cannot be simulated" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'balance' })}>
      Balance another game
    </Button>
    <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
  </EmptyState>
{/await}
