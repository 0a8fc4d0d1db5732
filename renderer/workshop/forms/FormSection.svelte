<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Fields } from '../fields';
  import type { EditorSession } from '../session/session.svelte';
  import type { FieldPlan } from '../fields/sections';

  interface Props {
    session: EditorSession;
    title: string;
    note?: string;
    fields?: FieldPlan[];
    /** Comes before the fields. */
    children?: Snippet;
  }

  let { session, title, note, fields = [], children }: Props = $props();
</script>

<section aria-label={title || 'Name and description'}>
  {#if title}
    <header>
      <h2 class="eyebrow">{title}</h2>
      <small class="text-xs">{note}</small>
    </header>
  {/if}
  {@render children?.()}
  <Fields {session} label={title} keys={fields} />
</section>

<style>
  section:not(:first-of-type) {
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
  }
</style>
