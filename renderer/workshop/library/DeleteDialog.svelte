<script lang="ts">
  import type { LibraryEntry, Use } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog } from '#renderer/ui';

  let {
    game,
    entry,
    uses,
    onclose,
  }: { game: string; entry: LibraryEntry; uses: Use[]; onclose: () => void } = $props();
  const restores = $derived(entry.origin === 'changed');

  async function remove(): Promise<void> {
    const call = () => host.call('library.delete', { game, kind: entry.kind, id: entry.id });
    if ((await attempt('delete it', call)) !== undefined) onclose();
  }
</script>

<Dialog title={restores ? 'Restore the original?' : `Delete “${entry.name}”?`} {onclose}>
  <p>
    {restores
      ? `Your version of “${entry.name}” will be gone`
      : 'It will leave your library'}{entry.hasDraft ? ', and so will its draft' : ''}. History
    keeps its saves, and saved games are not affected.
  </p>
  {#if uses.length > 0}
    <h3 class="eyebrow">Used by</h3>
    <ul aria-label="Used by">
      {#each uses as { name, noun }, index (index)}
        <li><b class="truncate">{name}</b> <span class="muted">{noun}</span></li>
      {/each}
    </ul>
    <p class="muted">
      {restores
        ? 'These will use the original.'
        : 'These stay, but cannot be played until you repair them.'}
    </p>
  {:else}
    <p class="muted">Nothing uses it.</p>
  {/if}
  {#snippet footer()}
    <Button data-autofocus onclick={onclose}>Cancel</Button>
    <Button variant="danger" onclick={remove}>{restores ? 'Restore' : 'Delete'}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }

  h3,
  .muted {
    margin-top: var(--space-3);
  }

  ul {
    max-height: 14rem;
    overflow: hidden auto;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--line);
  }

  li .muted {
    flex: none;
    margin: 0;
  }
</style>
