<script lang="ts">
  import { Button, navigate } from '#renderer/ui';
  import type { EditorSession } from '../session/session.svelte';

  /** What another window did to the open item, and what can be done about it. */
  let { session }: { session: EditorSession } = $props();
</script>

{#if session.conflict}
  <div class="hstack wrap gap-2 text-sm" role="alert">
    <p>
      <strong>Another window {session.conflict.isSaved ? 'saved' : 'changed'} this too.</strong>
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
{/if}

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
