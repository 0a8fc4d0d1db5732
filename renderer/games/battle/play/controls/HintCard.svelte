<script lang="ts" module>
  interface Hint {
    id: string;
    /** The part of the screen to highlight. */
    part: 'wheel' | 'bag' | 'odds' | 'hand';
    title: string;
    text: string;
  }

  export const HINTS: readonly Hint[] = [
    {
      id: 'fight-wheel',
      part: 'wheel',
      title: 'Time is a wheel',
      text: 'Whoever is nearest the pointer acts, then moves on by the cost of the action. Cheap actions bring your next turn sooner.',
    },
    {
      id: 'fight-bag',
      part: 'bag',
      title: 'Count the beads',
      text: 'The monster draws a bead to pick each move. Drawn beads stay out until the bag is empty, so it grows easier to read.',
    },
    {
      id: 'fight-odds',
      part: 'odds',
      title: 'See the blow coming',
      text: 'Point at a move to see where it would strike. Red stripes on the board mark a blow that is certain: get out of them.',
    },
    {
      id: 'fight-hand',
      part: 'hand',
      title: 'Spend your beads',
      text: 'The beads in a hero’s hand pay for the stronger actions. Rest to draw more.',
    },
  ];
</script>

<script lang="ts">
  import { Button, settings } from '#renderer/ui';
  import TeachingCard from './TeachingCard.svelte';

  let { hint }: { hint: Hint } = $props();

  function dismissAll(): void {
    const dismissedHints = [...new Set([...settings.dismissedHints, ...HINTS.map(({ id }) => id)])];
    void settings.update({ dismissedHints });
  }
</script>

<TeachingCard label="Hint" card={hint} number={HINTS.indexOf(hint) + 1} count={HINTS.length}>
  <Button size="sm" variant="ghost" onclick={dismissAll}>No more hints</Button>
  <Button size="sm" variant="primary" onclick={() => settings.dismissHint(hint.id)}>Got it</Button>
</TeachingCard>
