<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { z } from 'zod';
  import { gamesWith, loadPart } from '#shared/games/catalog';
  import { counted, messageOf } from '#shared/kernel';
  import { componentsOf, FORMATS, printOptionsSchema } from '#shared/print';
  import type { Format, PrintSpec } from '#shared/print';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { Button, Dialog, Remembered, Segmented, type PrintSubject } from '#renderer/ui';
  import ComponentList from './ComponentList.svelte';
  import { runJob, type FinishedJob, type JobParams } from './job';
  import Preview from './Preview.svelte';
  import PrintSettings from './PrintSettings.svelte';

  let { subject, onclose }: { subject: PrintSubject; onclose: () => void } = $props();

  const isBrowser = host.kind === 'browser';
  const options = new Remembered('print.options', printOptionsSchema, printOptionsSchema.parse({}));
  const formats = new Remembered<Format[]>('print.formats', z.array(z.enum(FORMATS)), ['pdf']);
  const GAMES = gamesWith('print').map((game) => ({ value: game, label: uiOf(game).name }));
  let game = $derived(
    GAMES.find(({ value }) => value === subject.firstShown)?.value ?? subject.game,
  );
  let specs = $state.raw<Record<string, PrintSpec | undefined>>({});
  const components = $derived(specs[game] ? componentsOf(specs[game]!, subject.only?.kind) : []);
  let omitted = $state.raw<string[]>([]);
  let previewed = $derived(components[0]?.id);
  let progress = $state.raw<{ share: number; note: string } | null>(null);
  let outcome = $state.raw<{ text: string; failed?: boolean; warnings?: string[] } | null>(null);
  let stop: AbortController | undefined;

  const included = $derived(components.map(({ id }) => id).filter((id) => !omitted.includes(id)));
  const obstacle = $derived.by(() => {
    if (included.length === 0) return 'Include at least one thing.';
    return formats.value.length === 0 ? 'Choose at least one kind of file.' : null;
  });

  function requestFor(ids: string[], wanted: Format[], output: JobParams['output']): JobParams {
    const { only, drafts } = subject;
    return {
      drafts: game === subject.game ? drafts : [],
      output,
      order: { game, only, components: ids, formats: wanted, options: options.value },
    };
  }

  const preview = $derived(requestFor(previewed ? [previewed] : [], ['pdf'], 'pages'));

  async function deliver(job: FinishedJob, signal: AbortSignal): Promise<string> {
    if (job.files === 0) throw new Error('Nothing that you included comes in those kinds of file.');
    progress = { share: 1, note: 'Saving' };
    const files = await Promise.all(
      Array.from({ length: job.files }, (_, index) => job.file(index)),
    );
    signal.throwIfAborted();
    const [archive] = files;
    if (isBrowser && archive)
      return host.saveFile(archive).then(() => `Downloaded ${archive.name}.`);
    const isSaved = await host.saveFolder(files);
    return isSaved
      ? `Saved ${counted(files.length, 'file')}. Print at actual size.`
      : 'Nothing was saved.';
  }

  async function save(): Promise<void> {
    const own = (stop = new AbortController());
    progress = { share: 0, note: 'Starting' };
    outcome = null;
    try {
      const request = requestFor(included, formats.value, isBrowser ? 'zip' : 'files');
      const job = await runJob(request, own.signal, (now) => (progress = now));
      outcome = { text: await deliver(job, own.signal), warnings: job.warnings };
    } catch (error) {
      if (own.signal.aborted) return;
      outcome = { text: messageOf(error), failed: true };
    }
    own.abort();
    progress = null;
  }

  function cancel(): void {
    stop?.abort();
    progress = null;
    outcome = { text: 'Cancelled. Nothing was saved.' };
  }

  for (const { value } of GAMES)
    void loadPart(value, 'print').then((spec) => (specs = { ...specs, [value]: spec }));
  $effect(() => () => stop?.abort());
</script>

<Dialog
  title={subject.name ? `Print ${subject.name}` : 'Print and play'}
  width="74rem"
  height="48rem"
  flush
  {onclose}
>
  <div class="columns">
    <ComponentList {components} bind:omitted bind:previewed />
    {#if specs[game]}
      <Preview request={preview} name={components.find(({ id }) => id === previewed)?.name ?? ''} />
    {:else}
      <div></div>
    {/if}
    <PrintSettings bind:options={options.value} bind:formats={formats.value} />
  </div>
  {#snippet actions()}
    {#if !subject.only}
      <Segmented
        label="Game"
        options={GAMES}
        value={game}
        onchange={(id) => ([game, omitted, outcome] = [id, [], null])}
      />
    {/if}
  {/snippet}
  {#snippet footer()}
    <div class={['state', { failed: outcome?.failed }]} role="status" aria-label="Printing">
      {#if progress}
        <progress value={progress.share} aria-label="Progress"></progress>{progress.note}…
      {:else if outcome}
        {outcome.text}
        {#each outcome.warnings ?? [] as warning (warning)}<p>{warning}</p>{/each}
      {/if}
    </div>
    {#if progress}
      <Button onclick={cancel}>Cancel</Button>
    {:else}
      <Button variant="primary" disabledReason={obstacle} onclick={save}>
        <Printer />{isBrowser ? 'Download a zip' : 'Save to a folder…'}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: 100% / 16rem minmax(0, 1fr) 18.5rem;
    height: 100%;
  }

  .state {
    flex: 1;
    align-self: center;
    max-height: 4rem;
    overflow: auto;
    overflow-wrap: anywhere;
    font-size: var(--text-sm);
  }

  .failed {
    color: var(--danger);
  }

  p {
    color: var(--warning);
  }

  progress {
    width: 18rem;
    margin-right: var(--space-3);
    vertical-align: middle;
    height: 0.55rem;
    overflow: hidden;
    border-radius: var(--radius-round);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--brass);
  }
</style>
