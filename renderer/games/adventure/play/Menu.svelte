<script lang="ts">
  import { hotkeyOf, Icon } from '#renderer/ui';
  import type { MenuItem } from './menu-model.svelte';

  /** The button panel: by mouse, by number, or by the arrow keys and Enter. */
  interface Props {
    label: string;
    items: MenuItem[];
    /** Called when an item is hovered or focused. */
    onpoint: (item: MenuItem) => void;
  }

  let { label, items, onpoint }: Props = $props();
  const id = $props.id();
  let list = $state<HTMLElement>();
  const NUMBER_KEYS = [...'1234567890'];

  function take(item: MenuItem | undefined): void {
    if (item && !item.reason) item.take();
  }

  /** When the buttons change, the one that had the focus may be gone. */
  function keepFocus(element: HTMLElement): void {
    void items;
    if (document.activeElement !== document.body) return;
    const first = element.querySelector<HTMLElement>('button:not([aria-disabled], .repeated)');
    (first ?? element.querySelector('button'))?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    take(items[NUMBER_KEYS.indexOf(hotkeyOf(event) ?? '')]);
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const scrolls = event.target instanceof Element && event.target.matches('[role=log], article');
    if (!way || scrolls || !list) return;
    event.preventDefault();
    const buttons = [...list.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? 0 : (at + way) % buttons.length)?.focus();
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label={label} bind:this={list} {@attach keepFocus}>
  {#each items as item, index (item.key)}
    <button
      class={['hstack', { repeated: item.repeated }]}
      aria-disabled={item.reason ? true : undefined}
      aria-describedby="{id}-{index}"
      aria-keyshortcuts={NUMBER_KEYS[index]}
      onclick={() => take(item)}
      onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onpointerenter={() => onpoint(item)}
      onfocus={() => queueMicrotask(() => onpoint(item))}
    >
      <kbd aria-hidden="true">{NUMBER_KEYS[index] ?? ''}</kbd>
      <span class="words wrap break-anywhere">
        <span class="label" dir="auto">{item.label}</span>
        {#if item.reason ?? item.detail}<small>{item.reason ?? item.detail}</small>{/if}
      </span>
      <Icon name={item.icon} size="1.2em" />
    </button>
    <span id="{id}-{index}" hidden>{item.description}</span>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 0 1 auto;
    grid-auto-rows: max-content;
    gap: 0.3em;
    overflow-y: auto;
  }

  button {
    gap: 0.6em;
    padding: 0.36em 0.6em;
    border: 1px solid #fff;
    outline-offset: -0.25em;
    line-height: 1.25;
    transition:
      background-color var(--quick),
      color var(--quick);
  }

  kbd {
    flex: none;
    width: 0.8em;
    font: 700 1em var(--font-display);
  }

  .words {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 0 0.7em;
    min-width: 0;
  }

  .label {
    font-weight: 550;
  }

  small {
    color: #9fd0ff;
    font-size: 0.82em;
  }

  .repeated,
  [aria-disabled] {
    border-color: #55555c;
    color: #a6a6ae;
  }

  [aria-disabled] {
    border-style: dashed;
  }

  [aria-disabled] small {
    color: inherit;
  }

  /* Only one button is highlighted: the hovered one, or else the focused one. */
  button:not([aria-disabled]):hover,
  div:not(:hover) button:not([aria-disabled]):focus-visible {
    --focus: #000;
    background: #fff;
    color: #000;

    small {
      color: #14467f;
    }
  }

  @media (pointer: coarse) {
    button {
      min-height: 44px;
    }
  }
</style>
