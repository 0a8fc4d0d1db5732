<script lang="ts">
  import { gatherDropped, gatherPicked } from '#renderer/workshop/import/gathering';
  import type { ImportFile } from '#renderer/workshop/import/job';
  import { desktop } from '#renderer/transport/desktop';
  import { attempt, Button, Deferred, Dialog, EmptyState, onCommand, toast } from '#renderer/ui';
  import ImportProblems from './ImportProblems.svelte';
  import { dismissImportReports, importReports } from './transfers.svelte';

  const WHAT =
    'A pack, a spreadsheet, pictures named after items, a map from Tiled or Universal VTT, Secretariat’s files, heroes or an exported game.';

  let arrived = $state.raw<ImportFile[] | null>(null);
  let filePicker: HTMLInputElement;
  let folderPicker: HTMLInputElement;
  /** `dragenter` on a child fires before `dragleave` on its parent, so the count stays above 0. */
  let dragDepth = $state(0);
  /** A file picker needs a user gesture, and a native menu click does not count as one. */
  let askingForClick = $state(false);

  function pick(picker: HTMLInputElement): void {
    // eslint-disable-next-line compat/compat -- Without it, a click is always asked for.
    askingForClick = !('userActivation' in navigator && navigator.userActivation.isActive);
    if (!askingForClick) picker.click();
  }

  async function importFrom(gather: () => ImportFile[] | Promise<ImportFile[]>): Promise<void> {
    const files = await attempt('import it', async () => gather());
    if (files?.length === 0) toast('That folder holds no content and no map.', 'warning');
    else if (files) arrived = files;
  }

  function picked({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) void importFrom(() => gatherPicked(files));
  }

  function carriesFiles(event: DragEvent): boolean {
    return event.dataTransfer?.types.includes('Files') ?? false;
  }

  function drop(event: DragEvent): void {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    dragDepth = 0;
    askingForClick = false;
    void importFrom(() => gatherDropped(event.dataTransfer!));
  }

  desktop?.onFiles((opened) =>
    importFrom(() => gatherPicked(opened.map(({ name, bytes }) => new File([bytes], name)))),
  );
  $effect(() => onCommand('import', () => pick(filePicker)));
  $effect(() => onCommand('import-folder', () => pick(folderPicker)));
</script>

<svelte:window
  ondragenter={(event) => carriesFiles(event) && dragDepth++}
  ondragleave={() => (dragDepth = Math.max(0, dragDepth - 1))}
  ondragover={(event) => carriesFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

<input type="file" multiple hidden bind:this={filePicker} onchange={picked} />
<input type="file" webkitdirectory hidden bind:this={folderPicker} onchange={picked} />

{#if arrived}
  <Deferred
    load={() => import('./ImportFlow.svelte')}
    props={{ arrived, onaddfiles: () => pick(filePicker) }}
  />
{/if}

{#if askingForClick}
  <Dialog title="Import" onclose={() => (askingForClick = false)}>
    <p>{WHAT} You can also drop it on this window.</p>
    {#snippet footer()}
      <Button onclick={() => pick(folderPicker)}>Choose a folder</Button>
      <Button variant="primary" data-autofocus onclick={() => pick(filePicker)}>
        Choose files
      </Button>
    {/snippet}
  </Dialog>
{/if}

{#if importReports().length > 0}
  <ImportProblems reports={importReports()} onclose={dismissImportReports} />
{/if}

{#if dragDepth > 0}
  <div class="target" popover="manual" {@attach (target) => target.showPopover()}>
    <EmptyState icon="open-chest" title="Drop to import" text={WHAT} />
  </div>
{/if}

<style>
  .target {
    inset: var(--space-4);
    width: auto;
    height: auto;
    border: 0.15rem dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
    color: var(--text);
    pointer-events: none;
  }
</style>
