<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Film from '@lucide/svelte/icons/film';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { counted } from '#shared/kernel/words';
  import type { MatchSummary } from '#shared/protocol';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import {
    attempt,
    Button,
    confirm,
    IconButton,
    matchRoute,
    navigate,
    Portrait,
    replayRoute,
    timeAgo,
  } from '#renderer/ui';
  import RenameDialog from '#renderer/ui/RenameDialog.svelte';
  import { exportMatch } from './export-match';

  interface Props {
    match: MatchSummary;
    /** The match's child matches, each shown by `row`. */
    parts?: MatchSummary[];
    row?: Snippet<[MatchSummary]>;
  }

  let { match, parts = [], row }: Props = $props();
  let renaming = $state(false);
  const ui = $derived(uiOf(match.game));
  const asChild = $derived(match.parent ? ui.asChild : undefined);
  const childNoun = $derived(parts[0] && (uiOf(parts[0].game).asChild?.noun ?? 'game'));
  const ending = $derived(
    match.outcome && (ui.endings[match.outcome.ending] ?? { label: 'Finished' }),
  );

  const whyNotWatch = $derived.by(() => {
    if (childNoun) return `Its ${childNoun}s are watched one by one.`;
    if (!ui.replay) return `${ui.name} has no replays.`;
    return match.inputs === 0 ? 'Nothing has been played yet.' : null;
  });

  /** A named save is never changed: play continues in a copy. */
  async function open(): Promise<void> {
    const { id, name, kept } = match;
    const opened = kept
      ? await attempt('load the save', () => host.call('matches.copy', { id, name }))
      : match;
    if (opened) navigate(matchRoute(opened));
  }

  function describeLoss(): string {
    if (asChild) return asChild.describeDeletion(match);
    const rest = childNoun ? `and its ${childNoun}s ` : ui.replay ? 'and its replay ' : '';
    return `“${match.name}” ${rest}will be gone for good.`;
  }

  async function remove(): Promise<void> {
    const { id } = match;
    const body = describeLoss();
    if (!(await confirm({ title: `Delete this ${ui.noun}?`, body, action: 'Delete' }))) return;
    await attempt(`delete the ${ui.noun}`, () => host.call('matches.delete', { id }));
  }
</script>

<li class="hstack wrap gap-2" aria-label={match.name}>
  <Portrait icon={ui.icon} colour={ui.colour} size="3.4rem" />
  <div class="words">
    <h3 class="truncate" title={match.name}>{match.name}</h3>
    <p class="truncate text-sm" title={match.standing}>{match.standing}</p>
    <small class="text-xs">
      {#if ending}<strong class={{ lost: ending.lost }}>{ending.label}</strong> ·{/if}
      {(asChild ?? ui).name} ·
      {counted(match.inputs, 'move')} · played {timeAgo(match.updatedAt)}
    </small>
  </div>
  <Button style="min-width: 8rem" variant={match.outcome ? 'secondary' : 'primary'} onclick={open}>
    <Play />{match.kept ? 'Load' : ending ? 'Open' : 'Continue'}
  </Button>
  <Button disabledReason={whyNotWatch} onclick={() => navigate(replayRoute(match))}>
    <Film />Watch
  </Button>
  <span class="more">
    <IconButton icon={Pencil} label="Rename" onclick={() => (renaming = true)} />
    <IconButton icon={Download} label="Export" onclick={() => exportMatch(match.id, ui.noun)} />
    <IconButton icon={Trash} label="Delete" onclick={remove} />
  </span>
  {#if childNoun}
    <details>
      <summary class="text-sm muted">{counted(parts.length, childNoun)}</summary>
      <ul>
        {#each parts as part (part.id)}{@render row?.(part)}{/each}
      </ul>
    </details>
  {/if}
  {#if renaming}<RenameDialog {match} noun={ui.noun} onclose={() => (renaming = false)} />{/if}
</li>

<style>
  details {
    flex-basis: 100%;
    min-width: 0;
    padding-left: min(4.2rem, 5vw);
  }

  summary {
    width: fit-content;
    cursor: pointer;
  }

  ul {
    margin-top: var(--space-2);
  }

  li {
    padding: var(--space-3) 0;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  li:last-child {
    padding-bottom: 0;
  }

  .words {
    flex: 1;
    min-width: 0;
    margin: 0 var(--space-2);
  }

  small {
    display: block;
    color: var(--text-faint);
  }

  strong {
    color: var(--accent);
  }

  .lost {
    color: var(--danger);
  }

  .more {
    display: flex;
  }
</style>
