<script lang="ts">
  import type { Creature } from '#shared/games/battle';
  import { sideOf } from '../../board/appearance';

  interface Props {
    creature: Creature;
    /** HP after the previewed action. */
    previewHp?: number;
    /** Phase thresholds, in percent of full health. */
    marks?: readonly { threshold: number; phase: number; name: string; reached: boolean }[];
    slim?: boolean;
  }

  let { creature, previewHp = creature.hp, marks = [], slim = false }: Props = $props();
  const MOST_NOTCHES = 30;
  const share = (hp: number): string => `${(100 * hp) / creature.maxHp}%`;
</script>

<div class={['health', sideOf(creature), { slim }]}>
  <div
    class="track"
    role="meter"
    aria-label="Health of {creature.name}"
    aria-valuemin="0"
    aria-valuemax={creature.maxHp}
    aria-valuenow={creature.hp}
  >
    <span class="lost" style:width={share(creature.hp)}></span>
    <span class="left" style:width={share(Math.min(previewHp, creature.hp))}></span>
    {#if creature.maxHp <= MOST_NOTCHES}<span class="notches" style:--notch={share(1)}></span>{/if}
  </div>
  {#each marks as { threshold, phase, name, reached } (phase)}
    {const label = $derived(`Phase ${phase}, ${name}, at ${threshold}%`)}
    <span
      class={['mark', { reached }]}
      role="img"
      aria-label={label}
      title={label}
      style:left="{threshold}%"
    >
      <span>{phase}</span>
    </span>
  {/each}
</div>

<style>
  .health {
    position: relative;
    flex: 1;
  }
  .track {
    position: relative;
    height: 1rem;
    overflow: hidden;
    border: 1px solid #00000088;
    border-radius: var(--radius-sm);
    background: #2b2320;
  }
  .slim .track {
    height: 0.5rem;
  }
  .track span {
    position: absolute;
    inset: 0 auto 0 0;
  }
  .lost {
    background: #ffe2a8;
    transition: width calc(0.6s * var(--tempo)) calc(0.25s * var(--tempo));
  }
  .left {
    background: linear-gradient(#f0705c, #b92a1e);
  }
  .hero .left {
    background: linear-gradient(#7fe08d, #319447);
  }
  .notches {
    width: calc(100% + 1px);
    background: linear-gradient(to left, #000000a0 1.5px, transparent 0) 0 0 / var(--notch) 100%;
  }
  .mark {
    position: absolute;
    top: 50%;
    display: grid;
    width: 1.05rem;
    height: 1.05rem;
    place-items: center;
    border: 1px solid #3a270c;
    border-radius: 0.15rem;
    background: var(--brass-sheen);
    color: var(--on-brass);
    font: 800 0.7rem / 1 var(--font-text);
    translate: -50% -50%;
    rotate: 45deg;
    span {
      rotate: -45deg;
    }
  }
  .reached {
    border-color: var(--brass-dark);
    background: #3a302a;
    color: #cbbfa8;
  }
</style>
