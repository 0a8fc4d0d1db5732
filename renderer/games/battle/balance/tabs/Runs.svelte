<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { battleModule } from '../../../../../shared/games/battle';
  import { percent } from '../../../../../shared/simulation';
  import { host } from '../../../../transport';
  import { attempt, Button, navigate } from '../../../../ui';
  import type { Bench } from '../bench.svelte';
  import Card from '../Card.svelte';
  import Field from '../Field.svelte';
  import { ENDINGS, written } from '../looks';
  import { question } from '../question';

  let { bench }: { bench: Bench } = $props();
  const TITLE_LENGTH = 100;
  const { report, main } = $derived(bench);
  const last = $derived(question.value.runs - 1);
  let typed = $state<number | null>(0);
  let isOpening = false;
  const problem = $derived(
    typed !== null && Number.isInteger(typed) && typed >= 0 && typed <= last
      ? null
      : `Runs are numbered from 0 to ${last}.`,
  );

  async function watch(run: number): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    const { codex, plan, staging } = bench;
    const name = `${staging?.setup.title.slice(0, TITLE_LENGTH)}, run ${run}`;
    const study = {
      game: battleModule.id,
      content: codex.content,
      plan,
      seed: question.value.seed,
    };
    const match = await attempt(`open run ${run}`, () =>
      host.call('simulations.replay', { ...study, run, name }),
    );
    isOpening = false;
    if (match) navigate({ screen: 'run', matchId: match.id });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed !== null && !problem) void watch(typed);
  }
</script>

<div class="runs">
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
      {problem ?? 'Every run can be watched, move for move, exactly as the bot played it.'}
    </p>
  </form>
  {#each ENDINGS as { id, name, colour } (id)}
    {const count = $derived(report?.outcomes[id] ?? 0)}
    <Card
      title={name}
      note={report ? `${written(count)} runs, ${percent(count / report.runs, 1)}` : ''}
      stale={main.isStale}
    >
      <ul style:--colour={colour}>
        {#each report?.samples[id] ?? [] as run (run)}
          <li>
            <button class="numeric" aria-label="Watch run {run}" onclick={() => watch(run)}>
              <Play />Run {run}
            </button>
          </li>
        {:else}
          <li class="none">{report ? 'No run ended this way.' : ''}</li>
        {/each}
      </ul>
    </Card>
  {/each}
</div>

<style>
  .runs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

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
