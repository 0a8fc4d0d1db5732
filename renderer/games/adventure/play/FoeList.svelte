<script lang="ts">
  import { CONDITIONS, type MonsterView, type Sprite } from '#shared/games/adventure';
  import { counted } from '#shared/kernel';
  import { Icon } from '#renderer/ui';
  import { scrollable } from '#renderer/ui/scrollable';
  import { CONDITION_LOOKS } from '../stage/looks';
  import Meter from '../stage/Meter.svelte';

  interface Props {
    round: number | null;
    /** As currently animated, which may be a few blows ahead of `known`. */
    monsters: Sprite[];
    known: MonsterView[];
  }

  let { round, monsters, known }: Props = $props();
</script>

<section aria-label="The fight" {@attach scrollable}>
  <h2>{round === null ? 'The fight' : `Round ${round}`}</h2>
  <ul>
    {#each monsters as monster (monster.id)}
      {const more = $derived(known.find(({ id }) => id === monster.id))}
      <li class={{ fallen: monster.hp === 0 }}>
        <p class="line">
          <b class="truncate">{monster.name}</b>
          <small class="numeric">
            {#if monster.hp === 0}
              Fallen
            {:else}
              {#if monster.heads > 1 || more?.regrows}{counted(monster.heads, 'head')} ·{/if}
              {#if more}AC {more.ac} ·{/if}
              {monster.hp}/{monster.maxHp} HP
            {/if}
          </small>
        </p>
        {#if monster.hp > 0}
          <Meter value={monster.hp} of={monster.maxHp} colour="#ff6a5a" />
          <p class="intent">
            {#if more?.intent}<Icon name="crosshair" />Next: {more.intent.text}{/if}
          </p>
          {#if more?.regrows && !monster.conditions.includes('chilled')}
            <p class="state"><Icon name="regeneration" />It heals as its turn begins.</p>
          {/if}
          {#each monster.conditions as condition (condition)}
            {const { icon, colour } = $derived(CONDITION_LOOKS[condition])}
            <p class="state" style:color={colour}>
              <Icon name={icon} />{CONDITIONS[condition].name}. {CONDITIONS[condition].description}
            </p>
          {/each}
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: 1 1 0;
    min-height: 7em;
    overflow-y: auto;
  }

  h2 {
    font-size: 1.45em;
  }

  li {
    margin-top: 0.6em;
  }

  .fallen,
  small {
    color: var(--text-muted);
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }

  .line {
    justify-content: space-between;
  }

  small {
    flex: none;
  }

  .intent {
    min-height: 1.7em;
    color: #ffa08c;
  }

  .state {
    color: var(--heal);
    font-size: 0.88em;
  }

  @container stage (aspect-ratio < 1) {
    section {
      flex: none;
      order: 1;
    }
  }
</style>
