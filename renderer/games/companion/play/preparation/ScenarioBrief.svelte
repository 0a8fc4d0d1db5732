<script lang="ts">
  import { describeNeed, hasWon, isMet, standeesFor, type Scenario } from '#shared/games/companion';
  import { capitalised, listed, sentences } from '#shared/kernel';
  import { getDevice } from '../device.svelte';

  let { scenario }: { scenario: Scenario } = $props();
  const device = getDevice();
  const { scenarios, monsters } = $derived(device.lookup);
  const facts = $derived.by(() => {
    const { goal, requires, requirements, links, special_rules, tokens, rooms } = scenario;
    const needs = requires.map(
      (id) => `Win ${scenarios.get(id).name} (${hasWon(device.view, id) ? 'done' : 'not yet'}).`,
    );
    const ways = (scenario.needs ?? []).map(
      (need) =>
        `${describeNeed(device.lookup, need)} (${isMet(device.view, need) ? 'done' : 'not yet'})`,
    );
    if (ways.length > 0) needs.push(`${capitalised(ways.join('; or '))}.`);
    const met = standeesFor(rooms, device.view.seats.length);
    return Object.entries({
      Goal: goal,
      Requirements: sentences(...needs, requirements).join(' ') || 'None',
      Links: listed(links.map((id) => scenarios.get(id).name)),
      'Special rules': special_rules,
      Tokens: tokens.map(({ name, count }) => `${name} ×${count}`).join(', '),
      Monsters: listed(met.map(({ monster }) => monsters.get(monster).name)),
    }).filter(([, text]) => text);
  });
</script>

{#if scenario.introduction}<p class="prose">{scenario.introduction}</p>{/if}
<dl>
  {#each facts as [name, text] (name)}
    <dt class="eyebrow">{name}</dt>
    <dd>{text}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-1) var(--space-4);
  }

  @media (width < 32rem) {
    dl {
      display: block;
    }

    dd {
      margin-bottom: var(--space-2);
    }
  }
</style>
