<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isSheetFile } from '#shared/content/sheets/sheet';
  import { counted } from '#shared/kernel';
  import { Button, Dialog, EmptyState, IconButton } from '#renderer/ui';
  import { importIntoLibrary } from '../library/adding.svelte';
  import { changesIn, importChanges } from '../table/sheet-import';
  import SheetChanges from '../table/SheetChanges.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import FileDiagnostics from '../FileDiagnostics.svelte';
  import type { Importing } from './importing.svelte';
  import LayerTerrain from './LayerTerrain.svelte';

  interface Props {
    importing: Importing;
    onaddfiles: () => void;
  }

  let { importing, onaddfiles }: Props = $props();
  const MOST_FILES_SHOWN = 12;
  let adding = $state(false);
  const { outcome, files, busy } = $derived(importing);
  const conversion = $derived(outcome?.conversion);
  const problems = $derived(conversion?.problems ?? []);
  const errors = $derived(problems.filter(({ severity }) => severity === 'error').length);
  /** Spreadsheets that come by themselves change items, and do not clash with them. */
  const changed = $derived(
    outcome && files.every(({ path }) => isSheetFile(path))
      ? changesIn(outcome.conversion, outcome.workshop, outcome.content)
      : null,
  );
  const disabledReason = $derived.by(() => {
    if (adding) return 'It is being added.';
    if (busy) return 'The files are still being read.';
    if (errors > 0) return 'Correct the errors, then add the files again.';
    return changed?.length === 0 ? 'There is nothing to change.' : null;
  });

  async function add(): Promise<void> {
    if (!outcome) return;
    const { kept: pack, pictures } = outcome.conversion;
    adding = true;
    const added = changed
      ? await importChanges(outcome.workshop, changed)
      : await importIntoLibrary(outcome.workshop, { pack, pictures });
    adding = false;
    if (added) importing.close();
  }
</script>

{#if !outcome || !conversion}
  <Dialog title="Reading" onclose={() => importing.close()}>
    <p>Reading {files.length === 1 ? `“${files[0]?.path}”` : counted(files.length, 'file')}…</p>
    <progress aria-label="Reading the files"></progress>
    {#snippet footer()}
      <Button data-autofocus onclick={() => importing.close()}>Cancel</Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="Import" width="72rem" height="46rem" flush onclose={() => importing.close()}>
    <div class="panes" aria-busy={busy}>
      <div class="preview">
        {#if errors > 0}
          <EmptyState
            icon="broken-pottery"
            title="This cannot be imported yet"
            text="It has {counted(
              errors,
              'error',
            )}. Correct the file and drop it here again. Your library has not changed."
          />
        {:else if changed}
          <SheetChanges {changed} kinds={outcome.workshop.kinds} />
        {:else}
          <ImportPreview {...outcome} />
        {/if}
      </div>
      <div class="side vstack gap-4">
        <section aria-label="Files">
          <h3 class="eyebrow">{counted(files.length, 'file')}</h3>
          <ul class="files">
            {#each files.slice(0, MOST_FILES_SHOWN) as { path } (path)}
              <li>
                <span class="truncate">{path}</span>
                <IconButton
                  icon={X}
                  size="sm"
                  label="Leave out {path}"
                  onclick={() => importing.remove(path)}
                />
              </li>
            {/each}
          </ul>
          {#if files.length > MOST_FILES_SHOWN}
            <p class="muted">And {files.length - MOST_FILES_SHOWN} more.</p>
          {/if}
        </section>
        {#if errors > 0}{@render diagnostics()}{/if}
        {#if conversion.openLayers.length > 0}
          <section aria-label="Terrain">
            <h3 class="eyebrow">Terrain</h3>
            {#if conversion.openLayers.some(({ isWindows }) => !isWindows)}
              <p class="muted">
                Choose for a whole layer or tile by tile. The rest is normal ground.
              </p>
            {/if}
            {#each conversion.openLayers as layer (layer.key)}
              <LayerTerrain
                {layer}
                options={outcome.workshop.importing?.terrainOptions(outcome.content) ?? []}
                assignments={importing.assignments}
                onassign={(key, terrain) => importing.assign(key, terrain)}
              />
            {/each}
          </section>
        {/if}
        {#if errors === 0}{@render diagnostics()}{/if}
      </div>
    </div>
    {#snippet footer()}
      <Button onclick={onaddfiles} tooltip="Such as a tileset, its image or a corrected file">
        Add files…
      </Button>
      <p class="status muted" role="status">
        {#if busy}Reading…{:else if errors === 0 && problems.length > 0}{counted(
            problems.length,
            'warning',
          )}{/if}
      </p>
      <Button onclick={() => importing.close()}>Cancel</Button>
      <Button variant="primary" data-autofocus {disabledReason} onclick={add}>
        {changed ? 'Make these changes' : 'Add to library'}
      </Button>
    {/snippet}
  </Dialog>
{/if}

{#snippet diagnostics()}
  <section aria-label="Problems">
    <h3 class="eyebrow">
      {problems.length === 1 && problems[0]?.details ? 'Summary' : 'Problems'}
    </h3>
    {#if problems.length > 0}<FileDiagnostics {problems} />{:else}<p class="muted">
        None found.
      </p>{/if}
  </section>
{/snippet}

<style>
  progress {
    width: 100%;
    margin-top: var(--space-3);
    accent-color: var(--accent);
  }

  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 27rem;
    height: 100%;
  }

  .preview {
    padding: var(--space-4);
    background: var(--surface-sunken);
  }

  .side {
    align-content: start;
    padding: var(--space-4);
    overflow: auto;
    border-left: 1px solid var(--line);
  }

  section {
    display: grid;
    gap: var(--space-2);
    min-width: 0;
  }

  .files {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    min-width: 0;
  }

  .files li {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding-left: var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    font-size: var(--text-sm);
  }

  .status {
    flex: 1;
    align-self: center;
    text-align: right;
  }
</style>
