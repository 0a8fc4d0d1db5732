<script lang="ts">
  import { describeCondition, type ContentIndex, type Creature } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import { Icon, Tooltip } from '#renderer/ui';

  let { lookup, creature }: { lookup: ContentIndex; creature: Creature } = $props();
</script>

{#if creature.conditions.length > 0}
  <ul class="wrap gap-1" aria-label="Conditions">
    {#each creature.conditions as { id, turns } (id)}
      {const condition = $derived(lookup.conditions.get(id))}
      <li>
        <Tooltip text={describeCondition(lookup, condition).join(' ')}>
          <button class={{ boon: condition.boon }}>
            <Icon name={condition.icon} />
            {condition.name}
            {#if turns !== null}<span class="left">{counted(turns, 'turn')}</span>{/if}
          </button>
        </Tooltip>
      </li>
    {/each}
  </ul>
{/if}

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
  .left {
    font-weight: 400;
  }
</style>
