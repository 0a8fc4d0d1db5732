<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../../shared/kernel';
  import { findInquiry, findLaboratory } from '../../../shared/simulation';
  import { followChanges } from '../../app/changes';
  import { host } from '../../transport';
  import { Button, EmptyState, navigate } from '../../ui';
  import InquiryDesk from './InquiryDesk.svelte';

  /** The Balance screen of a game that describes its own studies, over today's content. */
  let { game: given }: { game: string } = $props();
  const game = untrack(() => given);
  const [inquiry, laboratory] = [findInquiry(game), findLaboratory(game)];
  let today = $state.raw<{ hash: string; content: object } | null>(null);

  async function read(): Promise<void> {
    if (!inquiry || !laboratory) throw new Error('It has no bots that could play it.');
    const { hash, content } = await host.call('content.get', { game });
    if (hash === today?.hash) return;
    today = { hash, content: laboratory.module.contentSchema.parse(content) as object };
  }

  $effect(() => followChanges('content', read));
  const reading = read();
</script>

{#await reading then}
  {#if inquiry && today}<InquiryDesk {inquiry} content={today.content} />{/if}
{:catch error}
  <EmptyState icon="scales" title="This game cannot be simulated" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'balance' })}>
      Balance the boss battle
    </Button>
    <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
  </EmptyState>
{/await}
