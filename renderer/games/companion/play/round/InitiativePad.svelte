<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { seatName } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { Button, hotkeyOf, Icon } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { focusOnMount } from '../parts/focus';

  let { seat, ondone }: { seat: Seat; ondone: () => void } = $props();
  const device = getDevice();
  let digits = $state('');
  const number = $derived(Number(digits));

  const whyNot = $derived(number >= 1 && number <= 99 ? null : 'Enter a number from 1 to 99.');
  let heading = $state<HTMLElement>();

  /** A third digit is shown and refused, not silently dropped. */
  const type = (digit: string): void => void (digits = (digits + digit).slice(0, 3));
  const erase = (): void => void (digits = digits.slice(0, -1));

  async function enter(initiative: number | 'rest'): Promise<void> {
    if (await device.send({ type: 'initiative', initiative }, seat)) ondone();
  }

  /** Takes the focus off the key that was clicked last, so that Enter confirms. */
  function readyForEnter(): void {
    heading?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = hotkeyOf(event) ?? '';
    const onControl = event.target instanceof Element && event.target.matches('button, input');
    if (/^\d$|^BACKSPACE$/.test(key)) readyForEnter();
    if (/^\d$/.test(key)) type(key);
    else if (key === 'BACKSPACE') erase();
    else if (key === 'R') void enter('rest');
    else if (key === 'ENTER' && !onControl && !whyNot) void enter(number);
  }
</script>

<svelte:window {onkeydown} />

<section
  class="plate lit vstack gap-2"
  onclickcapture={({ detail }) => detail > 0 && readyForEnter()}
>
  <h2 tabindex="-1" bind:this={heading} {@attach focusOnMount}>
    <bdi>{seatName(device.view, seat)}</bdi>’s initiative
  </h2>
  <output class={['box-sunken', 'numeric', { refused: number > 99 }]} aria-label="Initiative">
    {digits.padStart(2, '–')}
  </output>
  {#each '123456789' as digit (digit)}
    <button class="key" data-repeats onclick={() => type(digit)}>{digit}</button>
  {/each}
  <button class="key rest" onclick={() => enter('rest')}>
    <Icon name="night-sleep" /> Long rest
  </button>
  <button class="key" data-repeats onclick={() => type('0')}>0</button>
  <button class="key" data-repeats aria-label="Erase" onclick={erase}><Delete /></button>
  <Button variant="primary" size="lg" disabledReason={whyNot} onclick={() => enter(number)}>
    Confirm
  </Button>
  <!-- Placed last, so that the keys do not move when it appears. -->
  {#if number > 99}<p class="text-sm" role="alert">{whyNot}</p>{/if}
</section>

<style>
  p {
    grid-column: 1 / -1;
    color: var(--danger);
    text-align: center;
  }

  section {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: center;
    width: min(100%, 24rem);
    margin: 0 auto;
  }

  h2 {
    grid-column: span 2;
    overflow-wrap: anywhere;
    font-size: var(--text-lg);
  }

  output {
    color: var(--accent);
    font-size: var(--text-2xl);
    font-weight: 750;
    text-align: center;
  }

  .refused {
    color: var(--danger);
  }

  section .key {
    min-height: clamp(2.9rem, 8vh, 3.6rem);
    font-size: var(--text-xl);
  }

  section .rest {
    font-size: var(--text-sm);
  }

  section :global(.button) {
    grid-column: 1 / -1;
  }
</style>
