<script lang="ts">
  import { planStudy, settledPicks, type Picks, type SimulationSpec } from '#shared/simulation';
  import { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
  import Aims from './Aims.svelte';
  import LiveFrame from './LiveFrame.svelte';

  /** A game's rates against their aims, simulated afresh whenever a property changes. */
  interface Props {
    spec: SimulationSpec;
    /** With the draft merged in. Each edit gives a new object. */
    content: object;
    picks?: Picks;
    /** False for an improvised set-up, to which the design's targets do not apply. */
    hasAims?: boolean;
  }

  let { spec, content, picks: wanted = {}, hasAims = true }: Props = $props();
  const RUNS = 1000;

  const picks = $derived(settledPicks(spec, content, wanted));
  const live = new LiveSimulation(() => ({
    game: spec.game,
    content,
    studies: [{ label: 'The draft', ...planStudy(spec, content, picks), runs: RUNS, seed: 1 }],
  }));
  const tally = $derived(live.tally());
  const measures = $derived(
    (tally ? spec.measures(tally, content, picks) : [])
      .filter(({ runs }) => runs > 0)
      .map((measure) => (hasAims ? measure : { ...measure, aim: undefined })),
  );
</script>

<LiveFrame {live} noun={spec.noun}>
  <Aims {measures} />
</LiveFrame>
