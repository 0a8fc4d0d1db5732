<script lang="ts">
  import { pictureOfIcon } from '#shared/kernel';
  import Icon from './Icon.svelte';

  interface Props {
    icon: string | null | undefined;
    side?: 'hero' | 'monster' | 'neutral';
    /** Any CSS length. */
    size?: string;
    /** Replaces the side's colour, to tell heroes apart. */
    colour?: string;
    defeated?: boolean;
    label?: string;
  }

  let { icon, side = 'hero', size = '3rem', colour, defeated = false, label }: Props = $props();
  const FALLBACKS = { hero: 'cowled', monster: 'monster-grasp', neutral: 'uncertainty' };
</script>

<span class={['portrait', side, { defeated }]} style:--size={size} style:--enamel={colour}>
  <span class="face hstack">
    <Icon
      name={icon}
      fallback={FALLBACKS[side]}
      size={pictureOfIcon(icon) ? '100%' : '74%'}
      {label}
    />
  </span>
</span>

<style>
  .portrait {
    display: inline-block;
    flex: none;
    width: var(--size);
    height: var(--size);
    padding: max(1.5px, calc(var(--size) * 0.04));
    border-radius: 50%;
    background: linear-gradient(150deg, var(--brass-light), var(--brass) 40%, var(--brass-dark));
    box-shadow: 0 calc(var(--size) * 0.04) calc(var(--size) * 0.1) #00000066;
    vertical-align: middle;
  }

  .hero {
    --enamel: #2b7f92;
  }

  .monster {
    --enamel: #a8402a;
  }

  .neutral {
    --enamel: #566074;
  }

  .face {
    justify-content: center;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 50%;
    background: radial-gradient(
      circle at 40% 25%,
      var(--enamel),
      color-mix(in srgb, var(--enamel) 30%, #0a0c12) 85%
    );
    box-shadow: inset 0 0 calc(var(--size) * 0.09) #000000c0;
    color: #f8efd9;
  }

  .defeated {
    opacity: 0.55;
    filter: grayscale(1);
  }
</style>
