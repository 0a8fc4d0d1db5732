<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button, hotkeyOf, Kbd } from '#renderer/ui';

  /** Wraps number pads with a box for any amount. Typing a digit focuses the box. */
  interface Props {
    label: string;
    onpick: (value: number) => void;
    children: Snippet;
    /** More fields for the larger amount. */
    extra?: Snippet;
  }

  let { label, onpick, children, extra }: Props = $props();
  let amount = $state<number | null>(null);
  let field = $state<HTMLInputElement>();

  function listen(box: HTMLElement): (() => void) | undefined {
    const dialog = box.closest('dialog');
    const onKey = (event: KeyboardEvent): void => {
      const key = hotkeyOf(event) ?? '';
      const isTyping = event.target instanceof Element && event.target.matches('[type=number]');
      if (!/^\d$/.test(key) || isTyping) return;
      event.preventDefault();
      field?.focus();
      amount = Number(key);
    };
    dialog?.addEventListener('keydown', onKey);
    return () => dialog?.removeEventListener('keydown', onKey);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (amount !== null) onpick(amount);
  }
</script>

<div class="stack" {@attach listen}>
  {@render children()}
  <form class="row text-sm" onsubmit={submit}>
    <label>
      {label}
      <input type="number" min="0" max="999" required bind:value={amount} bind:this={field} />
    </label>
    {@render extra?.()}
    <Button type="submit" variant={amount === null ? 'secondary' : 'primary'}>
      Apply <span aria-hidden="true"><Kbd>Enter</Kbd></span>
    </Button>
  </form>
</div>

<style>
  form :global(input) {
    width: 4.6rem;
  }
</style>
