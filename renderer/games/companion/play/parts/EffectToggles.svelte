<script lang="ts" generics="Kind extends Effect">
  import type { Effect } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { EFFECT_LOOKS } from '../looks';
  import Badge from './Badge.svelte';

  interface Props {
    label: string;
    offered: readonly Kind[];
    chosen: Effect[];
    /** Without it, `chosen` is changed in place and must be bound. */
    ontoggle?: (effect: Kind, on: boolean) => unknown;
  }

  let { label, offered, chosen = $bindable(), ontoggle = toggle }: Props = $props();

  function toggle(effect: Kind, on: boolean): void {
    chosen = on ? [...chosen, effect] : chosen.filter((other) => other !== effect);
  }
</script>

<div role="group" aria-label={label}>
  {#each offered as effect (effect)}
    {const on = $derived(chosen.includes(effect))}
    <button type="button" class="key" aria-pressed={on} onclick={() => ontoggle(effect, !on)}>
      <Badge {...EFFECT_LOOKS[effect]} />
      <small>{capitalised(effect)}</small>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.75rem, 1fr));
    gap: 0.2rem;
  }

  button {
    display: grid;
    place-items: center;
    padding: var(--space-1) 0 0.1rem;
  }

  small {
    font-size: 0.68rem;
    letter-spacing: -0.02em;
    font-weight: 560;
    white-space: nowrap;
  }
</style>
