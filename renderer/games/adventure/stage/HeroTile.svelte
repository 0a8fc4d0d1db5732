<script lang="ts">
  import type { Sprite } from '#shared/games/adventure';
  import { Icon } from '#renderer/ui';
  import Figure from '../art/Figure.svelte';
  import type { Pose } from '../art/figures/puppet';
  import type { Callout } from './animations';
  import Impact from './Impact.svelte';
  import ConditionIcons from './ConditionIcons.svelte';
  import Meter from './Meter.svelte';

  interface Props {
    hero: Sprite;
    pose: Pose;
    callout: Callout | undefined;
    spotlight: string | undefined;
    active: boolean;
    /** A monster means to strike this hero next. */
    threatened: boolean;
    /** A click picks this hero as a target. */
    aimable: boolean;
    onclick: () => void;
  }

  let { hero, pose, callout, spotlight, active, threatened, aimable, onclick }: Props = $props();
</script>

<button class={{ active, aimable }} style:--spotlight={spotlight} aria-current={active} {onclick}>
  <span class="sprite"><Figure figure={hero.figure} {pose} /></span>
  <span class="plate">
    <span class="line">
      <b class="truncate">{hero.name}</b>
      <span class="numeric">{hero.hp}/{hero.maxHp}</span>
    </span>
    <Meter value={hero.hp} of={hero.maxHp} />
  </span>
  <span class="marks"><ConditionIcons conditions={hero.conditions} /></span>
  {#if threatened}
    <span class="threat" title="About to be attacked">
      <Icon name="crosshair" label="About to be attacked" />
    </span>
  {/if}
  <Impact {callout} />
</button>

<style>
  button {
    position: relative;
    min-width: 0;
    background: radial-gradient(closest-side at 50% 46%, var(--spotlight), transparent 108%);
    outline-offset: -0.4em;
  }

  button::after {
    content: '';
    position: absolute;
    inset: 0;
    border: calc(3 * var(--unit)) solid transparent;
    pointer-events: none;
    transition: border-color var(--quick);
  }

  button:hover::after {
    border-color: #ffffff40;
  }

  button.active::after {
    border-color: #fff;
  }

  button.aimable::after {
    border: calc(3 * var(--unit)) dashed var(--heal);
  }

  .sprite {
    position: absolute;
    inset: 2% 0 max(19%, 1.2em);
  }

  .plate {
    position: absolute;
    inset: auto 8% 5%;
    font-size: 0.72em;
    line-height: 1.2;
  }

  .line {
    display: flex;
    justify-content: space-between;
    gap: 0.3em;
  }

  .marks,
  .threat {
    position: absolute;
    top: 6%;
    display: grid;
    gap: 0.15em;
    font-size: 0.9em;
  }

  .marks {
    left: 6%;
  }

  .threat {
    right: 5%;
    color: var(--danger);
  }
</style>
