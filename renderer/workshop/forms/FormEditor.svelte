<script lang="ts">
  import { titleOf } from '#shared/content/editing';
  import { fieldsOf } from '#shared/content/reading/schema-shape';
  import { schemaAt } from '../fields/schema-at';
  import type { EditorSession } from '../session/session.svelte';
  import type { GameWorkshop } from '../game-workshop';
  import Preview from '../preview/Preview.svelte';
  import DraftPreview from './DraftPreview.svelte';
  import FormPage from './FormPage.svelte';
  import FormSection from './FormSection.svelte';
  import { wholeForm } from '../fields/sections';

  let { session, workshop }: { session: EditorSession; workshop: GameWorkshop } = $props();
  const schema = $derived(schemaAt(session, []));
  const keys = $derived(schema ? Object.keys(fieldsOf(schema)) : []);
  const own = $derived(workshop.layouts?.[session.ref.kind]?.(session.value) ?? []);
  /** A section of settings has no card. */
  const isItem = $derived(session.ref.kind in session.model.kinds);
</script>

{#snippet card()}
  <DraftPreview {session}>
    <Preview
      {workshop}
      kind={session.ref.kind}
      title={titleOf(session.value)}
      valid={session.lastValid}
    />
  </DraftPreview>
{/snippet}

<FormPage preview={isItem ? card : undefined}>
  {#each wholeForm(own, keys) as { title, note, fields } (title)}
    <FormSection {session} {title} {note} {fields} />
  {/each}
</FormPage>
