<script lang="ts">
  import { pictureOfIcon } from '#shared/kernel';
  import { Icon, pictureImage } from '#renderer/ui';
  import type { Part, Pose, Puppet } from './figures/puppet';
  import { puppetOf } from './gallery';
  import { imageOf } from './kit/svg';

  /** A hero, villager or monster, as large as fits its box, standing on the box's floor. */
  let { figure, heads, pose = 'idle' }: { figure: string; heads?: number; pose?: Pose } = $props();

  // Derived separately, so that other changes to the creature do not redraw it.
  const id = $derived(figure);
  const headsLeft = $derived(heads);
  const puppet = $derived(puppetOf(id, headsLeft));
  const picture = $derived(pictureImage(pictureOfIcon(id)));
</script>

{#snippet layers(parts: readonly Part[], whole: Puppet)}
  {#each parts as part, index (index)}
    {const pivot = $derived(part.pivot ?? [0, 0])}
    <span
      class={['part', part.motion]}
      style:transform-origin="{(100 * pivot[0]) / whole.width}% {(100 * pivot[1]) / whole.height}%"
      style:--lag={index + id.length}
    >
      {#if part.drawing}
        <img src={imageOf(whole.width, whole.height, part.drawing)} alt="" draggable="false" />
      {/if}
      {#if part.parts}{@render layers(part.parts, whole)}{/if}
    </span>
  {/each}
{/snippet}

<span class="box" data-figure={id} data-pose={pose}>
  <span class={['figure', pose]} style:--aspect={puppet ? puppet.width / puppet.height : 1}>
    {#if puppet}
      {@render layers(puppet.parts, puppet)}
    {:else if picture}
      <img src={picture.src} alt="" draggable="false" />
    {:else}
      <Icon name="cowled" size="100%" />
    {/if}
  </span>
</span>

<style>
  .box {
    display: grid;
    place-items: end center;
    width: 100%;
    height: 100%;
    container-type: size;
  }

  .figure {
    position: relative;
    width: min(100cqw, 100cqh * var(--aspect));
    aspect-ratio: var(--aspect);
    transition:
      translate 180ms var(--ease),
      scale 180ms var(--ease),
      rotate 400ms ease-in,
      filter 400ms;
  }

  .part,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
    object-position: bottom;
  }

  .part {
    animation: ease-in-out infinite alternate;
    animation-delay: calc(var(--lag) * -0.7s);
    transition: transform 160ms var(--ease);
  }

  .part.breathe {
    animation-name: breathe;
    animation-duration: 1.4s;
  }

  .part:is(.sway, .swing, .jaw) {
    animation-name: sway;
    animation-duration: 1.9s;
  }

  .part.blink {
    animation-name: blink;
    animation-duration: 3.1s;
  }

  .part.flicker {
    animation-name: flicker;
    animation-duration: 0.8s;
  }

  .act {
    translate: 4% 0;
    scale: 1.08;
  }

  .act .swing {
    transform: rotate(34deg);
  }

  .act .sway {
    transform: rotate(-7deg) scale(1.04);
  }

  .act .jaw {
    transform: rotate(-22deg);
  }

  .act .flicker {
    transform: scale(1.7);
  }

  .hurt {
    animation: flinch 420ms ease-out;
  }

  .hurt .swing {
    transform: rotate(-16deg);
  }

  :is(.hurt, .fallen) .blink {
    transform: scaleY(0.15);
  }

  .fallen {
    translate: 0 20%;
    rotate: -88deg;
    scale: 0.86;
    filter: grayscale(0.6) brightness(0.85);
  }

  .fallen .part {
    animation-name: none;
  }

  @keyframes breathe {
    to {
      translate: 0 1.3%;
    }
  }

  @keyframes sway {
    from {
      rotate: -2.2deg;
    }
    to {
      rotate: 2.2deg;
    }
  }

  @keyframes blink {
    97% {
      scale: 1;
    }
    to {
      scale: 1 0.1;
    }
  }

  @keyframes flicker {
    to {
      opacity: 0.75;
      scale: 1.12;
    }
  }

  @keyframes flinch {
    from {
      filter: brightness(3) saturate(0.3);
    }
    25% {
      transform: translateX(-6%) rotate(-4deg);
      filter: sepia(1) saturate(6) hue-rotate(-45deg);
    }
    60% {
      transform: translateX(2%);
    }
  }
</style>
