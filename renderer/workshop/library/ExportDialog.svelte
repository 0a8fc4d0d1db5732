<script lang="ts">
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import Folder from '@lucide/svelte/icons/folder';
  import { untrack } from 'svelte';
  import { keyText } from '#shared/content/editing';
  import { listed } from '#shared/kernel';
  import type { LibraryEntry } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog, Icon } from '#renderer/ui';
  import { lookOf } from '../kinds';
  import type { Workshop } from '../workshops';
  import { exportPack } from './exporting';

  interface Props {
    workshop: Workshop;
    /** What may be chosen. */
    entries: LibraryEntry[];
    first: LibraryEntry[];
    onclose: () => void;
  }

  let { workshop, entries, first, onclose }: Props = $props();
  let ticked = $state(untrack(() => first.map(keyText)));
  let needed = $state.raw<string[]>([]);

  const chosen = $derived(entries.filter((entry) => ticked.includes(keyText(entry))));
  const request = $derived({
    game: workshop.game,
    keys: chosen.map(({ kind, id }) => ({ kind, id })),
  });
  const nothing = $derived(chosen.length === 0 ? 'Tick at least one item.' : null);
  const noFolders =
    host.kind === 'browser'
      ? 'A browser cannot write a folder. The zip holds the same files.'
      : null;

  $effect(() => {
    const asked = request;
    void attempt('find what they need', async () => {
      const needs = await host.call('library.needs.list', asked);
      if (asked === request) needed = needs.map(({ name, noun }) => `${name} (${noun})`);
    });
  });

  async function write(form: 'zip' | 'folder'): Promise<void> {
    if (await attempt('export', () => exportPack(request.game, request.keys, form))) onclose();
  }
</script>

<Dialog title="Export a pack" width="34rem" {onclose}>
  <ul>
    {#each entries as entry (keyText(entry))}
      {const look = $derived(lookOf(workshop.kinds, entry.kind))}
      <li>
        <label class="hstack gap-2">
          <input
            type="checkbox"
            aria-label={entry.name}
            value={keyText(entry)}
            bind:group={ticked}
          />
          <Icon name={entry.icon ?? look.icon} size="1.4rem" />
          <b class="truncate">{entry.name}</b>
          <small class="muted">{look.one}{entry.hasDraft ? ', as last saved' : ''}</small>
        </label>
      </li>
    {/each}
  </ul>
  <p class="muted text-sm" role="status">
    {needed.length > 0
      ? `They need ${listed(needed)}, which will come along.`
      : 'Pictures come along, and anything of yours that these need.'}
  </p>
  {#snippet footer()}
    <Button
      variant="ghost"
      onclick={() => (ticked = chosen.length < entries.length ? entries.map(keyText) : [])}
    >
      {chosen.length < entries.length ? 'Tick all' : 'Tick none'}
    </Button>
    <Button
      disabledReason={nothing ?? noFolders}
      tooltip="YAML files that diff well in git"
      onclick={() => write('folder')}
    >
      <Folder />As a folder
    </Button>
    <Button variant="primary" data-autofocus disabledReason={nothing} onclick={() => write('zip')}>
      <FileArchive />As a zip
    </Button>
  {/snippet}
</Dialog>

<style>
  ul {
    max-height: 20rem;
    margin-bottom: var(--space-3);
    overflow: hidden auto;
  }

  label {
    padding: 0.4rem var(--space-1);
    border-bottom: 1px solid var(--line);
    cursor: pointer;
  }

  b {
    flex: 1;
  }
</style>
