<script lang="ts">
  import { differences } from '#shared/content/merge';
  import { flatten, parentIdOf } from '#shared/content/editing';
  import { describeKey } from '#shared/content/editing/describe-changes';
  import { Button } from '#renderer/ui';
  import type { EditorSession } from '../session/session.svelte';
  import { openEditor } from '../windows';

  /** Says what a variant extends, and in what it differs. */
  let { session }: { session: EditorSession } = $props();
  const SHOWN = 6;

  const { parent, ref, value } = $derived(session);
  const isOriginal = $derived(parentIdOf(value) === ref.id);
  const keys = $derived(
    [...flatten(parent ? differences(parent, session.settled) : {}).keys()]
      .filter((key) => !['id', 'extends'].includes(key))
      .map(describeKey),
  );
</script>

{#if parentIdOf(value)}
  <div class="hstack gap-2 text-sm" role="note" aria-label="Inheritance">
    <p class="truncate">
      {#if parent}
        <strong>Follows {isOriginal ? 'the original' : parent.name}</strong>
        {#if keys.length === 0}in everything.
        {:else}
          except in: {keys.slice(0, SHOWN).join(', ')}{keys.length > SHOWN
            ? ` and ${keys.length - SHOWN} more`
            : ''}.
        {/if}
      {:else}<strong>It extends “{parentIdOf(value)}”, which is missing or has errors.</strong>{/if}
    </p>
    {#if parent && !isOriginal}
      <Button size="sm" variant="ghost" onclick={() => openEditor({ ...ref, id: parent.id })}>
        Open the parent
      </Button>
    {/if}
    {#if ref.kind in session.model.kinds}
      <Button
        size="sm"
        variant="ghost"
        tooltip="Keep today’s values, and stop following"
        onclick={() => session.set(['extends'], undefined, { label: 'detaching' })}
      >
        Detach
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    grid-area: 2 / 1 / auto / -1;
    padding: var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--surface-raised);
  }

  p {
    flex: 1;
    line-height: 1.9rem;
  }
</style>
