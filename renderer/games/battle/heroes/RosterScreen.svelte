<script lang="ts" module>
  /** Module state, so that the selection survives a visit to the creator. */
  let shownId = $state<string | null>(null);

  export function showHero(id: string): void {
    shownId = id;
  }
</script>

<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ContentIndex } from '#shared/games/battle';
  import type { RosterHero } from '#shared/games/battle/contract';
  import { host } from '#renderer/transport';
  import {
    attempt,
    Button,
    Choice,
    confirm,
    onCommand,
    Panel,
    runCommand,
    Screen,
    toast,
  } from '#renderer/ui';
  import { candidatesOf, type Candidate } from './candidates';
  import { draftOf, dropDraft, nameOfCopy, openCreator, startFrom } from './drafts';
  import HeroLine from './HeroLine.svelte';
  import HeroSheet from './HeroSheet.svelte';
  import { printHero } from './printing';

  let { lookup, roster }: { lookup: ContentIndex; roster: RosterHero[] } = $props();

  const candidates = $derived(candidatesOf(lookup, roster));
  const shown = $derived(candidates.find(({ key }) => key === shownId) ?? candidates[0]);

  async function duplicate({ build }: Candidate): Promise<void> {
    const taken = roster.map((hero) => hero.build.name);
    const copy = { ...build, name: nameOfCopy(build.name, taken) };
    const saved = await attempt('copy the hero', () => host.call('heroes.save', { build: copy }));
    if (saved) showHero(saved.id);
  }

  async function remove({ key: id, build }: Candidate): Promise<void> {
    const body = `“${build.name}” will leave the roster for good. Saved games are not affected.`;
    if (!(await confirm({ title: 'Delete this hero?', body, action: 'Delete' }))) return;
    await attempt('delete the hero', async () => {
      await host.call('heroes.delete', { id });
      dropDraft(id);
    });
  }

  async function exportHeroes(ids: string[]): Promise<void> {
    await attempt('export', async () => {
      if (!(await host.saveFile(await host.call('heroes.export', { ids })))) return;
      toast(ids.length === 1 ? 'The hero was exported.' : 'The roster was exported.', 'success');
    });
  }

  $effect(() => (shown?.own ? onCommand('export', () => exportHeroes([shown.key])) : undefined));
</script>

{#snippet list(own: boolean)}
  {#each candidates.filter((candidate) => candidate.own === own) as { key, build } (key)}
    <Choice
      group="hero"
      revealed
      look="row"
      label={build.name}
      checked={key === shown?.key}
      onchoose={() => showHero(key)}
    >
      <HeroLine {lookup} {build} />
    </Choice>
  {/each}
{/snippet}

<Screen title="Heroes">
  {#snippet actions()}
    <Button onclick={() => runCommand('import')}><FolderOpen />Import</Button>
    <Button
      disabledReason={roster.length === 0 ? 'Your roster is empty.' : null}
      onclick={() => exportHeroes(roster.map((hero) => hero.id))}
    >
      <Download />Export all
    </Button>
    <Button variant="primary" onclick={() => openCreator('heroes')}>
      {#if draftOf(undefined)}<Pencil />Finish your hero{:else}<Plus />Create a hero{/if}
    </Button>
  {/snippet}

  <div class="columns vstack gap-4">
    <Panel scroll>
      <section aria-label="Your roster">
        <h2 class="eyebrow">Your roster</h2>
        {@render list(true)}
        {#if roster.length === 0}
          <p class="none text-sm muted">
            No heroes of your own yet. Create one, or start from one below.
          </p>
        {/if}
      </section>
      <section aria-label="Ready-made">
        <h2 class="eyebrow">Ready-made</h2>
        {@render list(false)}
      </section>
    </Panel>

    {#if shown}
      <Panel padding="0">
        <div class="sheet">
          <div class="page"><HeroSheet {lookup} build={shown.build} /></div>
          <footer class="hstack gap-2">
            {#if shown.own}
              <Button variant="ghost" onclick={() => remove(shown)}><Trash />Delete</Button>
              <Button onclick={() => exportHeroes([shown.key])}><Download />Export</Button>
              <Button onclick={() => printHero(shown.build)}><Printer />Print</Button>
              <Button onclick={() => duplicate(shown)}><Copy />Duplicate</Button>
              <Button onclick={() => openCreator('heroes', shown.key)}>
                <Pencil />{draftOf(shown.key) ? 'Finish editing' : 'Edit'}
              </Button>
            {:else}
              <p class="muted">Ready to join any battle as they are.</p>
              <Button onclick={() => printHero(shown.build)}><Printer />Print</Button>
              <Button onclick={() => startFrom(shown.build)}><Copy />Start from this build</Button>
            {/if}
          </footer>
        </div>
      </Panel>
    {/if}
  </div>
</Screen>

<style>
  .columns {
    grid-template: 100% / 21rem minmax(0, 1fr);
    height: 100%;
  }

  section + section {
    margin-top: var(--space-3);
  }

  h2 {
    margin: var(--space-1) var(--space-2) var(--space-2);
  }

  .none {
    padding: var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
  }

  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .page {
    padding: var(--space-4) var(--space-5);
    overflow: auto;
  }

  footer {
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }

  footer :global(.ghost),
  footer p {
    margin-right: auto;
  }
</style>
