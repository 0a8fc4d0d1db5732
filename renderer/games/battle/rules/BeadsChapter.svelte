<script lang="ts">
  import { countBeads, listBeads, type Codex } from '../../../../shared/games/battle';
  import { Bead, counted } from '../../../ui';
  import Group from '../heroes/Group.svelte';
  import Points from './Points.svelte';

  let { codex }: { codex: Codex } = $props();
  const { bag, hand_limit, turn_draw } = $derived(codex.rules.beads);
</script>

<Group title="A monster’s bag">
  <Points
    points={[
      [
        'The draw',
        'On its turn a monster draws one bead. Its last move and that colour decide its next move.',
      ],
      [
        'The odds',
        'Drawn beads stay out until the bag is empty, so each draw tells you more about the next.',
      ],
      [
        'Its prey',
        'Unless the move says otherwise it goes for the nearest hero, and walks only as far as it must.',
      ],
      [
        'Wind-ups',
        'The greatest blows take two turns. The first marks tiles, and each marked hero gets a turn before they are struck.',
      ],
      [
        'Phases',
        'When a boss’s health falls to a mark, it drops what it was doing and takes a new bag and new moves.',
      ],
      ['Minions', 'They have their own places on the wheel, and flee when their boss falls.'],
    ]}
  />
</Group>

<Group title="A hero’s bag">
  <p>
    {#each listBeads(bag) as colour, index (index)}<Bead {colour} size="2.3rem" />{/each}
  </p>
  <Points
    points={[
      [
        'The hand',
        `Each hero has a bag of ${countBeads(bag)} beads and draws an opening hand from it. A hand holds at most ${hand_limit}.`,
      ],
      [
        'Spending',
        'Strong actions cost beads of given colours. Spent beads return to the bag only when it runs out.',
      ],
      ['Drawing more', 'Rest draws more beads, and lets you discard those you do not want first.'],
      [
        'A house rule',
        `With “Draw each turn”, chosen at set-up, a hero draws ${counted(turn_draw, 'bead')} as every turn begins.`,
      ],
    ]}
  />
</Group>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }
</style>
