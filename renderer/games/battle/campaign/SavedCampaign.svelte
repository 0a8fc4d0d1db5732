<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MatchSummary } from '#shared/protocol';
  import { exportMatch } from '#renderer/match/export-match';
  import { host } from '#renderer/transport';
  import { attempt, Button, confirm, IconButton, navigate, Portrait, timeAgo } from '#renderer/ui';

  let { save }: { save: MatchSummary } = $props();

  async function remove(): Promise<void> {
    const { id, name } = save;
    const body = `“${name}”, its heroes’ progress and its battles will be gone for good.`;
    if (!(await confirm({ title: 'Delete this campaign?', body, action: 'Delete' }))) return;
    await attempt('delete the campaign', () => host.call('matches.delete', { id }));
  }
</script>

<li class="vstack box-raised" aria-label={save.name}>
  <Portrait
    icon={save.outcome ? 'laurel-crown' : 'campfire'}
    colour={save.outcome ? '#a87c22' : '#2b7f92'}
    size="3.4rem"
  />
  <div>
    <h3 class="truncate" dir="auto" title={save.name}>{save.name}</h3>
    <p class="muted text-sm break-anywhere">{save.standing}</p>
  </div>
  <footer class="hstack gap-1">
    <small class="muted">Played {timeAgo(save.updatedAt)}</small>
    <IconButton icon={Download} label="Export" onclick={() => exportMatch(save.id, 'campaign')} />
    <IconButton icon={Trash} label="Delete" onclick={remove} />
    <Button
      variant={save.outcome ? 'secondary' : 'primary'}
      onclick={() => navigate({ screen: 'match', game: 'campaign', matchId: save.id })}
    >
      <Play />{save.outcome ? 'Open' : 'Continue'}
    </Button>
  </footer>
</li>

<style>
  li {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    box-shadow: var(--shadow-sm);
  }

  footer {
    grid-column: 1 / -1;
  }
  small {
    flex: 1;
  }
</style>
