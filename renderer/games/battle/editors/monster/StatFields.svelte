<script lang="ts">
  import type { Path } from '#shared/content/editing';
  import type { BattleContent, Stats } from '#shared/games/battle';
  import { lookupOf } from '../../content/lookup';
  import { Field, FieldGrid } from '#renderer/workshop/fields';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';

  /** `usual` is what each stat is when left empty. */
  let {
    session,
    path,
    usual,
  }: { session: EditorSession; path: Path; usual: Stats & Partial<Record<string, number>> } =
    $props();

  const HINTS: Partial<Record<string, string>> = {
    speed: 'How far it moves before it attacks.',
    power: 'Added to each of its attacks.',
    agility: 'Added to each of its attacks.',
  };
</script>

<FieldGrid>
  {#each lookupOf(session.content as BattleContent).stats as { id: stat } (stat)}
    <Field {session} path={[...path, stat]} hint={HINTS[stat]} absent={String(usual[stat] ?? 0)} />
  {/each}
</FieldGrid>
