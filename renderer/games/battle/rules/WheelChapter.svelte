<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import { WheelFace } from '../../../ui';
  import Points from './Points.svelte';

  let { codex }: { codex: Codex } = $props();
  const { segments, hero_start, monster_start, summon_delay } = $derived(codex.rules.wheel);
</script>

<div>
  <figure><WheelFace {segments} /></figure>
  <Points
    points={[
      [
        'Who acts',
        `The wheel has ${segments} segments. The first creature clockwise from the pointer acts; of those on one segment, whoever arrived first.`,
      ],
      [
        'At the start',
        `Heroes stand on ${hero_start} in party order, and monsters on ${monster_start}.`,
      ],
      [
        'A turn',
        `Take one action and move on by its wheel cost. A turn costs 1 to ${segments - 1}, so nobody is ever lapped. A free action keeps the turn.`,
      ],
      ['A rotation', `Some things last one rotation: ${segments} ticks of the pointer.`],
      [
        'Coming and going',
        `A summoned minion joins ${summon_delay} ahead of the pointer. A creature at 0 HP leaves wheel and board at once.`,
      ],
    ]}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-6);
  }

  figure {
    flex: 0 0 21rem;
    border-radius: 50%;
    box-shadow: var(--shadow-md);
  }

  div :global(dl) {
    flex: 1;
    grid-template-columns: 1fr;
  }
</style>
