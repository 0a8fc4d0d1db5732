<script lang="ts">
  import ImportDialog from '../editors/import/ImportDialog.svelte';
  import { Importing } from '../editors/import/importing.svelte';
  import type { BroughtFile } from '../editors/import/job';
  import { attempt } from '../ui';
  import { library } from './library.svelte';
  import { importFiles } from './transfers.svelte';

  /** `arrived` is replaced each time that more files are picked or dropped. */
  let { arrived, onaddfiles }: { arrived: BroughtFile[]; onaddfiles: () => void } = $props();
  const importing = new Importing(
    () => library.codex!.content,
    (files) => void importFiles(files),
  );

  $effect(() => {
    const files = arrived;
    void attempt('import it', () => library.open().then(() => importing.add(files)));
  });
</script>

{#if importing.files.length > 0 && library.codex}
  <ImportDialog {importing} content={library.codex.content} {onaddfiles} />
{/if}
