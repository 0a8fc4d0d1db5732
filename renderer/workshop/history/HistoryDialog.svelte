<script lang="ts">
  import Tag from '@lucide/svelte/icons/tag';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { ItemKey } from '#shared/content/editing';
  import { host } from '#renderer/transport';
  import {
    attempt,
    Button,
    confirm,
    Dialog,
    IconButton,
    scrollable,
    Tabs,
    timeAgo,
    toast,
  } from '#renderer/ui';
  import NameDialog from '#renderer/ui/NameDialog.svelte';
  import { Versions } from '#renderer/ui/versions.svelte';
  import type { Workshop } from '../workshops';
  import ChangesSince from './ChangesSince.svelte';
  import SaveList from './SaveList.svelte';

  interface Props {
    workshop: Workshop;
    content: unknown;
    /** Opens on this item's saves. */
    item?: ItemKey & { name: string };
    onclose: () => void;
  }

  interface View {
    id: string;
    name: string;
    note: string;
    /** Shows the changes since this. Without one, the view lists saves. */
    revision?: number;
    isNamed?: boolean;
  }

  let { workshop, content, item, onclose }: Props = $props();
  const { game } = untrack(() => workshop);
  const versions = new Versions(game);
  let chosen = $state('');
  let naming = $state(false);
  /** The revision before the latest restore. */
  let undo = $state<{ revision: number; key?: ItemKey } | null>(null);

  const views = $derived<View[]>([
    ...(item ? [{ id: 'item', name: item.name, note: 'Its saves' }] : []),
    ...(versions.all ?? []).map(({ name, revision, createdAt }) => {
      return {
        id: `version ${name}`,
        name,
        revision,
        note: `Named ${timeAgo(createdAt)}`,
        isNamed: true,
      };
    }),
    { id: 'saves', name: 'Every save', note: 'The latest first' },
    { id: 'shipped', name: 'As shipped', note: 'Before your changes', revision: 0 },
  ]);
  const view = $derived(views.find(({ id }) => id === chosen) ?? views[0]!);

  async function restore(revision: number, key?: ItemKey): Promise<void> {
    const done = await attempt('restore it', () =>
      host.call('history.restore', { game, revision, key }),
    );
    if (!done) return;
    if (done.changed) undo = { revision: done.undo, key };
    else toast('It is as it was then already. A variant changes with its parent.');
  }

  async function restoreVersion({ name, revision = 0 }: View, key?: ItemKey): Promise<void> {
    const body = `The library goes back to “${name}”. What it holds now stays in the history.`;
    const question = {
      title: 'Restore everything?',
      body,
      action: 'Restore',
      tone: 'primary',
    } as const;
    if (key || (await confirm(question))) await restore(revision, key);
  }

  async function takeBack({ revision, key }: NonNullable<typeof undo>): Promise<void> {
    await restore(revision, $state.snapshot(key));
    undo = null;
  }

  function addVersion(name: string): Promise<unknown> {
    return attempt('name the version', async () => {
      await host.call('history.versions.add', { game, name });
      return (chosen = `version ${name.trim()}`);
    });
  }

  async function forget({ name }: View): Promise<void> {
    const body = `“${name}” leaves this list. Its saves stay in the history.`;
    if (!(await confirm({ title: 'Remove the name?', body, action: 'Remove' }))) return;
    await attempt('remove it', () => host.call('history.versions.delete', { game, name }));
  }
</script>

<Dialog title="History" width="60rem" height="40rem" flush {onclose}>
  {#snippet actions()}
    {#if undo}<Button onclick={() => takeBack(undo!)}>Undo the restore</Button>{/if}
    <Button variant="primary" onclick={() => (naming = true)}><Tag />Name this version</Button>
  {/snippet}
  {#if versions.all}
    <div class="columns">
      <nav>
        <Tabs
          label="Versions"
          vertical
          tabs={views}
          selected={view.id}
          onselect={({ id }) => (chosen = id)}
        >
          {#snippet children({ name, note })}
            <span class="vstack-fit">
              <span class="truncate" dir="auto">{name}</span><small class="muted">{note}</small>
            </span>
          {/snippet}
        </Tabs>
      </nav>
      <section aria-label={view.name} {@attach scrollable}>
        {#key view.id}
          {#if view.revision === undefined}
            <SaveList
              {workshop}
              only={item && view.id === 'item' ? { kind: item.kind, id: item.id } : undefined}
              onrestore={restore}
            />
          {:else}
            <header class="hstack justify-between">
              <h3 class="eyebrow">
                {view.isNamed ? `Since ${view.name}` : 'Your changes to what ships'}
              </h3>
              {#if view.isNamed}<IconButton
                  icon={Trash}
                  label="Remove the name"
                  onclick={() => forget(view)}
                />{/if}
            </header>
            <ChangesSince
              {workshop}
              {content}
              revision={view.revision}
              onrestore={(key) => restoreVersion(view, key)}
            />
          {/if}
        {/key}
      </section>
    </div>
  {/if}
</Dialog>

{#if naming}
  <NameDialog
    title="Name this version"
    action="Name it"
    onname={addVersion}
    onclose={() => (naming = false)}
  >
    <p class="muted">
      It marks this game’s library as it is saved now, such as “Friday’s playtest”. Drafts are not
      part of it.
    </p>
  </NameDialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(8rem, 25%) minmax(0, 1fr);
    height: 100%;
  }

  nav {
    padding: var(--space-2) 0;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
  }

  nav span {
    text-align: left;
  }

  small {
    font: 400 var(--text-xs) var(--font-text);
  }

  section {
    position: relative;
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow: hidden auto;
  }

  header {
    min-height: 2.8rem;
  }
</style>
