<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '#shared/kernel';
  import { FORMATS, MAX_BACK_OFFSET, type Format, type PrintOptions } from '#shared/print';
  import { Segmented, Switch } from '#renderer/ui';

  interface Props {
    options: PrintOptions;
    formats: Format[];
    address: string;
    /** The first of the settings for cards. */
    children: Snippet;
  }

  let {
    options = $bindable(),
    formats = $bindable(),
    address = $bindable(),
    children,
  }: Props = $props();

  const PAPERS: { value: PrintOptions['paper']; label: string }[] = [
    { value: 'a4', label: 'A4' },
    { value: 'letter', label: 'Letter' },
  ];
  const INKS = [
    { value: 'colour', label: 'Colour' },
    { value: 'saving', label: 'Ink-saving' },
  ];
  const SIDES = [
    { value: 'duplex', label: 'Duplex' },
    { value: 'fronts', label: 'Fronts only' },
  ];
  const FORMAT_NAMES: Record<Format, string> = {
    pdf: 'PDF to print',
    png: 'PNG of each card and tile',
    md: 'Markdown of the books',
    json: 'JSON of all content',
    shop: 'Cards for a print shop',
    tts: 'Tabletop Simulator save',
  };

  function change(changes: Partial<PrintOptions>): void {
    options = { ...options, ...changes };
  }

  function setOffset(axis: number, input: HTMLInputElement): void {
    const millimetres = clamp(input.valueAsNumber || 0, -MAX_BACK_OFFSET, MAX_BACK_OFFSET);
    const [right, down] = options.backOffset;
    input.valueAsNumber = millimetres;
    change({ backOffset: axis === 0 ? [millimetres, down] : [right, millimetres] });
  }

  function toggle(format: Format, isWanted: boolean): void {
    formats = FORMATS.filter((one) => (one === format ? isWanted : formats.includes(one)));
  }
</script>

<section class="vstack gap-2" aria-label="Options">
  <h3 class="eyebrow">Paper and ink</h3>
  <Segmented
    label="Paper"
    options={PAPERS}
    value={options.paper}
    onchange={(paper) => change({ paper })}
  />
  <Segmented
    label="Ink"
    options={INKS}
    value={options.inkSaving ? 'saving' : 'colour'}
    onchange={(ink) => change({ inkSaving: ink === 'saving' })}
  />
  <h3 class="eyebrow">Cards</h3>
  {@render children()}
  <Segmented
    label="Sides"
    options={SIDES}
    value={options.duplex ? 'duplex' : 'fronts'}
    onchange={(sides) => change({ duplex: sides === 'duplex' })}
  />
  <Switch
    label="Crop marks"
    checked={options.cropMarks}
    onchange={(cropMarks) => change({ cropMarks })}
  />
  <Switch label="Bleed" checked={options.bleed} onchange={(bleed) => change({ bleed })} />
  {#if options.duplex}
    <div class="offset text-sm" role="group" aria-label="Back offset in millimetres">
      <small class="text-xs muted">Back offset in mm, from the calibration sheet</small>
      {#each ['Right', 'Down'] as name, axis (name)}
        <label class="hstack gap-2">
          {name}
          <input
            type="number"
            step="0.5"
            min={-MAX_BACK_OFFSET}
            max={MAX_BACK_OFFSET}
            value={options.backOffset[axis]}
            onchange={(event) => setOffset(axis, event.currentTarget)}
          />
        </label>
      {/each}
    </div>
  {/if}
  <h3 class="eyebrow">Files</h3>
  <div>
    {#each FORMATS as format (format)}
      <label class="hstack gap-2">
        <input
          type="checkbox"
          checked={formats.includes(format)}
          onchange={(event) => toggle(format, event.currentTarget.checked)}
        />
        {FORMAT_NAMES[format]}
      </label>
    {/each}
  </div>
  {#if formats.includes('tts')}
    <label class="vstack gap-1 text-xs muted">
      To play online, the address that you will upload the folder to
      <input type="url" placeholder="https://example.org/game" bind:value={address} />
    </label>
  {/if}
</section>

<style>
  section {
    align-content: start;
    padding: var(--space-2) var(--space-4) var(--space-3);
    overflow: auto;
    border-left: 1px solid var(--line);
  }

  h3 {
    margin-top: var(--space-2);
  }

  label {
    padding: 0.1rem 0;
  }

  .offset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1) var(--space-2);
  }

  small {
    grid-column: 1 / -1;
  }

  [type='number'] {
    width: 4.4rem;
  }

  [type='number'],
  [type='url'] {
    padding: 0.2rem 0.4rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }

  [type='checkbox'] {
    width: 1rem;
    height: 1rem;
    accent-color: var(--brass);
  }
</style>
