<script lang="ts" module>
  export type View = 'design' | 'source';
</script>

<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Play from '@lucide/svelte/icons/play';
  import Printer from '@lucide/svelte/icons/printer';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { isError, titleOf } from '#shared/content/editing';
  import { counted } from '#shared/kernel';
  import { host } from '#renderer/transport';
  import { Button, CTRL, IconButton, navigate, openRules, Portrait, Segmented } from '#renderer/ui';
  import { lookOf } from '../kinds';
  import type { Listed } from './ProblemList.svelte';
  import type { EditorSession } from '../session/session.svelte';

  interface Props {
    session: EditorSession;
    problems: Listed[];
    view: View;
    docked: boolean;
    onsave: () => void;
    onplaytest?: () => void;
    onprint?: () => void;
  }

  let {
    session,
    problems,
    view = $bindable(),
    docked = $bindable(),
    onsave,
    onplaytest,
    onprint,
  }: Props = $props();

  const VIEWS: { value: View; label: string }[] = [
    { value: 'design', label: 'Design' },
    { value: 'source', label: 'Source' },
  ];
  const STANDINGS = {
    shipped: 'Ships with Beadwheel. Saving a change makes your own version',
    changed: 'Saved as your version of the original',
    own: 'Saved in your library',
    new: 'Not in your library yet',
  };

  const look = $derived(lookOf(session.style.kinds, session.ref.kind));
  const { name, icon } = $derived(titleOf(session.value));
  const standing = $derived.by(() => {
    if (session.draftFailure) return `The draft could not be kept. ${session.draftFailure}`;
    if (session.isDeleted) return 'Deleted from the library';
    if (session.conflict) return 'Unsaved changes, kept in a copy';
    return session.unsaved ? 'Unsaved changes, kept as a draft' : STANDINGS[session.origin];
  });
  const nothingToDiscard = $derived.by(() => {
    if (session.origin === 'new') return 'There is no saved version to go back to.';
    return session.unsaved ? null : 'There are no changes to discard.';
  });
</script>

<header class="hstack gap-3">
  {#if host.kind === 'browser'}
    <IconButton
      icon={ArrowLeft}
      label="Workshop"
      onclick={() => navigate({ screen: 'workshop', game: session.ref.game })}
    />
  {/if}
  <Portrait icon={icon ?? look.icon} side={look.side} size="2.5rem" />
  <div class="title">
    <h1 class="truncate" dir="auto">{name}</h1>
    <p class="truncate text-xs muted" title={standing}>
      <span class="eyebrow">{look.one}</span>
      <span
        role="status"
        aria-label="Saving"
        class={{ unsaved: session.unsaved, failed: session.draftFailure }}
      >
        {standing}
      </span>
    </p>
  </div>
  <Segmented label="View" options={VIEWS} value={view} onchange={(chosen) => (view = chosen)} />
  <span class="group">
    <IconButton
      icon={Undo}
      label="Undo"
      data-repeats
      tooltip="Undo {session.undoLabel} ({CTRL}+Z)"
      disabledReason={session.undoLabel === null ? 'There is nothing to undo.' : null}
      onclick={() => session.undo()}
    />
    <IconButton
      icon={Redo}
      label="Redo"
      data-repeats
      tooltip="Redo {session.redoLabel} ({CTRL}+Shift+Z)"
      disabledReason={session.redoLabel === null ? 'There is nothing to redo.' : null}
      onclick={() => session.redo()}
    />
    <IconButton
      icon={RotateCcw}
      label="Discard changes"
      disabledReason={nothingToDiscard}
      onclick={() => session.revert()}
    />
    {#if onprint}<IconButton icon={Printer} label="Print" onclick={onprint} />{/if}
    <IconButton icon={BookOpen} label="Rules" onclick={() => openRules()} />
    <IconButton
      icon={PanelRight}
      label="Problems and balance"
      aria-pressed={docked}
      onclick={() => (docked = !docked)}
    />
  </span>
  {#if !docked && problems.length > 0}
    <button
      class={['count', { error: problems.some(isError) }, 'hstack text-sm gap-1']}
      onclick={() => (docked = true)}
    >
      <CircleAlert />{counted(problems.length, 'problem')}
    </button>
  {/if}
  {#if onplaytest}<Button tooltip="Play with this draft ({CTRL}+Enter)" onclick={onplaytest}>
      <Play />Playtest
    </Button>{/if}
  <Button
    variant="primary"
    tooltip="Put it in the library ({CTRL}+S)"
    disabledReason={session.unsaved ? null : 'There are no changes to save.'}
    onclick={onsave}
  >
    Save
  </Button>
</header>

<style>
  header {
    grid-column: 1 / -1;
    height: 3.7rem;
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    box-shadow: var(--shadow-sm);
  }

  .title {
    flex: 1;
    min-width: 0;
  }

  h1 {
    font-size: 1.3rem;
  }

  .eyebrow {
    margin-right: var(--space-2);
  }

  .unsaved::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.45em;
    border-radius: 50%;
    background: var(--warning);
  }

  .failed {
    color: var(--danger);
  }

  .group {
    display: flex;
  }

  .count {
    color: var(--warning);
  }

  .count.error {
    color: var(--danger);
  }
</style>
