<script lang="ts">
  import { findInquiry, settledPicks, type Picks } from '../../shared/simulation';
  import { LiveSimulation } from '../transport/live-simulation.svelte';
  import Aims from './inquiry/Aims.svelte';
  import LiveFrame from './LiveFrame.svelte';

  /** A game's rates against their aims, simulated afresh whenever a property changes. */
  interface Props {
    game: string;
    /** With the draft merged in. Each edit gives a new object. */
    content: object;
    picks?: Picks;
    runs?: number;
  }

  let { game, content, picks: wanted = {}, runs = 1000 }: Props = $props();
  const inquiry = $derived(findInquiry(game)!);
  const picks = $derived(settledPicks(inquiry, content, wanted));
  const live = new LiveSimulation(() => ({
    game,
    content,
    studies: [{ label: 'The draft', plan: inquiry.planOf(picks), runs, seed: 1 }],
  }));
  const tally = $derived(live.tally());
</script>

<LiveFrame {live} noun={inquiry.noun}>
  {#if tally}<Aims measures={inquiry.measures(tally, content, picks)} />{/if}
</LiveFrame>
