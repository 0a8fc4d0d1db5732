<script lang="ts">
  import type { EventOf } from '#shared/games/adventure';
  import { signed } from '#shared/kernel';

  /** The d20 of a check, thrown over the picture. The console says the same in words. */
  let { check }: { check: EventOf<'check'> } = $props();
  const { actor, feature, die, total, difficulty, passed } = $derived(check);
</script>

<span class={['check', { passed }]} aria-hidden="true">
  <span>{actor.name}, {feature}</span>
  <svg viewBox="-52 -52 104 104">
    <path class="solid" d="M0-50L43-25V25L0 50L-43 25V-25z" />
    <path
      d="M0-31L29 19H-29zM0-50V-31L43-25L29 19L43 25M29 19L0 50L-29 19L-43 25M-29 19L-43-25L0-31"
    />
    <text y="12">{die}</text>
  </svg>
  <b>{passed ? 'Success' : 'Failure'}</b>
  <span>{die} {signed(total - die)} = {total} against {difficulty}</span>
</span>

<style>
  .check {
    --verdict: var(--danger);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.3em;
    background: radial-gradient(closest-side, #000000e6 40%, #00000070);
    font-size: 1.15em;
  }

  .passed {
    --verdict: var(--success);
  }

  svg {
    width: calc(140 * var(--unit));
    animation: tumble 520ms ease-out;
  }

  path {
    fill: none;
    stroke: #fff;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  .solid {
    fill: #000;
    stroke-width: 2.6;
  }

  text {
    fill: var(--verdict);
    font-size: 23px;
    font-weight: 800;
    text-anchor: middle;
  }

  b {
    color: var(--verdict);
    font: 700 1.7em / 1 var(--font-display);
  }

  text,
  b {
    animation: reveal 520ms step-end;
  }

  @keyframes tumble {
    from {
      translate: -130% -20%;
      rotate: -480deg;
      scale: 0.5;
    }
  }

  @keyframes reveal {
    from {
      opacity: 0;
    }
  }
</style>
