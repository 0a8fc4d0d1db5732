<script lang="ts">
  import type { Trophy } from '#shared/games/battle/contract';
  import { DIFFICULTY_NAMES, harderThan } from '#shared/games/battle/difficulty-names';
  import { host } from '#renderer/transport';
  import { attempt, Portrait, Tooltip } from '#renderer/ui';
  import { TrophyList } from './trophies.svelte';
  import LevelBadge from './art/LevelBadge.svelte';
  import TitleWheel from './art/TitleWheel.svelte';

  const trophies = new TrophyList();
  const nextOf = ({ level }: Trophy) => harderThan(level) ?? level;

  function open(trophy: Trophy): Promise<void> {
    return attempt('set up the battle', async () => {
      const commands = await host.fetchCode(() => import('./commands'));
      await commands.challenge(trophy.boss, nextOf(trophy));
    });
  }
</script>

<div class="cover">
  <TitleWheel />
  {#if trophies.all.length > 0}
    <ul aria-label="Bosses beaten">
      {#each trophies.all as trophy (trophy.boss)}
        <li>
          <Tooltip text="{trophy.name}: fight it on {DIFFICULTY_NAMES[nextOf(trophy)]}">
            <button onclick={() => open(trophy)}>
              <Portrait icon={trophy.icon} side="monster" size="2.9rem" />
              <LevelBadge level={trophy.level} prefix="{trophy.name}, beaten on" />
            </button>
          </Tooltip>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .cover {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  ul {
    display: flex;
    justify-content: safe center;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
    padding: var(--space-1);
    overflow-x: auto;
  }

  button {
    display: grid;
    grid-template-rows: 2.5rem auto;
    justify-items: center;
    min-width: 3.6rem;
    border-radius: var(--radius-md);
    transition: translate var(--quick);
  }

  button:hover {
    translate: 0 -0.12rem;
  }
</style>
