<script lang="ts">
  import type { Path } from '#shared/content/editing';
  import type { EditorSession } from '../session/session.svelte';
  import Field from './Field.svelte';
  import FieldGrid from './FieldGrid.svelte';

  /** Some keys of one object of the open item, side by side. */
  let {
    session,
    path = [],
    keys,
  }: { session: EditorSession; path?: Path; keys: readonly string[] } = $props();
</script>

<FieldGrid>
  {#each keys as key (key)}<Field {session} path={[...path, key]} />{/each}
</FieldGrid>
