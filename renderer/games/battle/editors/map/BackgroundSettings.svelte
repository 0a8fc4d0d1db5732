<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import Move from '@lucide/svelte/icons/move';
  import X from '@lucide/svelte/icons/x';
  import { resize } from '#shared/games/battle/editing/map';
  import { LIMITS, type Background } from '#shared/games/battle';
  import { attempt, Button, IconButton, pictureImage } from '#renderer/ui';
  import { addPicture, PICTURE_TYPES, placeOf } from '#renderer/workshop/fields';
  import type { MapEditorState } from './state.svelte';

  let { editor }: { editor: MapEditorState } = $props();

  let picker = $state<HTMLInputElement>();
  const { session, size } = $derived(editor);
  const background = $derived(editor.map.background);
  const image = $derived(pictureImage(background?.picture));
  /** The size of map that the picture would fill. */
  const covered = $derived.by(() => {
    if (!image || !background) return null;
    const tiles = (pixels: number, offset: number): number =>
      Math.max(1, Math.min(Math.round((pixels - offset) / background.tile_size), LIMITS.mapSide));
    const [x, y] = background.offset;
    return { width: tiles(image.width, x), height: tiles(image.height, y) };
  });
  const fits = $derived(covered?.width === size.width && covered.height === size.height);

  function rounded(value: number): number {
    return Number(value.toFixed(3));
  }

  async function choose({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = '';
    const picture = file && (await addPicture(file));
    const bitmap = picture && (await attempt('show that picture', () => createImageBitmap(file)));
    if (!picture || !bitmap) return;
    // Scale the picture to just cover the map.
    const side = Math.min(bitmap.width / size.width, bitmap.height / size.height);
    bitmap.close();
    const chosen: Background = { picture, tile_size: Math.max(1, rounded(side)), offset: [0, 0] };
    session.set(['background'], { ...background, ...chosen }, { label: 'the new picture' });
  }

  function align(path: (string | number)[], value: number): void {
    if (!Number.isFinite(value)) return;
    session.set(['background', ...path], rounded(value), {
      label: 'aligning the picture',
      merge: true,
    });
  }

  function fitMap(): void {
    if (covered) session.edit('the resize', resize(editor.lookup, editor.map, covered, [0, 0]).map);
  }
</script>

{#snippet measure(label: string, value: number, onchange: (value: number) => void)}
  <label class="text-xs muted vstack-fit">
    {label}
    <input
      type="number"
      class="numeric"
      step="any"
      {value}
      onchange={({ currentTarget }) => onchange(currentTarget.valueAsNumber)}
    />
  </label>
{/snippet}

<h3 class="eyebrow">Background</h3>
<input bind:this={picker} type="file" accept={PICTURE_TYPES} hidden onchange={choose} />
<div class="row">
  <Button size="sm" onclick={() => picker?.click()}>
    <ImageIcon />{background ? 'Replace…' : 'Choose a picture…'}
  </Button>
  {#if background}
    <Button
      size="sm"
      tooltip="Drag it under the grid (G)"
      aria-pressed={editor.tool === 'picture'}
      onclick={() => editor.use(editor.tool === 'picture' ? 'hand' : 'picture')}
    >
      <Move />Align
    </Button>
    <IconButton
      icon={X}
      size="sm"
      label="Remove the picture"
      onclick={() => session.set(['background'], undefined, { label: 'removing the picture' })}
    />
  {/if}
</div>
{#if background}
  {const { tile_size, offset } = $derived(background)}
  <div class="measures vstack gap-2" {...placeOf(['background'])}>
    {@render measure('Pixels a tile', tile_size, (side) => align(['tile_size'], Math.max(1, side)))}
    {@render measure(
      'Tiles across',
      Number(((image?.width ?? 0) / tile_size).toFixed(2)),
      (tiles) => image && tiles > 0 && align(['tile_size'], Math.max(1, image.width / tiles)),
    )}
    {@render measure('Left edge', offset[0], (x) => align(['offset', 0], x))}
    {@render measure('Top edge', offset[1], (y) => align(['offset', 1], y))}
  </div>
  {#if covered && !fits}
    <Button size="sm" onclick={fitMap}>Resize the map to {covered.width} × {covered.height}</Button>
  {/if}
{:else}
  <p class="muted">A PNG, JPEG or WebP picture takes the place of the floor, here and in fights.</p>
{/if}

<style>
  .row {
    display: flex;
    gap: var(--space-2);
  }

  .measures {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  label {
    gap: 0.15rem;
  }

  label input {
    padding: 0.3rem var(--space-2);
    color: var(--text);
    font-size: var(--text-sm);
  }
</style>
