<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, navigate, withQuotes } from '#renderer/ui';
  import { LinkedFolder, troubleOf } from '../project/project.svelte';
  import type { EditorSession } from '../session/session.svelte';
  import VariantBar from './VariantBar.svelte';

  /** What another window or the project folder did to the open item, and what can be done about it. */
  let { session }: { session: EditorSession } = $props();
  const linked = untrack(() => new LinkedFolder(session.ref));
  const trouble = $derived(linked.status && troubleOf(linked.status));
</script>

{#if session.conflict}
  <div class="hstack wrap gap-2 text-sm" role="alert">
    <p>
      <strong>
        {linked.status && session.conflict.isSaved
          ? 'Its file, or another window,'
          : 'Another window'}
        {session.conflict.isSaved ? 'saved' : 'changed'} this too.
      </strong>
      Your edits are safe in a copy until you choose. Undo brings back the version that you pass over.
    </p>
    <Button size="sm" onclick={() => session.resolveConflict('mine')}>Keep mine</Button>
    <Button size="sm" onclick={() => session.resolveConflict('theirs')}>Take the other</Button>
    <Button size="sm" onclick={() => session.resolveConflict('both')}>Keep both</Button>
  </div>
{:else if session.isDeleted}
  <div class="hstack wrap gap-2 text-sm" role="alert">
    <p>
      <strong>This was deleted from the library.</strong> It is gone once you close it, unless you keep
      it.
    </p>
    <Button size="sm" onclick={() => session.keepDraftAgain()}>Keep as a draft</Button>
    <Button size="sm" onclick={() => navigate({ screen: 'workshop', game: session.ref.game })}>
      Let it go
    </Button>
  </div>
{:else if trouble}
  <div class="text-sm" role="alert">{withQuotes(trouble)}</div>
{:else}<VariantBar {session} />{/if}

<style>
  div {
    grid-area: 2 / 1 / auto / -1;
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--accent);
    background: var(--accent-soft);
  }

  p {
    flex: 1 1 20rem;
  }
</style>
