<script lang="ts">
  import { Icon } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import type { Popup } from '../playback/animation';

  /** A result on the board. Each kind has its own shape as well as its own colour. */
  let { tone, text, icon, beads = [] }: Omit<Popup, 'at'> = $props();
</script>

<span class="verdict {tone}" data-result={tone}>
  {#if icon}<Icon name={icon} size="1.15em" />{/if}
  {text}
  {#each beads as colour, place (place)}<Bead {colour} />{/each}
</span>

<style>
  .verdict {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.08em 0.5em;
    border: 0.1em solid #f3d894;
    border-radius: 1em;
    background: #1d1712;
    box-shadow: 0 0.12em 0.35em #000000a0;
    color: #fff6e4;
    font-weight: 750;
    line-height: 1.3;
    white-space: nowrap;
  }
  .hit,
  .healed {
    padding: 0 0.4em;
    border-radius: 0.3em;
    font-size: 1.35em;
    font-weight: 850;
    line-height: 1.15;
  }
  .hit {
    border-color: #ffd9c9;
    background: #c62415;
  }
  .healed {
    border-color: #d3ffd9;
    border-radius: 1em;
    background: #1d7a36;
  }
  .dodged {
    border-color: #aef5df;
    border-radius: 0.2em;
    background: #0c5c4b;
    transform: skewX(-12deg);
  }
  .trigger {
    border-color: #e6c6ff;
    border-radius: 0.9em 0.15em;
    background: #572a86;
  }
  .guarded {
    border-color: #cddcff;
    border-radius: 0.15em 0.15em 0.8em 0.8em;
    background: #2b4494;
  }
</style>
