<script lang="ts">
  import type { Bead as Colour } from '#shared/games/battle/schema';
  import { Icon, Portrait } from '#renderer/ui';
  import Bead from './Bead.svelte';
  import WheelFace from './WheelFace.svelte';

  // The cover of the box: it is drawn before any content is read.
  const SEGMENTS = 8;
  /** Heroes, each at a share of the way round. */
  const PARTY = [
    { icon: 'visored-helm', colour: '#2583a8', turn: 0 },
    { icon: 'woman-elf-face', colour: '#3f9147', turn: 0.25 },
    { icon: 'witch-face', colour: '#8259c4', turn: 0.75 },
  ];
  /** Beads spilled on the table: colour, then left, top and size in percent of the wheel. */
  const SPILL: [Colour, number, number, number][] = [
    ['green', 86, 4, 6],
    ['red', 94, 12, 4.6],
    ['white', 4, 9, 5],
    ['blue', -1.5, 80, 8.5],
    ['white', 19.5, 96.5, 5.4],
    ['red', 6, 89, 11],
    ['blue', 94, 79, 5.6],
    ['green', 75, 95, 7],
    ['red', 85, 87, 9],
  ];

  function station(turn: number): string {
    const [x, y] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
    return `${x * 34.2}cqw ${y * 34.2}cqw`;
  }
</script>

<div class="table" aria-hidden="true">
  <div class="wheel">
    <div class="face"><WheelFace segments={SEGMENTS} /></div>
    <div class="boss hstack"><Icon name="rock-golem" size="78%" /></div>
    {#each PARTY as { icon, colour, turn } (icon)}
      <span class="token" style:translate={station(turn)}>
        <Portrait {icon} size="12cqw" {colour} />
      </span>
    {/each}
    {#each SPILL as [colour, left, top, size], index (index)}
      <span
        class="spilled"
        style:left="{left}%"
        style:top="{top}%"
        style:animation-delay="{200 + index * 70}ms"
      >
        <Bead {colour} size="{size}cqw" />
      </span>
    {/each}
  </div>
</div>

<style>
  .table {
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
  }

  .wheel {
    position: relative;
    width: min(94cqw, 87cqh);
    aspect-ratio: 1;
    container-type: size;
  }

  .face {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    box-shadow:
      var(--shadow-lg),
      0 0 16cqw light-dark(#fff6dc80, #e0a04026);
    animation: turn 1.1s var(--ease);
  }

  .boss {
    position: absolute;
    inset: 26.5%;
    justify-content: center;
    overflow: hidden;
    border-radius: 50%;
    background: radial-gradient(circle at 50% 62%, #ffbf66, #dd5f26 32%, #6e1c13 62%, #210a0b 88%);
    box-shadow: inset 0 0 4cqw #000;
    color: #150c0e;
  }

  .boss :global(svg) {
    filter: drop-shadow(0 0 0.5cqw #ffd48a90);
  }

  .token {
    position: absolute;
    inset: 44%;
    display: flex;
  }

  .spilled {
    position: absolute;
    display: flex;
    animation: settle 600ms var(--ease) backwards;
  }

  @keyframes turn {
    from {
      rotate: -45deg;
    }
  }

  @keyframes settle {
    from {
      opacity: 0;
      scale: 1.5;
      translate: 0 -3cqw;
    }
  }
</style>
