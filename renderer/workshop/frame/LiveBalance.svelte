<script lang="ts">
  import { withItems } from '#shared/content/editing';
  import { loadPart } from '#shared/games/catalog';
  import BalanceLinks from '#renderer/balance/BalanceLinks.svelte';
  import LivePanel from '#renderer/balance/LivePanel.svelte';
  import { Panel } from '#renderer/ui';
  import type { GameWorkshop } from '../game-workshop';
  import type { EditorSession } from '../session/session.svelte';

  let { session, workshop }: { session: EditorSession; workshop: GameWorkshop } = $props();
  const loading = $derived(loadPart(session.ref.game, 'simulation'));
  const draft = $derived(session.valid);
  const plan = $derived(draft && workshop.balance?.(draft.content, draft.item));
  const content = $derived(draft && plan && withItems(draft.content as object, plan.items));
</script>

<Panel title="Balance" scroll>
  {#if plan && content}
    {#await loading then spec}
      {#if spec}<LivePanel {spec} {content} picks={plan.picks} hasAims={plan.hasAims} />{/if}
    {/await}
    <p class="muted">{plan.note}</p>
    {#if plan.items.length === 0}<BalanceLinks editor={session} picks={plan.picks} />{/if}
  {:else if draft}
    <p class="muted">Nothing puts this into play yet.</p>
  {:else}
    <p class="muted">Once the errors are fixed, bots play the draft and say how it fares.</p>
  {/if}
</Panel>

<style>
  p {
    margin-top: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
