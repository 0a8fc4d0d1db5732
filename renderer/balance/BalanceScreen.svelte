<script lang="ts">
  import { untrack } from 'svelte';
  import { loadPart } from '#shared/games/catalog';
  import { messageOf } from '#shared/kernel';
  import { findUi } from '#renderer/games/catalog';
  import { followChanges } from '#renderer/ui/changes';
  import { host } from '#renderer/transport';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import BalanceFrame from './BalanceFrame.svelte';
  import type { GameBalance } from './game-balance';

  /** The Balance screen of one game, over today's content. */
  let { game: given }: { game: string } = $props();
  const game = untrack(() => given);
  const rules = loadPart(game, 'rules');
  let current = $state.raw<{ hash: string; content: object } | null>(null);

  async function read(): Promise<void> {
    const [module] = (await rules) ?? [];
    const { hash, content } = await host.call('content.get', { game });
    if (hash === current?.hash) return;
    current = { hash, content: module?.contentSchema.parse(content) as object };
  }

  async function loadOwn(): Promise<GameBalance> {
    return (await findUi(game)?.balance?.())?.load() ?? {};
  }

  async function open() {
    const spec = await loadPart(game, 'simulation');
    if (!spec) throw new Error('It has no bots that could play it.');
    const [own] = await Promise.all([loadOwn(), read()]);
    return { spec: own.spec ?? spec, own };
  }

  $effect(() => followChanges('content', read));
</script>

{#await open()}<Loading />{:then opened}
  {#if current}<BalanceFrame {...opened} content={current.content} />{/if}
{:catch error}
  <EmptyState icon="scales" title="This game cannot be simulated" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'balance' })}>
      Balance another game
    </Button>
    <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
  </EmptyState>
{/await}
