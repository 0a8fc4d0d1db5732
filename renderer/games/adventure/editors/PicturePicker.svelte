<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import type { Path } from '#shared/content/editing';
  import { pictureIcon } from '#shared/kernel';
  import { IconButton } from '#renderer/ui';
  import { addPicture, Field, PICTURE_TYPES } from '#renderer/workshop/fields';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';

  /** One of the bundled pictures, or a file of the writer's own. */
  let { session, path, noun }: { session: EditorSession; path: Path; noun: string } = $props();
  let picker: HTMLInputElement;

  async function upload(): Promise<void> {
    const [[file], place] = [picker.files ?? [], path];
    const hash = file && (await addPicture(file));
    if (hash) session.set(place, pictureIcon(hash), { label: `the ${noun}` });
    if (picker) picker.value = '';
  }
</script>

<div>
  <Field {session} {path} />
  <IconButton
    icon={ImagePlus}
    size="sm"
    label="Use a {noun} of your own"
    onclick={() => picker.click()}
  />
  <input
    type="file"
    accept={PICTURE_TYPES}
    aria-label="A file for the {noun}"
    hidden
    bind:this={picker}
    onchange={upload}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
  }
</style>
