<script lang="ts">
  import { untrack } from 'svelte';
  import type { Inquiry } from '../../../shared/simulation';
  import { frontOf } from '../../games/fronts';
  import { Portrait } from '../../ui';
  import BalanceFrame from '../BalanceFrame.svelte';
  import Headline from '../Headline.svelte';
  import StudyForm from '../StudyForm.svelte';
  import Runs from '../tabs/Runs.svelte';
  import Sweep from '../tabs/Sweep.svelte';
  import Tune from '../tabs/Tune.svelte';
  import { InquiryBench } from './bench.svelte';
  import Compare from './Compare.svelte';
  import FieldPick from './FieldPick.svelte';
  import Overview from './Overview.svelte';

  let { inquiry, content }: { inquiry: Inquiry; content: object } = $props();
  const bench = new InquiryBench(
    untrack(() => inquiry),
    () => content,
  );
  const { icon, colour } = frontOf(bench.game);
  const TABS = [
    { id: 'overview', name: 'Overview', Body: Overview },
    { id: 'sweep', name: 'Sweep', Body: Sweep },
    { id: 'tune', name: 'Tune', Body: Tune },
    { id: 'compare', name: 'Compare', Body: Compare },
    { id: 'runs', name: 'Replays', Body: Runs },
  ];
</script>

<BalanceFrame {bench} tabs={TABS}>
  {#snippet form()}
    <StudyForm {bench}>
      {#each bench.fields as field (field.key)}
        <FieldPick
          {field}
          value={bench.picks[field.key]}
          onchange={(value) => bench.pick(field.key, value ?? field.initial)}
        />
      {/each}
    </StudyForm>
  {/snippet}
  {#snippet headline()}
    <Headline {bench}>
      {#snippet portrait()}<Portrait {icon} {colour} size="4rem" />{/snippet}
    </Headline>
  {/snippet}
</BalanceFrame>
