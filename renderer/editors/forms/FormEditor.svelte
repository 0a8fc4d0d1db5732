<script lang="ts">
  import type { ItemValue } from '../../../shared/editing';
  import { fieldsOf } from '../../../shared/formats/schema-shape';
  import { Panel } from '../../ui';
  import { Field, FieldGrid } from '../fields';
  import { schemaAt } from '../fields/schema-at';
  import type { EditorProps } from '../frame/editor';
  import DraftPreview from './DraftPreview.svelte';
  import { layoutOf } from './layouts';

  let { session, codex, trial }: EditorProps<ItemValue> = $props();
  const schema = $derived(schemaAt(session, []));
  const keys = $derived(schema ? Object.keys(fieldsOf(schema)) : []);
  const sections = $derived(layoutOf(session.ref.kind, session.value, keys));
</script>

<div class="editor">
  <Panel scroll padding="var(--space-4)">
    {#each sections as { title, note, fields } (title)}
      <section aria-label={title || 'Name and description'}>
        {#if title}
          <header>
            <h2 class="eyebrow">{title}</h2>
            <small>{note}</small>
          </header>
        {/if}
        <FieldGrid>
          {#each fields as plan (plan.path.join())}<Field {session} {...plan} />{/each}
        </FieldGrid>
      </section>
    {/each}
  </Panel>
  <DraftPreview {session} {codex} {trial} />
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 56rem) clamp(17rem, 23vw, 23rem);
    justify-content: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3);
  }

  section + section {
    margin-top: var(--space-4);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
  }

  h2 {
    flex: none;
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
