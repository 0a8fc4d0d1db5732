<script lang="ts">
  import { tick, type Component } from 'svelte';
  import { z } from 'zod';
  import { isError } from '#shared/content/editing';
  import { counted, messageOf } from '#shared/kernel';
  import { followChanges } from '#renderer/ui/changes';
  import {
    attempt,
    Button,
    Deferred,
    EmptyState,
    onCommand,
    openPrint,
    Remembered,
    RetryState,
    toast,
  } from '#renderer/ui';
  import FormEditor from '../forms/FormEditor.svelte';
  import type { GameWorkshop } from '../game-workshop';
  import { exportPack } from '../library/exporting';
  import ConflictBar from './ConflictBar.svelte';
  import FrameBar, { type View } from './FrameBar.svelte';
  import { focusPlace } from '../session/places';
  import { startPlaytest } from './playtest.svelte';
  import ProblemList, { type Listed } from './ProblemList.svelte';
  import type { EditorSession } from '../session/session.svelte';
  import { claimShortcuts } from '../session/shortcuts';
  import SourceTab from './SourceTab.svelte';

  interface Props {
    session: EditorSession;
    workshop: GameWorkshop;
    /** Without one, the item is edited in a form. */
    Editor?: Component<{ session: EditorSession }>;
    content: unknown;
  }

  let { session, workshop, Editor, content }: Props = $props();

  const { game, kind } = $derived(session.ref);
  const isCramped = $derived(innerWidth < (workshop.editors?.[kind]?.widthWithDock ?? 0));
  const dock = $derived(
    new Remembered(`dock.${game}.${kind}`, z.boolean(), workshop.dock !== undefined && !isCramped),
  );
  const canPrint = $derived(workshop.prints && kind in session.model.kinds);
  let view = $state<View>('design');
  let stage: HTMLElement;
  let sourceTab = $state<SourceTab>();

  $effect.pre(() => {
    if (session.content !== content) session.content = content;
  });

  const problems = $derived.by((): Listed[] => {
    const text = session.unreadSource;
    if (text === undefined) return session.diagnostics;
    return session.readSource(text).problems;
  });
  const errors = $derived(problems.filter(isError));

  async function goTo(problem: Listed): Promise<void> {
    if (!('path' in problem)) view = 'source';
    else if (view === 'design') session.reveal(problem.path);
    await tick();
    if (view === 'source') sourceTab?.show(problem);
    else if ('path' in problem) focusPlace(stage, problem.path);
  }

  /** Whether the draft is valid. If not, reports the first error and goes to it. */
  function requireValid(what: string): boolean {
    session.settle();
    const [first] = errors;
    if (!first) return true;
    const kept = 'Your draft is kept.';
    toast(
      `Fix ${counted(errors.length, 'error')} to ${what}: ${first.message}. ${kept}`,
      'warning',
    );
    dock.value = true;
    void goTo(first);
    return false;
  }

  async function save(): Promise<void> {
    if (session.conflict) return toast('Choose which version to keep first.', 'warning');
    if (session.unsaved && requireValid('save')) await session.save();
  }

  async function playtest(): Promise<void> {
    if (!workshop.playtest || !requireValid('playtest') || !session.valid) return;
    const plan = workshop.playtest(session.valid.content, session.valid.item, session);
    if (plan) await startPlaytest(session, plan);
    else toast('Nothing puts this into play yet.');
  }

  async function exportSaved(): Promise<void> {
    if (session.unsaved) return toast('Save it first: a pack holds what is in the library.');
    await attempt('export', () => exportPack(session.ref.game, [session.ref], 'zip'));
  }

  function print(): void {
    if (!canPrint) return toast('There is nothing to print of this.');
    if (!requireValid('print')) return;
    const { ref, value } = session;
    openPrint({
      game: ref.game,
      name: value.name,
      only: { kind, id: value.id },
      drafts: [{ kind, value }],
    });
  }

  $effect(() => onCommand('print', print));
  $effect(() => onCommand('export', exportSaved));
  $effect(() =>
    claimShortcuts({ undo: () => session.undo(), redo: () => session.redo(), save, playtest }),
  );
  $effect(() => followChanges('library', () => session.refresh()));
  $effect(() => followChanges('content', () => session.refresh()));
  $effect(() => {
    document.title = `${session.unsaved ? '• ' : ''}${session.value.name} – Beadwheel`;
    return () => (document.title = 'Beadwheel');
  });
</script>

<div class="frame">
  <FrameBar
    {session}
    {problems}
    bind:view
    bind:docked={dock.value}
    onsave={save}
    onplaytest={workshop.playtest && playtest}
    onprint={canPrint ? print : undefined}
  />
  <ConflictBar {session} />
  <main bind:this={stage} onfocusout={() => queueMicrotask(() => session.seal())}>
    {#if view === 'source'}
      <SourceTab bind:this={sourceTab} {session} />
    {:else if session.unreadSource !== undefined}
      <EmptyState
        icon="scroll-unfurled"
        title="The source has errors"
        text="Fix them there, or go back to the last version that could be read."
      >
        <Button variant="primary" onclick={() => (view = 'source')}>Show the source</Button>
        <Button onclick={() => session.edit('dropping the typed text', session.value)}>
          Go back
        </Button>
      </EmptyState>
    {:else}
      <svelte:boundary onerror={(error) => console.error(error)}>
        {#if Editor}<Editor {session} />{:else}<FormEditor {session} {workshop} />{/if}
        {#snippet failed(error, retry)}
          <RetryState
            title="This could not be drawn"
            text="Your draft is kept. Undo, or use the source tab. The cause: {messageOf(error)}"
            onretry={retry}
          />
        {/snippet}
      </svelte:boundary>
    {/if}
  </main>
  {#if dock.value}
    <aside aria-label="Checks">
      <ProblemList {problems} onpick={goTo} />
      {#if workshop.dock}<div class="dock text-sm">
          <Deferred load={workshop.dock} props={{ session, workshop }} />
        </div>{/if}
    </aside>
  {/if}
</div>

<style>
  .frame {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: 100%;
  }

  main {
    position: relative;
    grid-row: 3;
    overflow: hidden;
  }

  aside {
    display: flex;
    grid-row: 3;
    flex-direction: column;
    gap: var(--space-3);
    width: 19.5rem;
    padding: var(--space-3) var(--space-3) var(--space-3) 0;
  }

  .dock {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
