<script lang="ts">
  import { requestSchemas, type MatchSummary } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { attempt } from './toasts.svelte';

  interface Props {
    match: MatchSummary;
    /** What the game calls one. */
    noun?: string;
    onclose: () => void;
  }

  let { match, noun = 'game', onclose }: Props = $props();
  const formId = $props.id();
  const longest = requestSchemas['matches.rename'].shape.name.maxLength;

  // svelte-ignore state_referenced_locally
  let name = $state(match.name);
  const problem = $derived(name.trim() === '' ? 'It needs a name.' : null);

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const call = () => host.call('matches.rename', { id: match.id, name });
    if (await attempt(`rename the ${noun}`, call)) onclose();
  }
</script>

<Dialog title="Rename this {noun}" {onclose}>
  <form id={formId} onsubmit={rename}>
    <input
      type="text"
      aria-label="Name"
      dir="auto"
      maxlength={longest}
      data-autofocus
      bind:value={name}
      onfocus={(event) => event.currentTarget.select()}
    />
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabledReason={problem}>Rename</Button>
  {/snippet}
</Dialog>

<style>
  input {
    width: 100%;
  }
</style>
