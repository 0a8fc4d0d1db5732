<script lang="ts">
  import type { AdventureView, Victory } from '#shared/games/adventure';
  import { Button, Dialog } from '#renderer/ui';
  import Figure from '../art/Figure.svelte';
  import Meter from '../stage/Meter.svelte';

  let { view, victory, onclose }: { view: AdventureView; victory: Victory; onclose: () => void } =
    $props();
  const { xp, nextLevelXp } = $derived(view);
</script>

<Dialog title="Victory" width="36rem" {onclose}>
  <div class="spoils">
    <p class="gain">+{victory.xp} XP</p>
    <p class="muted">{victory.defeated.map((foe) => `${foe.name}, ${foe.xp} XP`).join(' · ')}</p>
    <ul class="vstack gap-4" aria-label="The party">
      {#each view.heroes as hero (hero.id)}
        <li>
          <span class="portrait"><Figure figure={hero.figure} /></span>
          <strong class="truncate">{hero.name}</strong>
          <Meter value={hero.hp} of={hero.maxHp} />
          <small class="numeric">{hero.hp}/{hero.maxHp} HP</small>
          {#if victory.revived.includes(hero.id)}<small class="revived">Revived</small>{/if}
        </li>
      {/each}
    </ul>
    <p class="level">
      <strong class={{ risen: victory.level }}>
        {victory.level ? `The party reaches level ${victory.level}!` : `Level ${view.level}`}
      </strong>
      <span class="muted numeric">{nextLevelXp === null ? xp : `${xp} of ${nextLevelXp}`} XP</span>
    </p>
    <Meter value={xp} of={nextLevelXp ?? xp} colour="#9fd0ff" />
  </div>
  {#snippet footer()}
    <Button variant="primary" data-autofocus onclick={onclose}>
      {view.seat === null ? 'Close' : 'Continue'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .spoils {
    font-size: 1rem;
    text-align: center;
  }

  .gain {
    color: #ffd884;
    font: 700 var(--text-2xl) / 1.1 var(--font-display);
  }

  ul {
    grid-auto-columns: minmax(0, 7rem);
    grid-auto-flow: column;
    justify-content: center;
    margin: var(--space-4) 0;
  }

  li {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.15rem;
  }

  .portrait {
    aspect-ratio: 1;
  }

  .revived,
  .risen {
    color: var(--heal);
  }

  .level {
    display: flex;
    justify-content: space-between;
    margin-bottom: var(--space-1);
  }
</style>
