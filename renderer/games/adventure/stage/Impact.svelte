<script lang="ts">
  import type { Callout } from './animations';

  /** The hit flash and floating text over a creature. */
  let { callout }: { callout: Callout | undefined } = $props();
</script>

{#key callout}
  {#if callout}
    <span class={['impact', callout.tone]} aria-hidden="true">
      {#if callout.tone === 'hit' || callout.tone === 'critical'}
        <svg viewBox="-50 -50 100 100">
          <path d="M44-46Q10 4-46 44Q-2-8 44-46zM40-18Q16 14-18 40Q10 8 40-18z" />
        </svg>
      {/if}
      <b>
        {#if callout.tone === 'critical'}<small>Critical</small>{/if}{callout.text}
      </b>
    </span>
  {/if}
{/key}

<style>
  .impact {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    place-items: center;
    grid-template: 100% / 100%;
    pointer-events: none;
  }

  .impact > * {
    grid-area: 1 / 1;
  }

  svg {
    width: min(90%, 11em);
    fill: #fff;
    opacity: 0;
    animation: slash 340ms ease-out;
  }

  b {
    z-index: 1;
    color: #fff;
    font: 800 var(--callout, 1.9em) / 1 var(--font-text);
    text-align: center;
    -webkit-text-stroke: 0.2em #14080f;
    paint-order: stroke;
    translate: 0 -0.5em;
    animation: rise 380ms var(--ease);
  }

  small {
    display: block;
    font-size: 0.5em;
    text-transform: uppercase;
  }

  .hit b {
    color: #ff9a85;
  }

  .critical b {
    color: #ffd25e;
    scale: 1.3;
  }

  .heal b {
    color: #9ff5b0;
  }

  :is(.miss, .note) b {
    font-size: calc(var(--callout, 1.9em) * 0.58);
  }

  @keyframes slash {
    from {
      opacity: 1;
      clip-path: inset(0 0 100% 100%);
    }
    40% {
      opacity: 1;
      clip-path: inset(0);
    }
  }

  @keyframes rise {
    from {
      translate: 0 0.4em;
      scale: 1.7;
    }
  }
</style>
