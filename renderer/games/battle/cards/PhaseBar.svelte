<script lang="ts">
  import { BEADS, type MonsterMachine } from '#shared/games/battle';
  import Bead from '../art/Bead.svelte';

  /** A monster's health bar, split by phase, with each phase's bag. */
  let { monster, hp }: { monster: MonsterMachine; hp: number } = $props();
</script>

<div class="health">
  <b class="numeric">{hp} HP</b>
  <ol aria-label="Phases">
    {#each monster.phases as phase, index (index)}
      <li
        class="vstack"
        title={phase.description}
        style:flex-grow={phase.threshold - (monster.phases[index + 1]?.threshold ?? 0)}
      >
        <span class="bar" style:filter="hue-rotate({index * -14}deg) brightness({1 - index * 0.14})"
        ></span>
        <span class="name">
          {monster.phases.length > 1 ? phase.name : 'Its bag'}
          {#if index > 0}<small class="muted">{phase.threshold}%</small>{/if}
        </span>
        <span class="bag numeric">
          {#each BEADS.filter((colour) => phase.beads[colour] > 0) as colour (colour)}
            <span><Bead {colour} size="0.95rem" />{phase.beads[colour]}</span>
          {/each}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .health {
    display: flex;
    gap: var(--space-3);
  }

  b {
    flex: none;
    font-size: 0.95rem;
    line-height: 0.7rem;
  }

  ol {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.2rem;
    min-width: 0;
  }

  li {
    flex-basis: 8rem;
    align-content: start;
    gap: 0.15rem;
    font-size: 0.8rem;
    font-weight: 600;
  }

  .bar {
    height: 0.7rem;
    border-radius: 0.15rem;
    background: linear-gradient(#f58a68, #cf3f2d 50%, #9a2619);
    box-shadow: var(--shadow-sm);
  }

  small {
    font-size: inherit;
    font-weight: 400;
  }

  .bag,
  .bag span {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  .bag > span {
    gap: 0.15rem;
  }
</style>
