<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { fontOf } from '#shared/content/files/fonts';
  import { pictureIcon, pictureOfIcon } from '#shared/kernel';
  import { BUNDLED_FONTS } from '#shared/print/style';
  import { host } from '#renderer/transport';
  import { attempt, Button, IconButton, pictureImage } from '#renderer/ui';
  import { addPicture, PICTURE_TYPES } from './pictures';
  import SelectInput from './SelectInput.svelte';

  /** A picture or a font of the user's. A font that is not `optional` may be a bundled one. */
  interface Props {
    label: string;
    kind: 'picture' | 'font';
    value: unknown;
    optional: boolean;
    onchange: (value: unknown) => void;
  }

  let { label, kind, value, optional, onchange }: Props = $props();
  const BUNDLED = Object.entries(BUNDLED_FONTS).map(([value, label]) => ({ value, label }));
  let picker: HTMLInputElement;
  let fontName = $state('');
  const text = $derived(typeof value === 'string' ? value : '');
  const picture = $derived(pictureImage(pictureOfIcon(text)));
  const font = $derived(fontOf(text));

  $effect(() => {
    const hash = font;
    fontName = 'Your font';
    if (!hash) return;
    void attempt('read the font', async () => {
      const found = await host.call('fonts.get', { hash });
      if (hash === font) fontName = found?.name ?? 'A missing font';
    });
  });

  async function store(file: File): Promise<string | undefined> {
    if (kind === 'picture') return addPicture(file).then((hash) => hash && pictureIcon(hash));
    return attempt('use that font', async () => {
      return `font:${(await host.call('fonts.add', await host.readFile(file))).hash}`;
    });
  }

  async function choose(): Promise<void> {
    const [file] = picker.files ?? [];
    picker.value = '';
    const stored = file && (await store(file));
    if (stored) onchange(stored);
  }
</script>

<div class="hstack gap-2">
  {#if !optional}
    {const options = $derived(font ? [...BUNDLED, { value: text, label: fontName }] : BUNDLED)}
    <SelectInput {label} {value} {options} {onchange} />
  {:else if text}
    {#if font}
      <span class="truncate">{fontName}</span>
    {:else if picture}
      <img src={picture.src} alt="" />
    {/if}
    <IconButton
      icon={X}
      size="sm"
      label="Remove {label.toLowerCase()}"
      onclick={() => onchange(undefined)}
    />
  {/if}
  <Button
    size="sm"
    aria-label="Choose a file for {label.toLowerCase()}"
    onclick={() => picker.click()}
  >
    Choose a file…
  </Button>
  <input
    type="file"
    accept={kind === 'font' ? '.ttf,.otf' : PICTURE_TYPES}
    hidden
    bind:this={picker}
    onchange={choose}
  />
</div>

<style>
  div {
    min-height: 2.1rem;
  }

  div > :global(select) {
    flex: 1;
    min-width: 0;
  }

  img {
    height: 3rem;
    border: 1px solid var(--line-strong);
  }
</style>
