<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { sameData, valueAt, type Path } from '#shared/content/editing';
  import { describeValue } from '#shared/content/editing/describe-changes';
  import type { EditorSession } from '../session/session.svelte';

  /** Under a field of a variant whose value is its own: the parent's value, and the way back to it. */
  let { session, path, label }: { session: EditorSession; path: Path; label: string } = $props();
  const inherited = $derived(valueAt(session.parent, path));
  const text = $derived(describeValue(inherited));
</script>

{#if !sameData(inherited, valueAt(session.value, path))}
  <button
    class="hstack gap-1 text-xs"
    aria-label="Inherit {label}: {text}"
    title="{session.parent?.name} has {text}. Click to follow it again."
    onclick={() => session.set(path, inherited, { label: `inheriting ${label}` })}
  >
    <Undo /><span class="truncate">{text}</span>
  </button>
{/if}

<style>
  button {
    align-self: start;
    max-width: min(100%, 20rem);
    color: var(--accent);
  }
</style>
