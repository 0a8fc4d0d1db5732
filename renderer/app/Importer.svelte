<script lang="ts">
  import { Button, Dialog, EmptyState, onCommand } from '../ui';
  import ImportProblems from './ImportProblems.svelte';
  import { dismissImportReports, importFiles, importReports } from './transfers.svelte';

  let picker: HTMLInputElement;
  /** Entering a child fires before leaving its parent, so the count stays above 0. */
  let dragDepth = $state(0);
  /** A browser opens its file picker only on a click, which a native menu does not give. */
  let askingForClick = $state(false);

  function pick(): void {
    askingForClick = !navigator.userActivation.isActive;
    if (!askingForClick) picker.click();
  }

  function picked(): void {
    void importFiles([...(picker.files ?? [])]);
    picker.value = '';
  }

  function carriesFiles(event: DragEvent): boolean {
    return event.dataTransfer?.types.includes('Files') ?? false;
  }

  function drop(event: DragEvent): void {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    dragDepth = 0;
    askingForClick = false;
    void importFiles([...(event.dataTransfer?.files ?? [])]);
  }

  $effect(() => onCommand('import', pick));
</script>

<svelte:window
  ondragenter={(event) => carriesFiles(event) && dragDepth++}
  ondragleave={() => (dragDepth = Math.max(0, dragDepth - 1))}
  ondragover={(event) => carriesFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

<input type="file" multiple hidden bind:this={picker} onchange={picked} />

{#if askingForClick}
  <Dialog title="Import" onclose={() => (askingForClick = false)}>
    <p>Choose an exported fight or a file of heroes, or drop it on this window.</p>
    {#snippet footer()}
      <Button variant="primary" data-autofocus onclick={pick}>Choose files</Button>
    {/snippet}
  </Dialog>
{/if}

{#if importReports().length > 0}
  <ImportProblems reports={importReports()} onclose={dismissImportReports} />
{/if}

{#if dragDepth > 0}
  <div class="target" popover="manual" {@attach (target) => target.showPopover()}>
    <EmptyState
      icon="open-chest"
      title="Drop to import"
      text="A file of heroes or an exported fight."
    />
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
