<script lang="ts">
  import type { Snippet } from 'svelte';
  import { spotAt } from '#shared/games/companion/regions';
  import type { Spot } from '#shared/games/companion';

  /** Something on the map that is dragged, or moved with the arrow keys. */
  interface Props {
    label: string;
    spot: Spot;
    ongrab: (event: PointerEvent) => void;
    onmove?: (spot: Spot) => void;
    onpress?: () => void;
    onremove?: () => void;
    children: Snippet;
  }

  let { label, spot, ongrab, onmove, onpress, onremove, children }: Props = $props();
  const STEPS: Record<string, Spot> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const stride = event.shiftKey ? 5 : 0.5;
    if (step) onmove?.(spotAt(spot[0] + step[0] * stride, spot[1] + step[1] * stride));
    else if (event.key === 'Delete' || event.key === 'Backspace') onremove?.();
    else if (event.key === 'Enter' || event.key === ' ') onpress?.();
    else return;
    event.preventDefault();
  }
</script>

<button
  aria-label={label}
  title={label}
  style:left="{spot[0]}%"
  style:top="{spot[1]}%"
  onpointerdown={(event) => {
    event.stopPropagation();
    ongrab(event);
  }}
  data-repeats
  ondblclick={onremove}
  {onkeydown}
>
  {@render children()}
</button>

<style>
  button {
    position: absolute;
    display: grid;
    place-items: center;
    min-width: 1.5rem;
    min-height: 1.5rem;
    border-radius: 50%;
    translate: -50% -50%;
    cursor: grab;
  }
</style>
