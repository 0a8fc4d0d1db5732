<script lang="ts">
  import { counted } from '#shared/kernel/words';
  import type { Sharing, TableSummary } from '#shared/protocol';
  import { followChanges } from '#renderer/ui/changes';
  import { GAME_UIS } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { attempt, Button, confirm, EmptyState, navigate, Panel, Screen } from '#renderer/ui';
  import TableRow from './owner/TableRow.svelte';

  const LIMITS = [5, 10, 25, 100];

  let tables = $state.raw<TableSummary[] | null>(null);
  let sharing = $state.raw<Sharing | null>(null);
  let keep = $derived(sharing?.keep ?? null);
  const limits = $derived(
    keep === null || LIMITS.includes(keep) ? LIMITS : [keep, ...LIMITS].sort((a, b) => a - b),
  );

  async function read(): Promise<void> {
    [tables, sharing] = await Promise.all([
      host.call('tables.list', {}),
      host.call('sharing.get', {}),
    ]);
  }

  void attempt('read the tables', read);
  $effect(() => followChanges('tables', read));
  $effect(() => followChanges('sharing', read));

  async function limit(wanted: number | null): Promise<void> {
    const closed = tables?.filter(({ isOpen }) => !isOpen).length ?? 0;
    const excess = Math.min(closed, (tables?.length ?? 0) - (wanted ?? Infinity));
    const title = `Remove ${counted(excess, 'table')}?`;
    const body = 'The closed tables that were used longest ago go. Their games stay saved.';
    keep = wanted;
    if (excess <= 0 || (await confirm({ title, body, action: 'Remove' }))) {
      await attempt('change the limit', () => host.call('sharing.set', { keep: wanted }));
    } else keep = sharing?.keep ?? null;
  }
</script>

<Screen title="Shared tables">
  {#if tables?.length === 0}
    <EmptyState
      icon="round-table"
      title="No table has been shared yet"
      text="Open any game and press Share table. Phones, tablets and laptops on your network then join with just a browser, and each player sees only their own secrets."
    >
      {#each GAME_UIS.filter((ui) => ui.sharingPrompt) as { game, sharingPrompt } (game)}
        <Button variant="primary" onclick={() => navigate({ screen: 'start', game })}>
          {sharingPrompt}
        </Button>
      {/each}
      <Button onclick={() => navigate({ screen: 'saves' })}>Saved games</Button>
    </EmptyState>
  {:else if tables}
    <div class="tables">
      <div class="top">
        <p class="muted">
          {#if sharing?.url && tables.some(({ isOpen }) => isOpen)}
            Guests join at <strong>{sharing.url}</strong> with a table’s number.
          {:else}
            {sharing?.failure ??
              'No table is open. Resume one, and its guests have their seats back.'}
          {/if}
        </p>
        <label>
          Keep
          <select bind:value={() => keep, limit}>
            <option value={null}>every table</option>
            {#each limits as count (count)}<option value={count}>the latest {count}</option>{/each}
          </select>
        </label>
      </div>
      <Panel aria-label="Tables" padding="var(--space-1) var(--space-4)" scroll>
        <ul>
          {#each tables as table (table.number)}<TableRow {table} />{/each}
        </ul>
      </Panel>
    </div>
  {/if}
</Screen>

<style>
  .tables {
    display: grid;
    grid-template: auto minmax(0, max-content) / minmax(0, 62rem);
    align-content: start;
    justify-content: center;
    gap: var(--space-3);
    height: 100%;
  }

  .top,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  strong {
    color: var(--text);
    user-select: all;
  }
</style>
