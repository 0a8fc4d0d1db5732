<script lang="ts">
  import type { Figure } from '#shared/games/companion';
  import { getDevice } from '../device.svelte';
  import FigureLine from './FigureLine.svelte';

  /** A click opens the figure's dialog, unless `onclick` is given. */
  interface Props {
    figure: Figure;
    pressed?: boolean;
    onclick?: () => void;
  }

  let { figure, pressed, onclick }: Props = $props();
  const device = getDevice();
</script>

<button
  type="button"
  class={{ lit: pressed ?? device.view.turn?.figure === figure.id }}
  aria-pressed={pressed}
  onclick={onclick ?? (() => (device.dialog = { kind: 'figure', figure: figure.id }))}
>
  <FigureLine {figure} />
</button>

<style>
  button {
    display: block;
    width: 100%;
    padding: 0.3rem var(--space-3) 0.3rem var(--space-2);
    border-width: 1px;
    border-style: solid;
    border-radius: var(--radius-md);
    background: var(--surface-raised);
  }

  button:not(.lit) {
    border-color: var(--line);
  }

  button:hover {
    border-color: var(--accent);
  }
</style>
