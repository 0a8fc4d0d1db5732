<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nameSchema } from '#shared/kernel';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    /** Stands until the user types. */
    first?: string;
    longest?: number | null;
    width?: string;
    /** Resolves to something if it worked, which closes the dialog. */
    onname: (name: string) => Promise<unknown>;
    onclose: () => void;
    children?: Snippet;
  }

  let {
    title,
    action,
    first = '',
    longest = nameSchema.maxLength,
    width,
    onname,
    onclose,
    children,
  }: Props = $props();
  const formId = $props.id();
  let typed = $state<string>();
  const name = $derived(typed ?? first);
  let busy = false;
  const problem = $derived(name.trim() === '' ? 'Give it a name first.' : null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem || busy) return;
    busy = true;
    if (await onname(name)) onclose();
    busy = false;
  }
</script>

<Dialog {title} {width} {onclose}>
  <form class="vstack gap-4" id={formId} onsubmit={submit}>
    {@render children?.()}
    <label class="vstack gap-1">
      <span class="eyebrow">Name</span>
      <input
        type="text"
        dir="auto"
        maxlength={longest}
        data-autofocus
        bind:value={() => name, (text) => (typed = text)}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabledReason={problem}>{action}</Button>
  {/snippet}
</Dialog>
