<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Film from '@lucide/svelte/icons/film';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MatchSummary } from '../../shared/protocol';
  import { host } from '../transport';
  import { attempt, Button, confirm, counted, navigate, Portrait, timeAgo } from '../ui';
  import RenameDialog from '../ui/RenameDialog.svelte';
  import { exportFight } from './transfers.svelte';

  let { fight }: { fight: MatchSummary } = $props();
  let renaming = $state(false);

  const emblem = $derived.by(() => {
    if (!fight.outcome) return { icon: 'crossed-swords', colour: '#2b7f92', label: 'Under way' };
    return fight.outcome.winners.length > 0
      ? { icon: 'laurel-crown', colour: '#a87c22', label: 'Won' }
      : { icon: 'broken-shield', colour: '#8c3526', label: 'Lost' };
  });

  async function remove(): Promise<void> {
    const { id, name } = fight;
    const body = `“${name}” and its replay will be gone for good.`;
    if (!(await confirm({ title: 'Delete this fight?', body, action: 'Delete' }))) return;
    await attempt('delete the fight', () => host.call('matches.delete', { id }));
  }
</script>

<li aria-label={fight.name}>
  <Portrait icon={emblem.icon} colour={emblem.colour} size="3.4rem" />
  <div class="words">
    <h3 class="truncate" title={fight.name}>{fight.name}</h3>
    <p class="truncate" title={fight.standing}>{fight.standing}</p>
    <small>
      {#if fight.outcome}<strong>{emblem.label}</strong> ·{/if}
      {counted(fight.inputs, 'move')} · played {timeAgo(fight.updatedAt)}
    </small>
  </div>
  <Button
    style="min-width: 8rem"
    variant={fight.outcome ? 'secondary' : 'primary'}
    onclick={() => navigate({ screen: 'fight', matchId: fight.id })}
  >
    <Play />{fight.outcome ? 'Open' : 'Continue'}
  </Button>
  <Button
    disabledReason={fight.inputs === 0 ? 'Nothing has been played yet.' : null}
    onclick={() => navigate({ screen: 'replay', matchId: fight.id })}
  >
    <Film />Watch
  </Button>
  <span class="more">
    <Button variant="ghost" label="Rename" onclick={() => (renaming = true)}><Pencil /></Button>
    <Button variant="ghost" label="Export" onclick={() => exportFight(fight.id)}>
      <Download />
    </Button>
    <Button variant="ghost" label="Delete" onclick={remove}><Trash /></Button>
  </span>
  {#if renaming}<RenameDialog {fight} onclose={() => (renaming = false)} />{/if}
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

  .more {
    display: flex;
  }
</style>
