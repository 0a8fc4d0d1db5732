<script lang="ts">
  import { clamp, pictureOfIcon } from '#shared/kernel';
  import { pictureImage } from '#renderer/ui';

  /** An item's picture, on which a click sets the focal point. Its number fields serve the keyboard. */
  interface Props {
    icon: string | null;
    value: unknown;
    onchange: (point: number[]) => void;
  }

  let { icon, value, onchange }: Props = $props();
  const picture = $derived(pictureImage(pictureOfIcon(icon)));
  const [x, y] = $derived(Array.isArray(value) ? (value as number[]) : [50, 50]);

  function aim({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const shares = [(clientX - left) / width, (clientY - top) / height];
    onchange(shares.map((share) => clamp(Math.round(100 * share), 0, 100)));
  }
</script>

{#if picture}
  <button
    type="button"
    tabindex="-1"
    aria-hidden="true"
    title="Click the point to keep in view"
    onclick={aim}
  >
    <img src={picture.src} alt="" draggable="false" />
    <span style:left="{x}%" style:top="{y}%"></span>
  </button>
{/if}

<style>
  button {
    position: relative;
    align-self: start;
    cursor: crosshair;
  }

  img {
    display: block;
    max-width: 12.7rem;
    max-height: 10rem;
  }

  span {
    position: absolute;
    width: 1rem;
    height: 1rem;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 2px #000;
    translate: -50% -50%;
  }
</style>
