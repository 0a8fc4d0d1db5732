<script lang="ts">
  import Figure from '../art/Figure.svelte';
  import { puppetOf } from '../art/gallery';
  import Impact from './Impact.svelte';
  import ConditionIcons from './ConditionIcons.svelte';
  import Meter from './Meter.svelte';
  import type { Playback } from './playback.svelte';

  /** The monsters of a fight, side by side in the picture. */
  interface Props {
    playback: Playback;
    /** The ids of those that a click picks. */
    aimable: string[];
    onpick: (id: string) => void;
  }

  let { playback, aimable, onpick }: Props = $props();
  const { monsters } = $derived(playback.stage);
  const crowd = $derived(monsters.length);
  /** For one, two and three monsters. */
  const LEAST_SCALES = [1.12, 0.84, 0.68];
  const FULL_HEIGHT = 320;
  const OWN_PICTURE = { width: 260, height: 260 };

  /** Monsters overlap when there are several; tall ones keep their size and stand behind. */
  function boxOf(figure: string): { width: number; depth: number } {
    const { width, height } = puppetOf(figure) ?? OWN_PICTURE;
    const scale = Math.max(LEAST_SCALES[crowd - 1] ?? 0, height / FULL_HEIGHT);
    return { width: width * scale, depth: height };
  }
</script>

<span class="foes">
  {#each monsters as monster, index (monster.id)}
    {const figure = $derived(monster.figure)}

    {const { width, depth } = $derived(boxOf(figure))}
    {const pose = $derived(playback.poseOf(monster))}
    <span
      class={['foe', pose]}
      style:--width={width}
      style:z-index={-depth}
      data-heads={monster.heads}
    >
      <span class={['body', { turned: crowd > 1 && index === 0 }]}>
        <Figure {figure} heads={monster.heads} pose={pose === 'fallen' ? 'idle' : pose} />
      </span>
      <span class="plate">
        <span class="line hstack">
          <b class="truncate">{monster.name}</b>
          <ConditionIcons conditions={monster.conditions} />
          <span class="numeric">{monster.hp}/{monster.maxHp}</span>
        </span>
        <Meter value={monster.hp} of={monster.maxHp} colour="#ff6a5a" />
      </span>
      <Impact callout={playback.calloutOn(monster)} />
      {#if aimable.includes(monster.id)}
        <button tabindex="-1" aria-label="Aim at {monster.name}" onclick={() => onpick(monster.id)}
        ></button>
      {/if}
    </span>
  {/each}
</span>

<style>
  .foes {
    --callout: 2.8em;
    position: absolute;
    inset: 0 2%;
    isolation: isolate;
    display: flex;
    justify-content: center;
  }

  .foe {
    position: relative;
    flex: 0 1 50%;
    min-width: 0;
    animation: loom 450ms var(--ease);
    transition:
      opacity 600ms,
      translate 600ms ease-in;
  }

  .fallen {
    opacity: 0;
    translate: 0 12%;
    visibility: hidden;
    transition-property: opacity, translate, visibility;
  }

  .body {
    position: absolute;
    inset: 10% auto -1% 50%;
    width: calc(var(--width) * var(--unit));
    translate: -50% 0;
    pointer-events: none;
  }

  .turned {
    scale: -1 1;
  }

  .plate {
    position: absolute;
    top: 2%;
    left: 50%;
    width: min(94%, 16em);
    padding: 0.25em 0.5em 0.45em;
    border: var(--frame);
    background: #000;
    font-size: 0.84em;
    translate: -50% 0;
  }

  .line {
    gap: 0.3em;
    margin-bottom: 0.15em;
  }

  b {
    margin-right: auto;
  }

  button {
    position: absolute;
    inset: 3% 2% 0;
    cursor: crosshair;
  }

  .foe:has(button) .plate {
    border-color: var(--warning);
  }

  .foe:has(button:hover) .body {
    filter: brightness(1.2) drop-shadow(0 0 0.4em #fff);
  }

  @keyframes loom {
    from {
      opacity: 0;
      scale: 0.9;
    }
  }
</style>
