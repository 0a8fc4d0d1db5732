<script lang="ts">
  import { untrack } from 'svelte';
  import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import { estimateOf, type Estimate, type Tally } from '#shared/simulation';
  import BalancePanel from '../balance/BalancePanel.svelte';
  import { partySizes } from '../balance/reports';
  import BalanceLinks from '#renderer/balance/BalanceLinks.svelte';
  import { Panel } from '#renderer/ui';
  import DifficultyCurve from './campaign/DifficultyCurve.svelte';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { testFightOf } from './test-fight.svelte';
  import TestFightStats from './TestFightStats.svelte';

  let { session }: { session: EditorSession } = $props();
  const fight = untrack(() => testFightOf(session));
  const { lookup, trial } = $derived(fight);
  const sizes = $derived(partySizes(lookup.rules.party.max_heroes));
  const difficulty = $derived(trial?.setup.difficulty);
  const question = $derived(`${trial?.scenario} ${difficulty} ${trial?.setup.heroes.length}`);
  /** Win rates of the saved version, recorded before editing began. */
  let savedRates = $state.raw<Record<string, Estimate>>({});

  /** A boss or a scenario is played on the Balance screen just as it is here. */
  const link = $derived.by(() => {
    const { kind, id } = session.ref;
    if (!trial || (kind !== 'monsters' && kind !== 'scenarios')) return null;
    const picks = {
      scenario: trial.scenario,
      players: trial.setup.heroes.length,
      difficulty: difficulty ?? 'standard',
    };
    if (kind === 'scenarios') return { picks };
    const isBoss = trial.setup.monsters[0]?.monster === id;
    return { picks: isBoss ? { ...picks, monster: id } : picks, dial: `hp of ${id}` };
  });

  function onreport(tally: Tally | null, heroes: number): void {
    if (heroes === trial?.setup.heroes.length) session.tally = tally;
    if (!tally || session.unsaved || session.settled !== session.value) return;
    savedRates = {
      ...savedRates,
      [`${trial?.scenario} ${difficulty} ${heroes}`]: estimateOf(tally),
    };
  }
</script>

<div class="trial">
  <Panel title="Test fight" scroll>
    {#if trial}
      <div class="choices">
        {#if session.ref.kind !== 'scenarios' && session.ref.kind !== 'campaigns'}
          <select
            aria-label="Scenario of the test fight"
            value={trial.scenario}
            onchange={(event) =>
              (fight.choices = { ...fight.choices, scenario: event.currentTarget.value })}
          >
            {#each lookup.scenarios.all as { id, name } (id)}<option value={id}>
                {name}
              </option>{/each}
          </select>
        {/if}
        <select
          aria-label="Heroes in the test fight"
          value={trial.setup.heroes.length}
          onchange={(event) =>
            (fight.choices = { ...fight.choices, heroes: Number(event.currentTarget.value) })}
        >
          {#each sizes as size (size)}
            <option value={size}>{counted(size, 'hero', 'heroes')}</option>
          {/each}
        </select>
        <select
          aria-label="Difficulty of the test fight"
          value={difficulty ?? 'standard'}
          onchange={({ currentTarget }) =>
            (fight.choices = { ...fight.choices, difficulty: currentTarget.value as Difficulty })}
        >
          {#each DIFFICULTIES as level (level)}<option value={level}>
              {DIFFICULTY_NAMES[level]}
            </option>{/each}
        </select>
      </div>
      {#if session.ref.kind === 'campaigns'}
        <DifficultyCurve
          content={trial.content}
          campaign={session.ref.id}
          heroes={trial.setup.heroes.length}
          {difficulty}
          onpick={(path) => session.reveal(path)}
        />
      {:else}
        <p class="muted">{trial.note}</p>
        <h3 class="eyebrow">How often the heroes win</h3>
        <BalancePanel content={trial.content} scenario={trial.scenario} {difficulty} {onreport} />
        {#if link}<BalanceLinks editor={session} {...link} />{/if}
        {#if session.tally}<TestFightStats
            {trial}
            tally={session.tally}
            savedRate={session.unsaved ? savedRates[question] : undefined}
          />{/if}
      {/if}
    {:else}
      <p class="muted">Once the errors are fixed, bots play the draft and say how it fares.</p>
    {/if}
  </Panel>
</div>

<style>
  .trial {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  select {
    flex: 1;
    padding: 0.3rem var(--space-2);
  }

  select:first-child:nth-last-child(3) {
    flex-basis: 100%;
    min-width: 0;
  }

  /* Keeps the arrow visible beside a long name. */
  select:first-child::picker-icon {
    position: sticky;
    right: 0;
    background: var(--surface-raised);
    box-shadow: 0 0 0.2rem 0.6rem var(--surface-raised);
  }

  p {
    margin: var(--space-2) 0;
  }

  h3 {
    margin: var(--space-4) 0 var(--space-2);
  }
</style>
