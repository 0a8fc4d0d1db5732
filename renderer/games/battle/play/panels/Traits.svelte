<script lang="ts">
  import type { BattleView, ContentIndex, Creature } from '#shared/games/battle';
  import { Icon, Tooltip } from '#renderer/ui';
  import { abilityTraits, conditionTraits } from './traits';

  let { lookup, view, creature }: { lookup: ContentIndex; view: BattleView; creature: Creature } =
    $props();

  const lists = $derived({
    Abilities: abilityTraits(lookup, view, creature),
    Conditions: conditionTraits(lookup, creature),
  });
</script>

{#each Object.entries(lists).filter(([, traits]) => traits.length > 0) as [label, traits] (label)}
  <ul class="wrap gap-1" aria-label={label}>
    {#each traits as { tone, icon, name, note, rules }, place (place)}
      <li>
        <Tooltip text={rules.join(' ') || undefined}>
          <button class={tone}>
            <Icon name={icon} />
            {name}
            {#if note}<span class="left">{note}</span>{/if}
          </button>
        </Tooltip>
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul {
    display: flex;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.05rem 0.45rem 0.05rem 0.3rem;
    border-radius: var(--radius-round);
    background: #7c2679;
    color: #fff6ee;
    font-size: var(--text-xs);
    font-weight: 650;
    cursor: help;
  }
  .boon {
    background: #195f7e;
  }
  .ability,
  .broken {
    background: var(--surface-sunken);
    color: var(--text);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .broken {
    color: var(--text-muted);
    box-shadow: none;
  }
  .left {
    font-weight: 400;
  }
</style>
