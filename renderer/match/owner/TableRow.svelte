<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { TableSummary } from '#shared/protocol';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import {
    attempt,
    Button,
    confirm,
    IconButton,
    matchRoute,
    navigate,
    timeAgo,
  } from '#renderer/ui';
  import TableNumber from '../TableNumber.svelte';

  let { table }: { table: TableSummary } = $props();
  const { number, matchId, game, name, isOpen } = $derived(table);

  async function resume(): Promise<void> {
    const route = matchRoute({ game, id: matchId });
    if (await attempt('open the table', () => host.call('tables.share', { matchId }))) {
      navigate(route);
    }
  }

  function close(): void {
    void attempt('close the table', () => host.call('tables.close', { number }));
  }

  async function remove(): Promise<void> {
    const body = `Its number, password and seats are forgotten${isOpen ? ', and its guests are sent away' : ''}. “${name}” stays among your saved games.`;
    if (!(await confirm({ title: `Remove table ${number}?`, body, action: 'Remove' }))) return;
    await attempt('remove the table', () => host.call('tables.remove', { number }));
  }
</script>

<li aria-label="Table {number}">
  <TableNumber {number} size="3.6rem" isLit={isOpen} />
  <div class="words">
    <h2 class="truncate" title={name}>{name}</h2>
    <p class="truncate">{table.standing}</p>
    <small>
      <strong class={{ isOpen }}>{isOpen ? 'Open' : 'Closed'}</strong> · {uiOf(game).name} · used
      {timeAgo(table.usedAt)}
      {#if table.hasPassword}· <Lock /> password{/if}
    </small>
  </div>
  {#if isOpen}<Button onclick={close}>Stop sharing</Button>{/if}
  <Button variant={isOpen ? 'primary' : 'secondary'} onclick={resume}>
    <Play />{isOpen ? 'Go to table' : 'Resume'}
  </Button>
  <IconButton icon={Trash} label="Remove" onclick={remove} />
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
    padding: var(--space-3) 0;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  .words {
    flex: 1 1 11rem;
    min-width: 0;
    margin: 0 var(--space-2);
    font-size: var(--text-sm);
  }

  h2 {
    font-size: var(--text-lg);
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);

    :global(svg) {
      vertical-align: -0.15em;
    }
  }

  .isOpen {
    color: var(--success);
  }
</style>
