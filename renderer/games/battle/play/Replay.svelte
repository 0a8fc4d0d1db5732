<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { capitalised } from '#shared/kernel';
  import { attempt, Button, navigate, ReplayControls } from '#renderer/ui';
  import { ReplayPlayer } from './playback/replay.svelte';
  import { fetchFight, type StoredFight } from './stored';
  import BattleLayout from './layout/BattleLayout.svelte';

  let { stored }: { stored: StoredFight } = $props();

  const PAUSE_BETWEEN_TURNS_MS = 350;
  const { lookup, opened } = untrack(() => stored);
  const player = new ReplayPlayer(lookup, opened.history.flat());
  const { playback } = player;
  let summary = $state.raw(opened.summary);

  onMount(() => () => playback.skip());

  async function reloadSummary(): Promise<void> {
    summary = (await attempt('read the fight', () => fetchFight(summary.id)))?.summary ?? summary;
  }
</script>

<BattleLayout {lookup} {playback} {summary} onrenamed={reloadSummary}>
  {#snippet dock()}
    <ReplayControls
      position={player.position}
      last={player.last}
      status={playback.view.ending && capitalised(playback.view.ending)}
      busy={playback.busy}
      pause={PAUSE_BETWEEN_TURNS_MS}
      onmove={(position, isStep) => (isStep ? player.step() : player.seek(position))}
    >
      <Button onclick={() => navigate({ screen: 'fight', matchId: summary.id })}>
        {summary.outcome ? 'Result' : 'Continue the fight'}
      </Button>
    </ReplayControls>
  {/snippet}
</BattleLayout>
