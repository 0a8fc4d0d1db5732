<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import type { BattleContent, MonsterCheck } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import type { BalanceSession } from '#renderer/balance/session.svelte';
  import Card from '#renderer/balance/Card.svelte';
  import { lookupOf } from '../../content/lookup';
  import { describeShare, describeStates, checkResultsOf } from '../check-results';
  import { written } from '#renderer/balance/looks';

  let { session }: { session: BalanceSession } = $props();
  const lookup = $derived(lookupOf(session.content as BattleContent));
  const live = untrack(() => session).watch(() => [{ label: 'Checks', runs: 0, examine: true }]);
  const checks = $derived((live.progress[0]?.findings ?? []) as MonsterCheck[]);
  const COLUMNS = [
    'Phase',
    'Builds it cannot hurt',
    'Builds that cannot hurt it',
    'Hurt it only with beads',
    'Unreachable',
    'No way out',
  ];
</script>

<div class="vstack-fit gap-2">
  <p class="muted">
    {#if checks[0]}
      Worked out exactly, for all <strong>{written(checks[0].builds)}</strong> legal builds: every class,
      spread of attributes and set of gear, with every attack, paid ones too. Conditions, terrain, auras,
      reactions and consumables are left out.
    {:else if live.status === 'running'}
      Going through every legal build…
    {/if}
  </p>
  {#each checks as check, index (check.id)}
    {const role = $derived(lookup.monsters.find(check.id)?.definition.minion ?? 'monster')}
    <Card title={check.name} note={index === 0 ? 'Boss' : capitalised(role)} stale={live.isStale}>
      <ul class="findings">
        {#each checkResultsOf(lookup, check) as { passed, text, examples }, place (place)}
          <li class={{ passed }}>
            {#if passed}<CircleCheck />{:else}<TriangleAlert />{/if}
            <span>
              {text}
              {#each examples as example, at (at)}<small>{example}</small>{/each}
            </span>
          </li>
        {/each}
      </ul>
      {#if check.leftOut.length > 0}
        <p class="muted">
          <strong>These figures leave out</strong>
          {check.leftOut.join('; ')}. The simulated fights count them all.
        </p>
      {/if}
      {#if index === 0 || check.phases.length > 1}
        <table class="numeric">
          <thead>
            <tr>
              {#each COLUMNS as column (column)}<th scope="col">{column}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each check.phases as phase, place (place)}
              <tr>
                <th scope="row">{check.phases.length > 1 ? phase.name : 'Whole fight'}</th>
                {#each [phase.immune, phase.harmless, phase.needBeads] as set, at (at)}
                  <td class={{ none: set.count === 0 }}>{describeShare(set, check.builds)}</td>
                {/each}
                {#each [phase.unreachable, phase.deadEnds] as ids, at (at)}
                  <td class={{ none: ids.length === 0 }}>
                    {ids.length > 0 ? describeStates(lookup, check.id, ids) : 'None'}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </Card>
  {/each}
</div>

<style>
  p {
    padding: 0 var(--space-1) var(--space-1);
    font-size: var(--text-sm);
  }

  .findings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-4);
    padding-bottom: var(--space-1);
  }

  li {
    display: flex;
    gap: var(--space-2);
    overflow-wrap: anywhere;

    :global(svg) {
      margin-top: 0.13rem;
      color: var(--warning);
    }
  }

  .passed :global(svg) {
    color: var(--success);
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  table {
    width: 100%;
    margin-top: var(--space-2);
    border-collapse: collapse;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 0.3rem var(--space-2) 0.3rem 0;
    border-top: 1px solid var(--line);
    font-weight: 600;
    text-align: left;
  }

  thead th {
    border: 0;
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  .none {
    color: var(--text-faint);
    font-weight: 400;
  }
</style>
