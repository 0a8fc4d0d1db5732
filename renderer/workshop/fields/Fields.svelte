<script lang="ts">
  import type { Path } from '#shared/content/editing';
  import type { EditorSession } from '../session/session.svelte';
  import Field from './Field.svelte';
  import type { FieldPlan } from './field-props';
  import FoldingGrid from './FoldingGrid.svelte';

  /** Some keys of one object of the open item, side by side. */
  interface Props {
    session: EditorSession;
    path?: Path;
    /** A plan has its own whole path. */
    keys: readonly (string | FieldPlan)[];
    /** Names the menu of folded fields. */
    label?: string;
  }

  let { session, path = [], keys, label = '' }: Props = $props();
  const fields = $derived(
    keys.map((key) => (typeof key === 'string' ? { path: [...path, key] } : key)),
  );
</script>

<FoldingGrid {session} {label} {fields}>
  {#snippet field(props)}<Field {...props} />{/snippet}
</FoldingGrid>
