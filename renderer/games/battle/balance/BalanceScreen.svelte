<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import type { RosterHero } from '../../../../shared/protocol';
  import BalanceFrame from '../../../balance/BalanceFrame.svelte';
  import Headline from '../../../balance/Headline.svelte';
  import Runs from '../../../balance/tabs/Runs.svelte';
  import Sweep from '../../../balance/tabs/Sweep.svelte';
  import Tune from '../../../balance/tabs/Tune.svelte';
  import { Portrait } from '../../../ui';
  import { FightBench } from './bench.svelte';
  import Subject from './Subject.svelte';
  import Builds from './tabs/Builds.svelte';
  import Checks from './tabs/Checks.svelte';
  import Compare from './tabs/Compare.svelte';
  import Overview from './tabs/Overview.svelte';

  let { codex, roster }: { codex: Codex; roster: RosterHero[] } = $props();
  const TABS = [
    { id: 'overview', name: 'Overview', Body: Overview },
    { id: 'builds', name: 'Builds', Body: Builds },
    { id: 'sweep', name: 'Sweep', Body: Sweep },
    { id: 'tune', name: 'Tune', Body: Tune },
    { id: 'compare', name: 'Compare', Body: Compare },
    { id: 'runs', name: 'Replays', Body: Runs },
    { id: 'checks', name: 'Checks', Body: Checks },
  ];

  const bench = new FightBench(() => ({ codex, roster }));
  const figures = $derived({
    'Median rotations': bench.report?.rotations.median,
    'Median boss draws': bench.report?.bossDraws.median,
  });
</script>

<BalanceFrame {bench} tabs={TABS}>
  {#snippet form()}<Subject {bench} />{/snippet}
  {#snippet headline()}
    <Headline {bench} {figures}>
      {#snippet portrait()}<Portrait icon={bench.boss?.icon} side="monster" size="4rem" />{/snippet}
    </Headline>
  {/snippet}
</BalanceFrame>
