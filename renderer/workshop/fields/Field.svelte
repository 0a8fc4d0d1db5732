<script lang="ts">
  import type { FieldProps } from './field-props';
  import FieldWidget from './FieldWidget.svelte';

  /** Edits one place of the open item, with the widget that its schema calls for. */
  let props: FieldProps = $props();
</script>

{#snippet field(given: FieldProps)}
  <FieldWidget {...given} nested={field} />
{/snippet}

{@render field(props)}
