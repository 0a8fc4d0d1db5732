<script lang="ts">
  import type { Path } from '#shared/content/editing';
  import { STATS, type Stat, type Stats } from '#shared/games/battle';
  import { Field, FieldGrid } from '#renderer/workshop/fields';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';

  /** `usual` is what each stat is when left empty. */
  let { session, path, usual }: { session: EditorSession; path: Path; usual: Stats } = $props();

  const HINTS: Partial<Record<Stat, string>> = {
    speed: 'How far it moves before it attacks.',
    power: 'Added to each of its attacks.',
    agility: 'Added to each of its attacks.',
  };
</script>

<FieldGrid>
  {#each STATS as stat (stat)}
    <Field {session} path={[...path, stat]} hint={HINTS[stat]} absent={String(usual[stat])} />
  {/each}
</FieldGrid>
