<script lang="ts">
  import type { CostBead } from '#shared/games/battle/schema';
  import { BEAD_BOX, BEAD_LOOKS } from '#shared/games/battle/bead-looks';

  interface Props {
    colour: CostBead;
    /** Any CSS length. */
    size?: string;
    /** Drawn, discarded or lacking: the glass goes dull. */
    spent?: boolean;
    /** Hidden from screen readers, where text beside it says the same. */
    decorative?: boolean;
  }

  let { colour, size = '1.35em', spent = false, decorative = false }: Props = $props();
  /** A ring on a bead of all four colours. */
  const ANY = {
    name: 'Any',
    light: '#ffffffaa',
    base: 'transparent',
    dark: '#1c1610aa',
    symbol: 'M12 7a5 5 0 1 1 0 10 5 5 0 1 1 0-10Zm0 2.4a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 1 0 0-5.2Z',
    ink: '#1c1610',
  };
  const { red, blue, green, white } = BEAD_LOOKS;
  const QUARTERS = `conic-gradient(${red.base} 25%, ${blue.base} 0 50%, ${green.base} 0 75%, ${white.base} 0)`;
  const look = $derived(colour === 'any' ? ANY : BEAD_LOOKS[colour]);
</script>

<span
  class={['bead', { spent }]}
  role="img"
  aria-label="{look.name} bead"
  aria-hidden={decorative || undefined}
  style:--size={size}
  style:--light={look.light}
  style:--base={look.base}
  style:--dark={look.dark}
  style:--quarters={colour === 'any' ? QUARTERS : undefined}
>
  <svg viewBox="0 0 {BEAD_BOX} {BEAD_BOX}"><path d={look.symbol} fill={look.ink} /></svg>
</span>

<style>
  .bead {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    vertical-align: middle;
    /* Light enters at the top left and gathers at the bottom right, as it does in glass. */
    background:
      radial-gradient(ellipse 42% 30% at 62% 86%, var(--light), transparent),
      radial-gradient(circle at 54% 60%, var(--base) 32%, var(--dark) 88%), var(--quarters, none);
    box-shadow:
      inset 0 0 calc(var(--size) * 0.09) var(--dark),
      calc(var(--size) * 0.04) calc(var(--size) * 0.09) calc(var(--size) * 0.13) #00000066;
  }

  .bead::after {
    content: '';
    position: absolute;
    top: 8%;
    left: 15%;
    width: 42%;
    height: 24%;
    border-radius: 50%;
    background: linear-gradient(#ffffffe6, #ffffff14);
    rotate: -30deg;
  }

  svg {
    display: block;
    opacity: 0.92;
  }

  .spent {
    opacity: 0.42;
    filter: saturate(0.55);
    box-shadow: none;
  }
</style>
