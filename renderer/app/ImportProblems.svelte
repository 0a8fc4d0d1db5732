<script lang="ts">
  import FileDiagnostics from '#renderer/workshop/FileDiagnostics.svelte';
  import { Button, Dialog } from '#renderer/ui';
  import type { ImportReport } from './transfers.svelte';

  let { reports, onclose }: { reports: ImportReport[]; onclose: () => void } = $props();
  const refused = $derived(reports.some((report) => !report.imported));
</script>

<Dialog title={refused ? 'Could not import' : 'Imported, with warnings'} width="42rem" {onclose}>
  {#each reports as { file, imported, problems }, index (index)}
    <section class="vstack gap-2">
      <p>
        {#if imported}
          <strong>{file}</strong> was imported, but parts of it deserve a look.
        {:else}
          Nothing was taken from <strong>{file}</strong>. Correct it and import it again.
        {/if}
      </p>
      <FileDiagnostics {problems} />
    </section>
  {/each}
  {#snippet footer()}
    <Button variant="primary" data-autofocus onclick={onclose}>OK</Button>
  {/snippet}
</Dialog>

<style>
  section {
    user-select: text;
  }

  section + section {
    margin-top: var(--space-5);
  }
</style>
