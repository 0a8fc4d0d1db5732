<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scrollable } from '#renderer/ui';
  import type { EditorSession } from '../session/session.svelte';

  /** Wraps a card made from `session.lastValid`, and fades it while the draft has errors. */
  let { session, children }: { session: EditorSession; children: Snippet } = $props();
</script>

<div class="preview" {@attach scrollable}>
  <div class={{ stale: !session.valid }}>
    {@render children()}
  </div>
  <p class="text-xs muted">
    {session.valid
      ? 'The rules text is written from the form.'
      : 'The text follows once the errors are fixed.'}
  </p>
</div>

<style>
  .preview {
    overflow: hidden auto;
  }

  p {
    margin-top: var(--space-2);
    text-align: center;
  }
</style>
