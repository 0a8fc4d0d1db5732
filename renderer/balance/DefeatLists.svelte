<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { capitalised, percent, sumOf } from '#shared/kernel';
  import { defeatsBy, describeDownfall, type Defeat } from '#shared/simulation';
  import { IconButton } from '#renderer/ui';
  import Card from './Card.svelte';
  import { written } from './looks';

  let { defeats, onwatch }: { defeats: Defeat[]; onwatch: (run: number) => void } = $props();
  const total = $derived(sumOf(defeats, ({ runs }) => runs));
  const lists = $derived([
    { title: 'Who falls first', rows: defeatsBy(defeats, ({ who }) => who ?? 'Nobody') },
    { title: 'To what', rows: defeatsBy(defeats, describeDownfall) },
  ]);
</script>

<Card title="How defeats begin" note="of {written(total)}">
  {#each lists as { title, rows } (title)}
    <h4 class="text-xs muted">{title}</h4>
    <ul class="text-sm" aria-label={title}>
      {#each rows as { name, runs, example } (name)}
        <li class="hstack gap-1" style:--share={percent(runs / total, 1)}>
          <span class="truncate" title={name}>{capitalised(name)}</span>
          <b class="numeric">{runs / total < 0.005 ? '<1%' : percent(runs / total)}</b>
          <IconButton
            icon={Play}
            size="sm"
            label="Watch run {example}: {name}"
            onclick={() => onwatch(example)}
          />
        </li>
      {:else}
        <li class="muted">No run was lost.</li>
      {/each}
    </ul>
  {/each}
</Card>

<style>
  ul {
    margin-bottom: var(--space-2);
  }

  li {
    background: linear-gradient(var(--monster), var(--monster)) left bottom / var(--share, 0)
      0.18rem no-repeat;
  }

  span {
    flex: 1;
  }
</style>
