<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { capitalised } from '#shared/kernel';
  import { attempt, Button, navigate, ReplayControls } from '#renderer/ui';
  import { Reel } from './playback/reel.svelte';
  import { fetchFight, type StoredFight } from './stored';
  import Table from './table/Table.svelte';

  let { stored }: { stored: StoredFight } = $props();

  const PAUSE_BETWEEN_TURNS_MS = 350;
  const { lookup, opened } = untrack(() => stored);
  const reel = new Reel(lookup, opened.history.flat());
  const { playback } = reel;
  let summary = $state.raw(opened.summary);

  onMount(() => () => playback.skip());

  async function reread(): Promise<void> {
    summary = (await attempt('read the fight', () => fetchFight(summary.id)))?.summary ?? summary;
  }
</script>

<Table {lookup} {playback} {summary} onrenamed={reread}>
  {#snippet dock()}
    <ReplayControls
      position={reel.position}
      last={reel.last}
      status={playback.view.ending && capitalised(playback.view.ending)}
      busy={playback.busy}
      pause={PAUSE_BETWEEN_TURNS_MS}
      onmove={(position, isStep) => (isStep ? reel.step() : reel.seek(position))}
    >
      <Button onclick={() => navigate({ screen: 'fight', matchId: summary.id })}>
        {summary.outcome ? 'Result' : 'Continue the fight'}
      </Button>
    </ReplayControls>
  {/snippet}
</Table>
