<script lang="ts">
  import { gearName, type Build, type ContentIndex, type Gear } from '#shared/games/battle';
  import { listed, signed } from '#shared/kernel';
  import { Icon } from '#renderer/ui';
  import { heroStatsOf } from '../heroes/stats';

  /** `worn` is the gear with the new item equipped; its backpack holds what that displaced. */
  let { lookup, build, worn }: { lookup: ContentIndex; build: Build; worn: Gear } = $props();
  const now = $derived(heroStatsOf(lookup, build));
  const then = $derived(heroStatsOf(lookup, { ...build, gear: worn }));
  const replaced = $derived(listed(worn.backpack.map((id) => gearName(lookup, id))));
</script>

<section aria-label="Compared with what is worn">
  <h3 class="eyebrow">
    On {build.name}, {replaced ? `in place of ${replaced}` : 'in an empty slot'}
  </h3>
  <ul class="vstack gap-1">
    {#each then as { name, icon, colour, value }, place (place)}
      {const was = $derived(now[place]?.value ?? null)}
      {const change = $derived(value === null || was === null ? 0 : value - was)}
      <li aria-label={name} class={{ better: change > 0, worse: change < 0 }}>
        <span class="name hstack gap-1 text-xs muted">
          <span style:color={colour}><Icon name={icon} /></span>{name}
        </span>
        <b class="numeric">
          {#if change !== 0}<small class="text-sm muted">{was} → </small>{/if}{value ?? 'varies'}
        </b>
        {#if change !== 0}<span class="change numeric">{signed(change)}</span>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    margin-top: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
  }
  .name {
    grid-column: 1 / -1;
  }
  .name span {
    display: flex;
  }
  b {
    font-size: var(--text-lg);
  }
  small {
    font-weight: 400;
  }
  .change {
    font-weight: 700;
  }
  .better {
    border-color: var(--success);
    color: var(--success);
  }
  .worse {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
