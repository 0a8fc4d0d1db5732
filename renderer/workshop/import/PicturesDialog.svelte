<script lang="ts">
  import { keyOf, withValueAt, type Item } from '#shared/content/editing';
  import { matchPictures, pictureKeyOf } from '#shared/content/editing/picture-names';
  import { counted, listed, pictureIcon } from '#shared/kernel';
  import { GAME_UIS } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { attempt, Button, currentRoute, Dialog, gameOf, Loading, toast } from '#renderer/ui';
  import { SelectInput } from '../fields';
  import { lookOf } from '../kinds';
  import { TableEdits } from '../table/edits.svelte';
  import { loadWorkshop, type Workshop } from '../workshops';
  import type { ImportFile } from './job';

  /** Pictures that came without content. Each goes to the items of its name. */
  let { files, onclose }: { files: ImportFile[]; onclose: () => void } = $props();
  const GAMES = GAME_UIS.map(({ game, name }) => ({ value: game, label: name }));
  /** Each request starts a decoder, and holds its pictures in memory. */
  const PICTURES_AT_A_TIME = 8;
  const MOST_SHOWN = 300;

  let game = $state(gameOf(currentRoute()));
  let library = $state.raw<{ workshop: Workshop; content: unknown } | null>(null);
  let stored = $state<number | null>(null);
  let isClosed = false;

  const paths = $derived(files.map(({ path }) => path));
  const matches = $derived(
    library ? matchPictures(library.workshop.model, library.content, paths) : [],
  );
  const used = $derived(matches.filter(({ items }) => items.length > 0));
  const shown = $derived(
    matches.toSorted((a, b) => Math.sign(b.items.length) - Math.sign(a.items.length)),
  );
  const obstacle = $derived.by(() => {
    if (stored !== null) return 'The pictures are being stored.';
    return used.length === 0 ? 'No item of this game has the name of one of these files.' : null;
  });

  $effect(() => {
    const wanted = game;
    library = null;
    void attempt('read the library', async () => {
      const [workshop, { content }] = await Promise.all([
        loadWorkshop(wanted),
        host.call('content.get', { game: wanted }),
      ]);
      if (wanted === game) library = { workshop, content };
    });
  });
  $effect(() => () => (isClosed = true));

  const fileAt = (path: string): File => files[paths.indexOf(path)]!.file;

  function thumbnail(path: string) {
    return (image: HTMLImageElement) => {
      const address = (image.src = URL.createObjectURL(fileAt(path)));
      return () => URL.revokeObjectURL(address);
    };
  }

  function nameOf({ kind, value }: Item): string {
    return `${value.name} (${lookOf(library!.workshop.kinds, kind).one.toLowerCase()})`;
  }

  async function give({ workshop }: NonNullable<typeof library>): Promise<void> {
    const chosen = used;
    const hashes: string[] = [];
    for (stored = 0; stored < chosen.length; stored += PICTURES_AT_A_TIME) {
      const some = chosen.slice(stored, stored + PICTURES_AT_A_TIME);
      const files = await Promise.all(some.map(({ path }) => host.readFile(fileAt(path))));
      hashes.push(...(await host.call('pictures.import', { files })).hashes);
      if (isClosed) return;
    }
    const edits = TableEdits.of(workshop);
    const withPictures = (): Item[] =>
      chosen.flatMap(({ items }, at) =>
        items.map((item) => {
          const key = pictureKeyOf(workshop.model, item.kind)!;
          const saved = edits.find(keyOf(item)) ?? item.value;
          return { ...item, value: withValueAt(saved, [key], pictureIcon(hashes[at]!)) };
        }),
      );
    if (!(await edits.save('the pictures', withPictures))) return;
    toast(`Used ${counted(chosen.length, 'picture')}. Undo in the table takes it back.`, 'success');
    onclose();
  }

  async function use(): Promise<void> {
    await attempt('use the pictures', () => give(library!));
    stored = null;
  }
</script>

<Dialog title="Pictures for your items" width="52rem" {onclose}>
  {#snippet actions()}
    <SelectInput label="Game" options={GAMES} value={game} onchange={(id) => (game = String(id))} />
  {/snippet}
  {#if library}
    <p class="muted">Each picture goes to the items that have its file’s name, or else that id.</p>
    <table class="text-sm" aria-label="Pictures">
      <tbody>
        {#each shown.slice(0, MOST_SHOWN) as { path, items, rival } (path)}
          <tr>
            <td><img alt="" loading="lazy" {@attach thumbnail(path)} /></td>
            <th scope="row" dir="auto">{path}</th>
            {#if items.length > 0}
              <td dir="auto">{listed(items.map(nameOf))}</td>
            {:else}
              <td class="unused">{rival ? `${rival} is used instead` : 'No item has this name'}</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if shown.length > MOST_SHOWN}<p class="muted">And {shown.length - MOST_SHOWN} more.</p>{/if}
  {:else}
    <Loading />
  {/if}
  {#snippet footer()}
    {#if stored !== null}
      <progress value={stored / used.length} aria-label="Storing the pictures"></progress>
    {/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" data-autofocus disabledReason={obstacle} onclick={use}>
      Use {counted(used.length, 'picture')}
    </Button>
  {/snippet}
</Dialog>

<style>
  table {
    width: 100%;
    margin-top: var(--space-2);
    border-collapse: collapse;
  }

  tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: var(--space-1) var(--space-2) var(--space-1) 0;
    overflow-wrap: anywhere;
    text-align: left;
  }

  td:first-child {
    width: 3.5rem;
  }

  img {
    display: block;
    width: 3rem;
    height: 3rem;
    object-fit: contain;
  }

  .unused {
    color: var(--warning);
  }

  progress {
    flex: 1;
    align-self: center;
  }
</style>
