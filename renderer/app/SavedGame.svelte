<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Film from '@lucide/svelte/icons/film';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '../../shared/kernel/words';
  import type { MatchSummary } from '../../shared/protocol';
  import { frontOf } from '../games/fronts';
  import { host } from '../transport';
  import {
    attempt,
    Button,
    confirm,
    matchRoute,
    navigate,
    Portrait,
    replayRoute,
    timeAgo,
  } from '../ui';
  import RenameDialog from '../ui/RenameDialog.svelte';
  import { exportMatch } from './export-match';

  let { match }: { match: MatchSummary } = $props();
  let renaming = $state(false);
  const front = $derived(frontOf(match.game));
  const ending = $derived(
    match.outcome && (front.endings[match.outcome.ending] ?? { label: 'Finished' }),
  );

  const whyNotWatch = $derived.by(() => {
    if (!front.replay) return `${front.name} has no replays.`;
    return match.inputs === 0 ? 'Nothing has been played yet.' : null;
  });

  /** A named save stays as it is: play goes on in a copy. */
  async function open(): Promise<void> {
    const { id, name, kept } = match;
    const opened = kept
      ? await attempt('load the save', () => host.call('matches.copy', { id, name }))
      : match;
    if (opened) navigate(matchRoute(opened));
  }

  async function remove(): Promise<void> {
    const { id, name } = match;
    const body = `“${name}” ${front.replay ? 'and its replay ' : ''}will be gone for good.`;
    if (!(await confirm({ title: `Delete this ${front.noun}?`, body, action: 'Delete' }))) return;
    await attempt(`delete the ${front.noun}`, () => host.call('matches.delete', { id }));
  }
</script>

<li aria-label={match.name}>
  <Portrait icon={front.icon} colour={front.colour} size="3.4rem" />
  <div class="words">
    <h3 class="truncate" title={match.name}>{match.name}</h3>
    <p class="truncate" title={match.standing}>{match.standing}</p>
    <small>
      {#if ending}<strong class={{ lost: ending.lost }}>{ending.label}</strong> ·{/if}
      {front.name} ·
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
    <Button variant="ghost" label="Rename" onclick={() => (renaming = true)}><Pencil /></Button>
    <Button variant="ghost" label="Export" onclick={() => exportMatch(match.id, front.noun)}>
      <Download />
    </Button>
    <Button variant="ghost" label="Delete" onclick={remove}><Trash /></Button>
  </span>
  {#if renaming}<RenameDialog {match} noun={front.noun} onclose={() => (renaming = false)} />{/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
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

  p {
    font-size: var(--text-sm);
  }

  small {
    display: block;
    color: var(--text-faint);
    font-size: var(--text-xs);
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
