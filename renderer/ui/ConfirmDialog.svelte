<script lang="ts">
  import Button from './Button.svelte';
  import { openQuestion } from './confirm.svelte';
  import Dialog from './Dialog.svelte';

  const question = $derived(openQuestion());
</script>

{#if question}
  <Dialog title={question.title} onclose={() => question.answer(false)}>
    <p>{question.body}</p>
    {#snippet footer()}
      <Button data-autofocus onclick={() => question.answer(false)}>Cancel</Button>
      <Button variant={question.tone ?? 'danger'} onclick={() => question.answer(true)}>
        {question.action}
      </Button>
    {/snippet}
  </Dialog>
{/if}
