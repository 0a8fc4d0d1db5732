<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import { Choice, Portrait, Tooltip } from '#renderer/ui';
  import MonsterPage from './MonsterPage.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();

  const monsters = $derived(
    lookup.monsters.all.toSorted(
      (a, b) => Number(Boolean(a.definition.minion)) - Number(Boolean(b.definition.minion)),
    ),
  );
  let shown = $derived(monsters[0]);
</script>

<div class="hstack wrap" role="radiogroup" aria-label="Monster">
  {#each monsters as monster (monster.id)}
    {const minion = $derived(monster.definition.minion !== undefined)}
    <Tooltip text={monster.name}>
      <Choice
        group="monster"
        look="row"
        label={monster.name}
        checked={monster === shown}
        onchoose={() => (shown = monster)}
      >
        <Portrait
          icon={monster.icon}
          side={minion ? 'neutral' : 'monster'}
          size={minion ? '2rem' : '2.9rem'}
        />
      </Choice>
    </Tooltip>
  {/each}
</div>

{#if shown}
  {#key shown}<MonsterPage {lookup} monster={shown} />{/key}
{/if}

<style>
  div {
    --choice-padding: 0.2rem;
    margin: calc(-1 * var(--space-3)) 0 var(--space-4);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
