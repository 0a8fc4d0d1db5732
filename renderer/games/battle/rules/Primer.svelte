<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import { Portrait } from '../../../ui';

  let { codex }: { codex: Codex } = $props();

  const lessons = $derived([
    {
      icon: 'horned-skull',
      name: 'Fell the boss',
      text: `Lead 1 to ${codex.rules.party.max_heroes} heroes. You win when the boss falls, and lose when the last hero does.`,
    },
    {
      icon: 'cartwheel',
      name: 'Time the wheel',
      text: 'Whoever is furthest behind on the wheel takes one action and moves on by its cost. Two quick actions may fit in before the monster stirs; one slow one may not.',
    },
    {
      icon: 'swap-bag',
      name: 'Count the beads',
      text: 'The monster draws a bead to choose its move, and drawn beads stay out until its bag is empty. Point at a move to see its odds and the tiles it threatens.',
    },
    {
      icon: 'crossed-swords',
      name: 'Strike what you can beat',
      text: 'An attack lands if its Agility beats Evasion and its Power beats Defense. Nothing is rolled: point at an enemy to see the exact result.',
    },
    {
      icon: 'click',
      name: 'One click does it',
      text: 'Click a tile to go there, or an enemy in reach to attack. Other actions have a button and a key. Every move is saved as you make it.',
    },
  ]);
</script>

<ol>
  {#each lessons as { icon, name, text }, index (name)}
    <li>
      <Portrait {icon} side={index === 0 ? 'monster' : 'neutral'} size="4.1rem" />
      <div>
        <h3>{name}</h3>
        <p class="muted">{text}</p>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 1.35rem;
    max-width: 50rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
</style>
