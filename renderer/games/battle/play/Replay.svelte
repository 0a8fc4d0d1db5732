<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { BattleTypes, ContentIndex } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import type { MatchSession } from '#renderer/match';
  import { Button, navigate, ReplayControls } from '#renderer/ui';
  import { ReplayPlayer } from './playback/replay.svelte';
  import BattleLayout from './layout/BattleLayout.svelte';

  let { match, lookup }: { match: MatchSession<BattleTypes>; lookup: ContentIndex } = $props();

  const PAUSE_BETWEEN_TURNS_MS = 350;
  const player = untrack(() => new ReplayPlayer(lookup, match.events));
  const { playback } = player;

  onMount(() => () => playback.skip());
</script>

<BattleLayout {lookup} {playback} {match}>
  {#snippet dock()}
    <ReplayControls
      position={player.position}
      last={player.last}
      status={playback.view.ending && capitalised(playback.view.ending)}
      busy={playback.busy}
      pause={PAUSE_BETWEEN_TURNS_MS}
      onmove={(position, isStep) => (isStep ? player.step() : player.seek(position))}
    >
      <Button onclick={() => navigate({ screen: 'match', game: 'battle', matchId: match.id })}>
        {match.summary.outcome ? 'Result' : 'Continue the fight'}
      </Button>
    </ReplayControls>
  {/snippet}
</BattleLayout>
