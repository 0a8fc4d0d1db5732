<script lang="ts">
  import { CONDITIONS, type Condition } from '#shared/games/adventure';
  import { Icon } from '#renderer/ui';
  import { CONDITION_LOOKS } from './looks';

  let { conditions }: { conditions: Condition[] } = $props();
</script>

{#each conditions as condition (condition)}
  {const { icon, colour } = $derived(CONDITION_LOOKS[condition])}
  {const { name, description } = $derived(CONDITIONS[condition])}
  <span style:background={colour} title="{name}. {description}">
    <Icon name={icon} size="1.05em" label={name} />
  </span>
{/each}

<style>
  span {
    display: inline-flex;
    padding: 0.14em;
    border-radius: 0.2em;
    color: #000;
  }
</style>
