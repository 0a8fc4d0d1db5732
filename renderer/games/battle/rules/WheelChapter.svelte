<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import { Icon, Portrait, WheelFace } from '../../../ui';
  import Points from './Points.svelte';

  let { codex }: { codex: Codex } = $props();
  const { segments, hero_start, monster_start, summon_delay } = $derived(codex.rules.wheel);

  function station(segment: number): string {
    const angle = `${segment / segments}turn`;
    return `calc(sin(${angle}) * 8.2rem) calc(cos(${angle}) * -8.2rem)`;
  }
</script>

<div>
  <figure aria-label="The wheel as a battle begins">
    <WheelFace {segments} />
    <span class="hub"><Icon name="sands-of-time" size="5.5rem" /></span>
    <span style:translate={station(hero_start)}><Portrait icon="visored-helm" /></span>
    <span style:translate={station(monster_start)}>
      <Portrait icon="rock-golem" side="monster" />
    </span>
  </figure>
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
    position: relative;
    flex: 0 0 24rem;
    border-radius: 50%;
    box-shadow: var(--shadow-md);
  }

  span {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  .hub {
    color: var(--brass);
  }

  div :global(dl) {
    flex: 1;
    grid-template-columns: 1fr;
  }
</style>
