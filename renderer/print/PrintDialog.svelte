<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { z } from 'zod';
  import { gamesWith, loadPart } from '#shared/games/catalog';
  import { counted, messageOf } from '#shared/kernel';
  import { addressSchema, componentsOf, FORMATS, planKit, printOptionsSchema } from '#shared/print';
  import type { Format, KitChoices, KitOrder, PrintOptions, PrintSpec } from '#shared/print';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog, Remembered, Segmented, type PrintSubject } from '#renderer/ui';
  import ComponentList from './ComponentList.svelte';
  import { runJob, type FinishedJob, type JobParams } from './job';
  import KitForm from './KitForm.svelte';
  import Preview from './Preview.svelte';
  import PrintSettings from './PrintSettings.svelte';
  import SinceChoice from './SinceChoice.svelte';
  import StyleChoice from './StyleChoice.svelte';

  let { subject, onclose }: { subject: PrintSubject; onclose: () => void } = $props();

  const isBrowser = host.kind === 'browser';
  const options = new Remembered('print.options', printOptionsSchema, printOptionsSchema.parse({}));
  const formats = new Remembered<Format[]>('print.formats', z.array(z.enum(FORMATS)), ['pdf']);
  /** A kit, and a page of changes, are fronts only until someone asks for backs. */
  const kitBacks = new Remembered('print.kitBacks', z.boolean(), false);
  const address = new Remembered('print.address', z.string(), '');
  const GAMES = gamesWith('print').map((game) => ({ value: game, label: uiOf(game).name }));
  let game = $derived(
    GAMES.find(({ value }) => value === subject.firstShown)?.value ?? subject.game,
  );
  let specs = $state.raw<Record<string, PrintSpec | undefined>>({});
  const spec = $derived(specs[game]);
  const only = $derived(subject.only && [subject.only]);
  const drafts = $derived(game === subject.game ? subject.drafts : []);
  const components = $derived(spec ? componentsOf(spec, only) : []);
  const hasKit = $derived(!!spec?.kit && (!subject.only || subject.only.kind === spec.kit.kind));
  let mode = $state<'kit' | 'components'>('kit');
  const isKit = $derived(hasKit && mode === 'kit');
  let choices = $state.raw<KitChoices>();
  let kitOrder = $state.raw<Partial<KitOrder>>({});
  const plan = $derived(choices && planKit(choices, { scenario: subject.only?.id, ...kitOrder }));
  const kit = $derived(plan && !('reason' in plan) ? plan : undefined);
  let since = $state('');
  let style = $state<string>();
  const isShort = $derived(isKit || since !== '');
  const shownOptions = $derived(
    isShort ? { ...options.value, duplex: kitBacks.value } : options.value,
  );
  let omitted = $state.raw<string[]>([]);
  let previewed = $derived(components[0]?.id);
  let progress = $state.raw<{ share: number; note: string } | null>(null);
  let outcome = $state.raw<{ text: string; failed?: boolean; warnings?: string[] } | null>(null);
  let stop: AbortController | undefined;

  const included = $derived(components.map(({ id }) => id).filter((id) => !omitted.includes(id)));
  const hosted = $derived(addressSchema.safeParse(address.value));
  const obstacle = $derived.by(() => {
    if (isKit && !kit) return plan && 'reason' in plan ? plan.reason : 'The content is loading.';
    if (!isKit && included.length === 0) return 'Include at least one thing.';
    if (formats.value.includes('tts') && (isBrowser || address.value.trim()) && hosted.error)
      return `Tabletop Simulator must find the pictures. ${hosted.error.issues[0]?.message}`;
    return formats.value.length === 0 ? 'Choose at least one kind of file.' : null;
  });

  function setOptions(changed: PrintOptions): void {
    if (isShort) kitBacks.value = changed.duplex;
    options.value = isShort ? { ...changed, duplex: options.value.duplex } : changed;
  }

  function requestFor(ids: string[], wanted: Format[], output: JobParams['output']): JobParams {
    const what = isKit
      ? { kit }
      : { only, components: ids.length === components.length ? undefined : ids };
    const order = {
      game,
      ...what,
      since: since || undefined,
      formats: wanted,
      options: { ...shownOptions, style },
    };
    return {
      drafts,
      unchanged: subject.only ? [] : drafts,
      output,
      order: wanted.includes('tts') ? { ...order, address: hosted.data } : order,
    };
  }

  const preview = $derived(
    requestFor(since ? included : previewed ? [previewed] : [], ['pdf'], 'pages'),
  );
  const previewName = $derived(
    since ? 'Changes' : isKit ? 'Kit' : (components.find(({ id }) => id === previewed)?.name ?? ''),
  );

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
  $effect(() => {
    const [asked, kitSpec] = [{ game, drafts }, spec?.kit];
    if (!kitSpec || !hasKit) return;
    void attempt('read the content', async () => {
      const content = await host.call('print.content.get', asked);
      if (asked.game === game) choices = kitSpec.choices(content);
    });
  });

  function chooseGame(id: string): void {
    [game, omitted, outcome, choices, kitOrder, since] = [id, [], null, undefined, {}, ''];
    style = undefined;
  }
</script>

<Dialog
  title={subject.name ? `Print ${subject.name}` : 'Print and play'}
  width="74rem"
  height="48rem"
  flush
  {onclose}
>
  <div class="columns">
    <div class="what">
      {#if hasKit}
        <div class="mode">
          <Segmented
            label="What to print"
            options={[
              { value: 'kit', label: 'One evening' },
              { value: 'components', label: 'Components' },
            ]}
            value={mode}
            onchange={(chosen) => (mode = chosen)}
          />
        </div>
      {/if}
      {#if spec && !isKit}
        <ComponentList {components} bind:omitted bind:previewed />
      {:else if choices && kit}
        <KitForm {choices} plan={kit} onchange={(order) => (kitOrder = order)} />
      {/if}
      {#key game}<SinceChoice {game} bind:since />{/key}
    </div>
    {#if spec && (kit || !isKit)}
      <Preview request={preview} name={previewName} />
    {:else}
      <div></div>
    {/if}
    <PrintSettings
      bind:options={() => shownOptions, setOptions}
      bind:formats={formats.value}
      bind:address={address.value}
    >
      {#if subject.only?.kind !== 'styles'}
        {#key game}<StyleChoice {game} onchange={(id) => (style = id)} />{/key}
      {/if}
    </PrintSettings>
  </div>
  {#snippet actions()}
    {#if !subject.only}
      <Segmented label="Game" options={GAMES} value={game} onchange={chooseGame} />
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

  .what {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-right: 1px solid var(--line);
  }

  .what > :global(section) {
    flex: 1;
  }

  .mode {
    display: grid;
    padding: var(--space-3) var(--space-3) var(--space-1);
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
