<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { sumOf } from '#shared/kernel';
  import { uiOf } from '#renderer/games/catalog';
  import { Button, Panel, Portrait } from '#renderer/ui';
  import type { BalanceSession } from './session.svelte';
  import { written } from './looks';
  import Outcomes from './Outcomes.svelte';
  import ProgressLine from './ProgressLine.svelte';
  import Rate from './Rate.svelte';

  let { session }: { session: BalanceSession } = $props();
  const { main, works, noun, endings } = $derived(session);
  const headline = $derived(session.measures[0]);
  const figures = $derived(session.figures(main));
  const ui = $derived(uiOf(session.game));
  const isRunning = $derived(works.some(({ status }) => status === 'running'));
  const isCut = $derived(works.some(({ status }) => status === 'stopped' || status === 'failed'));
  const done = $derived(sumOf(works, (work) => work.runsDone));
  const wanted = $derived(sumOf(works, (work) => work.runsWanted));
  const progress = $derived(
    `${written(done)}${done < wanted ? ` of ${written(wanted)}` : ''} ${noun}s`,
  );
  const standing = $derived(isRunning ? 'Playing' : isCut ? 'Stopped' : 'Done');

  function toggle(): void {
    const stopping = isRunning;
    for (const work of works) {
      if (stopping) work.stop();
      else work.restart();
    }
  }
</script>

<Panel aria-label="Result" padding="0.6rem var(--space-4)">
  <div class="row">
    <div class={['figures', { stale: session.main.isStale }]}>
      <Portrait icon={session.own.icon?.(session) ?? ui.icon} colour={ui.colour} size="4rem" />
      <Rate label={headline.name} estimate={session.estimate(main, 0, headline.id)} />
      <Outcomes {endings} outcomes={main.tally()?.outcomes} />
      {#if figures.length > 0}
        <dl class="numeric">
          {#each figures as [name, value] (name)}
            <dt class="text-xs muted">{name}</dt>
            <dd>{value}</dd>
          {/each}
        </dl>
      {/if}
    </div>
    <div class="work">
      <b role="status">{standing}</b>
      <Button
        size="sm"
        disabledReason={isRunning || isCut ? null : `Every ${noun} has been played.`}
        onclick={toggle}
      >
        {#if isCut && !isRunning}<Play />Rerun{:else}<Square />Stop{/if}
      </Button>
      <ProgressLine {done} {wanted} />
      <small class="muted numeric">
        {progress}
      </small>
    </div>
  </div>
</Panel>

<style>
  .row,
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10.5rem;
    align-items: center;
    gap: var(--space-4);
  }

  .figures {
    grid-auto-flow: column;
    grid-template-columns: auto auto minmax(0, 1fr);
  }

  dl {
    display: grid;
    grid-template-columns: auto 2.7rem;
    align-items: baseline;
    gap: 0 var(--space-1);
    padding-left: var(--space-2);
  }

  dd {
    font-size: var(--text-lg);
    font-weight: 650;
    text-align: right;
  }

  .work {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.3rem;
    padding-left: var(--space-4);
    border-left: 1px solid var(--line);

    b {
      font-size: var(--text-sm);
      font-weight: 650;
    }

    small,
    :global([role='progressbar']) {
      grid-column: 1 / -1;
      font-size: var(--text-xs);
      white-space: nowrap;
    }
  }
</style>
