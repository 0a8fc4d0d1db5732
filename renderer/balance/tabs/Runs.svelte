<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { percent } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import type { BalanceSession } from '../session.svelte';
  import Card from '../Card.svelte';
  import Field from '../Field.svelte';
  import { written } from '../looks';
  import { watchRun } from '../watch-run';

  let { session }: { session: BalanceSession } = $props();
  const { main } = $derived(session);
  const tally = $derived(main.tally());
  const last = $derived(session.asked.runs - 1);
  let typed = $state<number | null>(0);
  const problem = $derived(
    typed !== null && Number.isInteger(typed) && typed >= 0 && typed <= last
      ? null
      : `Runs are numbered from 0 to ${last}.`,
  );

  const watch = (run: number): Promise<void> => watchRun(session, run);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed !== null && !problem) void watch(typed);
  }
</script>

<div class="runs vstack-fit gap-3">
  <form onsubmit={submit} novalidate>
    <Field label="Run number">
      <input
        type="number"
        aria-label="Run number"
        aria-invalid={problem !== null}
        min="0"
        max={last}
        bind:value={typed}
      />
    </Field>
    <Button variant="primary" type="submit" disabledReason={problem}><Play />Watch</Button>
    <p class="muted">
      {problem ?? 'Every run can be watched, move for move, exactly as it was played.'}
    </p>
  </form>
  {#each session.endings as { id, name, colour } (id)}
    {const count = $derived(tally?.outcomes[id] ?? 0)}
    <Card
      title={name}
      note={tally ? `${written(count)} runs, ${percent(count / tally.runs, 1)}` : ''}
      stale={main.isStale}
    >
      <ul style:--colour={colour}>
        {#each tally?.samples[id] ?? [] as run (run)}
          <li>
            <button class="numeric" aria-label="Watch run {run}" onclick={() => watch(run)}>
              <Play />Run {run}
            </button>
          </li>
        {:else}
          <li class="none">{tally ? 'No run ended this way.' : ''}</li>
        {/each}
      </ul>
    </Card>
  {/each}
</div>

<style>
  form {
    display: grid;
    grid-template-columns: 8rem auto 1fr;
    align-items: end;
    gap: var(--space-2);

    p {
      padding: var(--space-2);
      font-size: var(--text-sm);
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-2);
    padding-bottom: var(--space-1);
    font-size: var(--text-sm);
  }

  li button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0.55rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -2px;

    &:hover {
      border-color: var(--colour);
    }

    :global(svg) {
      color: var(--colour);
    }
  }

  .none {
    grid-column: 1 / -1;
    color: var(--text-faint);
  }
</style>
