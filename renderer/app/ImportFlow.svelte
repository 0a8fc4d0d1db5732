<script lang="ts">
  import { untrack } from 'svelte';
  import ImportDialog from '#renderer/workshop/import/ImportDialog.svelte';
  import { Importing } from '#renderer/workshop/import/importing.svelte';
  import type { ImportFile } from '#renderer/workshop/import/job';
  import PicturesDialog from '#renderer/workshop/import/PicturesDialog.svelte';
  import ClashDialog from '#renderer/workshop/library/ClashDialog.svelte';
  import { importFiles } from './transfers.svelte';

  /** `arrived` is replaced each time that more files are picked or dropped. */
  let { arrived, onaddfiles }: { arrived: ImportFile[]; onaddfiles: () => void } = $props();
  const importing = new Importing((files) => void importFiles(files));

  $effect(() => {
    const files = arrived;
    untrack(() => importing.add(files));
  });
</script>

{#if importing.isPicturesOnly}
  <PicturesDialog files={importing.files} onclose={() => importing.close()} />
{:else if importing.files.length > 0}
  <ImportDialog {importing} {onaddfiles} />
{/if}
<ClashDialog />
