<script lang="ts">
  import { untrack } from 'svelte';
  import { loadPart } from '#shared/games/catalog';
  import { messageOf } from '#shared/kernel';
  import { findUi } from '#renderer/games/catalog';
  import { CurrentContent } from '#renderer/ui/current-content.svelte';

  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import BalanceFrame from './BalanceFrame.svelte';
  import type { GameBalance } from './game-balance';

  /** The Balance screen of one game, using the current content. */
  let { game: given }: { game: string } = $props();
  const game = untrack(() => given);
  const current = new CurrentContent(game);

  async function loadOwn(): Promise<GameBalance> {
    return (await findUi(game)?.balance?.())?.load() ?? {};
  }

  async function open() {
    const spec = await loadPart(game, 'simulation');
    if (!spec) throw new Error('It has no bots that could play it.');
    const [own, rules] = await Promise.all([loadOwn(), loadPart(game, 'rules'), current.read()]);
    return { spec: own.spec ?? spec, own, schema: rules?.[0]?.contentSchema };
  }

  $effect(() => current.follow());
</script>

{#await open()}<Loading />{:then { spec, own, schema }}
  <BalanceFrame {spec} {own} content={schema?.parse(current.value) as object} />
{:catch error}
  <EmptyState icon="scales" title="This game cannot be simulated" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'balance' })}>
      Balance another game
    </Button>
    <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
  </EmptyState>
{/await}
