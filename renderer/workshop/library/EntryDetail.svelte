<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Eraser from '@lucide/svelte/icons/eraser';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { itemIn } from '#shared/content/editing';
  import type { LibraryEntry, Use } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, confirm, IconButton, scrollable, timeAgo } from '#renderer/ui';
  import DiagnosticText from '../session/DiagnosticText.svelte';
  import Preview from '../preview/Preview.svelte';
  import { openEditor } from '../windows';
  import type { Workshop } from '../workshops';
  import { duplicateItem, varyItem } from './creating';
  import DeleteDialog from './DeleteDialog.svelte';
  import NameDialog from '#renderer/ui/NameDialog.svelte';

  interface Props {
    workshop: Workshop;
    /** Undefined until it has been read. */
    content: unknown;
    entry: LibraryEntry;
    onexport: () => void;
    onhistory: () => void;
  }

  let { workshop, content, entry, onexport, onhistory }: Props = $props();
  let copying = $state.raw<LibraryEntry | null>(null);
  let varying = $state.raw<LibraryEntry | null>(null);
  let deleting = $state.raw<{ entry: LibraryEntry; uses: Use[] } | null>(null);

  const ref = $derived({ game: workshop.game, kind: entry.kind, id: entry.id });
  const valid = $derived.by(() => {
    const { kind, id, name, setAside } = entry;
    const value = itemIn(content ?? {}, kind, id);
    return value && !setAside ? { content, item: { kind, value: { ...value, name } } } : null;
  });
  const isItem = $derived(entry.kind in workshop.model.kinds);
  const whyNoExport = $derived(
    entry.origin === 'new' ? 'Save it first.' : entry.setAside && 'Repair it first.',
  );

  async function askToDelete(): Promise<void> {
    const asked = entry;
    const uses = await attempt('find what uses it', () => host.call('library.uses.list', ref));
    if (uses) deleting = { entry: asked, uses };
  }

  async function discardDraft(): Promise<void> {
    const request = { ...ref, draft: null };
    const body = `“${entry.name}” goes back to how it was last saved.`;
    if (!(await confirm({ title: 'Discard the draft?', body, action: 'Discard' }))) return;
    await attempt('discard the draft', () => host.call('library.draft', request));
  }
</script>

<section aria-label="Chosen item">
  <div class="card" {@attach scrollable}>
    <Preview {workshop} kind={entry.kind} title={entry} {valid} />
  </div>
  {#if entry.setAside}
    <p class="broken">Left out of play. <DiagnosticText text={entry.setAside} /></p>
  {:else if entry.updatedAt === null}
    <p>Ships with Beadwheel. Editing it makes your own version.</p>
  {:else}
    <p>
      {entry.hasDraft ? 'Unsaved draft, edited' : 'Saved'}
      {timeAgo(entry.updatedAt)}.
      {#if entry.origin !== 'new'}<button class="history" onclick={onhistory}>
          Earlier saves
        </button>{/if}
    </p>
  {/if}
  <footer>
    <IconButton
      icon={Trash}
      label={entry.origin === 'changed' ? 'Restore the original' : 'Delete'}
      disabledReason={entry.origin === 'shipped'
        ? 'What ships with Beadwheel cannot be deleted.'
        : null}
      onclick={askToDelete}
    />
    {#if entry.hasDraft && entry.origin !== 'new'}
      <IconButton icon={Eraser} label="Discard the draft" onclick={discardDraft} />
    {/if}
    <IconButton
      icon={Download}
      label="Export this"
      disabledReason={whyNoExport}
      onclick={onexport}
    />
    {#if isItem}
      <IconButton icon={Copy} label="Duplicate" onclick={() => (copying = entry)} />
    {/if}
    <span></span>
    {#if isItem}
      <Button
        tooltip="A new item that follows this one in all that you do not change"
        disabledReason={whyNoExport}
        onclick={() => (varying = entry)}
      >
        <GitBranch />Variant
      </Button>
    {/if}
    <Button variant="primary" onclick={() => openEditor(ref)}><Pencil />Edit</Button>
  </footer>
</section>

{#if copying}
  {const original = $derived(copying)}
  <NameDialog
    title="Duplicate"
    action="Duplicate"
    first="{original.name.slice(0, 100)} copy"
    onname={(name) => duplicateItem(workshop, original, name)}
    onclose={() => (copying = null)}
  />
{/if}
{#if varying}
  {const parent = $derived(varying)}
  <NameDialog
    title="Make a variant of {parent.name}"
    action="Create"
    first="{parent.name.slice(0, 100)} variant"
    onname={(name) => varyItem(workshop, parent, name)}
    onclose={() => (varying = null)}
  >
    <p class="muted">
      Change only what differs. The rest follows {parent.name}, also when that changes.
    </p>
  </NameDialog>
{/if}
{#if deleting}<DeleteDialog
    game={workshop.game}
    entry={deleting.entry}
    uses={deleting.uses}
    onclose={() => (deleting = null)}
  />{/if}

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .card {
    display: grid;
    align-items: start;
    border-radius: var(--radius-lg);
    overflow: hidden auto;
  }

  p {
    color: var(--text-muted);
    font-size: var(--text-xs);
    text-align: center;
  }

  .history {
    color: var(--accent);
    text-decoration: underline;
  }

  .broken {
    color: var(--danger);
    font-size: var(--text-sm);
  }

  footer {
    display: flex;
    gap: var(--space-1);
  }

  footer span {
    flex: 1;
  }
</style>
