<script lang="ts">
  import { untrack } from 'svelte';
  import type { ItemRef } from '../../shared/editing';
  import type { Codex } from '../../shared/games/battle';
  import { library } from '../app/library.svelte';
  import { Button, EmptyState, messageOf, navigate } from '../ui';
  import EditorFrame from './frame/EditorFrame.svelte';
  import { openSession } from './frame/sessions';
  import { editorOf } from './registry';

  let { codex, item: given }: { codex: Codex; item: ItemRef } = $props();
  const item = untrack(() => given);
  const editor = editorOf(item.game, item.kind);
  const opening = openSession(
    item,
    untrack(() => codex.content),
    (value) => (library.codex ? (editor.advise?.(value, library.codex) ?? []) : []),
  );
</script>

{#await opening then session}
  <EditorFrame {session} {editor} {codex} />
{:catch error}
  <EmptyState icon="broken-pottery" title="This could not be opened" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'workshop' })}>Workshop</Button>
  </EmptyState>
{/await}
