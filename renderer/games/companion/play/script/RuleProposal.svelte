<script lang="ts">
  import { asksForX, describeProposal, ruleOf, type Proposal } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Stepper from '../parts/Stepper.svelte';

  let { proposal, later }: { proposal: Proposal; later: number } = $props();
  const device = getDevice();
  let x = $state(1);
  const rule = $derived(ruleOf(device.position, proposal));
  const { title, lines } = $derived(describeProposal(device.position, proposal, x));
</script>

<div role="alert">
  <p class="eyebrow">{title}{later > 0 ? ` · ${later} more to come` : ''}</p>
  {#if rule.note}<p class="prose">{rule.note}</p>{/if}
  <ul>
    {#each lines as line, index (index)}<li><strong>{line}</strong></li>{/each}
  </ul>
</div>
<div class="row">
  {#if asksForX(rule)}<Stepper label="How many" value={x} onstep={(by) => (x += by)} />{/if}
  <Button
    variant="primary"
    {...device.button({ type: 'rule', proposal: proposal.id, apply: true, x })}
  >
    {lines.length > 0 ? 'Apply' : 'Done'}
  </Button>
  {#if lines.length > 0}
    <Button {...device.button({ type: 'rule', proposal: proposal.id, apply: false })}>Skip</Button>
  {/if}
</div>

<style>
  div.row.row {
    align-items: end;
  }
</style>
