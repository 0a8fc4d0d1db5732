<script lang="ts">
  import { untrack } from 'svelte';
  import { valueAt } from '#shared/content/editing';
  import { loadPart } from '#shared/games/catalog';
  import { componentsOf, printOptionsSchema, type ComponentSpec } from '#shared/print';
  import type { JobParams } from '#renderer/print/job';
  import Preview from '#renderer/print/Preview.svelte';
  import { Panel, Remembered, Switch } from '#renderer/ui';
  import { SelectInput } from '../fields';
  import { section } from '../fields/sections';
  import FormSection from '../forms/FormSection.svelte';
  import type { EditorSession } from '../session/session.svelte';

  /** A card style's form, beside the page that it would print. */
  let { session }: { session: EditorSession } = $props();
  const { game } = untrack(() => session.ref);
  const PAUSE_MS = 200;
  const usual = new Remembered('print.options', printOptionsSchema, printOptionsSchema.parse({}));

  let decks = $state.raw<ComponentSpec[]>([]);
  let deckId = $derived(decks[0]?.id);
  let bleed = $state(false);
  let request = $state.raw<JobParams | null>(null);

  const has = (key: string): boolean => valueAt(session.value, [key]) !== undefined;
  const isFullBleed = $derived(valueAt(session.value, ['art']) === 'full_bleed');
  const hasOwnText = $derived(String(valueAt(session.value, ['text_font'])).startsWith('font:'));
  const inheriting = (key: string, absent: string) => ({ path: [key], absent });
  const sections = $derived([
    section('', ['icon', 'name', 'description']),
    section('Shape', [
      'size',
      'orientation',
      inheriting('margin', 'usual'),
      ...(isFullBleed ? [] : [inheriting('border_width', 'usual')]),
      'corners',
    ]),
    section(
      'Art',
      ['art', inheriting('art_share', 'rest'), ...(isFullBleed ? ['opacity'] : []), 'focus'],
      'An item’s picture is its art.',
    ),
    section('Colours', [
      'paper',
      'ink',
      inheriting('title_ink', 'As the ink'),
      inheriting('accent', 'Each card’s'),
      ...(isFullBleed ? [] : [inheriting('border', 'From accent')]),
    ]),
    section('Type', [
      'title_font',
      'text_font',
      ...(hasOwnText ? ['bold_font', 'italic_font'] : []),
      'heading',
      'align',
      'title_size',
      'text_size',
    ]),
    section(
      'Pictures',
      ['frame', 'back', ...(has('frame') && !isFullBleed ? ['frame_over_art'] : [])],
      'A poker card takes 825 by 1125 pixels, or 750 by 1050 without bleed.',
    ),
  ]);

  // A colour that is being dragged changes many times a second, so the page waits for a pause.
  $effect(() => {
    const item = session.valid?.item;
    if (!item || !deckId) return;
    const order = {
      game,
      only: { kind: item.kind, id: item.value.id },
      components: [deckId],
      sample: true,
      options: { paper: usual.value.paper, bleed },
    };
    const timer = setTimeout(
      () => (request = { order, drafts: [item], output: 'pages' }),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  });

  void loadPart(game, 'print').then(
    (spec) => (decks = spec ? componentsOf(spec, [session.ref]) : []),
  );
</script>

<div class="editor">
  <Panel scroll padding="var(--space-4)">
    {#each sections as { title, note, fields } (title)}
      <FormSection {session} {title} {note} {fields} />
    {/each}
  </Panel>
  <div class="page">
    <div class="hstack gap-4">
      <SelectInput
        label="Deck to preview"
        value={deckId}
        options={decks.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => (deckId = String(id))}
      />
      <Switch label="Show bleed" checked={bleed} onchange={(checked) => (bleed = checked)} />
      {#if !session.valid}<small class="muted">
          The page follows once the errors are fixed.
        </small>{/if}
    </div>
    {#if request}
      <Preview {request} name={decks.find(({ id }) => id === deckId)?.name ?? ''} />
    {/if}
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 42rem) minmax(22rem, 1fr);
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3);
  }

  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .page :global(select) {
    width: 12rem;
  }
</style>
