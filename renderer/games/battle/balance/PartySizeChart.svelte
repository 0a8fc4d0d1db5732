<script lang="ts">
  import { estimateOf, type Tally } from '#shared/simulation';
  import { RateChart } from '#renderer/ui/charts';
  import { WINS } from '#renderer/balance/looks';
  import { heroCount } from './reports';

  interface Props {
    /** For one hero, for two, and so on. */
    tallies: (Tally | null)[];
    /** A number of heroes. */
    marked?: number;
    onpick?: (heroes: number) => void;
  }

  let { tallies, marked = 0, onpick }: Props = $props();
</script>

<RateChart
  label="Win rate by party size"
  steps={tallies.map((_, index) => heroCount(index + 1))}
  series={[{ ...WINS, estimates: tallies.map((tally) => tally && estimateOf(tally)) }]}
  marked={marked - 1}
  onpick={onpick && ((step) => onpick(step + 1))}
/>
