<script lang="ts">
  import {
    buildSheet,
    checkBuild,
    describeClass,
    findGear,
    type ContentIndex,
  } from '#shared/games/battle';
  import { ATTRIBUTES, SLOTS, type Build } from '#shared/games/battle/schema';
  import { Icon, Portrait } from '#renderer/ui';
  import ActionEntry from '../cards/ActionEntry.svelte';
  import { classAndWeapon, classColour } from './stats';
  import HeroStats from './HeroStats.svelte';
  import GearEntry from '../cards/GearEntry.svelte';
  import Pips from './Pips.svelte';
  import Problems from '#renderer/ui/Problems.svelte';
  import { ATTRIBUTE_WORDS, SLOT_TITLES } from '../content/labels';

  let { lookup, build }: { lookup: ContentIndex; build: Build } = $props();

  const ownActions = $derived(buildSheet(lookup, build).actions.filter((action) => !action.common));
  const heroClass = $derived(lookup.classes.find(build.class));
  const abilities = $derived(heroClass ? describeClass(lookup, heroClass) : []);
</script>

{#snippet carried(id: string | undefined, place: string)}
  {const gear = $derived(findGear(lookup, id))}
  {#if gear}<GearEntry {lookup} {gear} tag={place} />{/if}
{/snippet}

<article class="vstack gap-4" aria-label="Hero sheet">
  <header class="hstack gap-5">
    <Portrait icon={build.portrait} size="6.6rem" colour={classColour(lookup, build)} />
    <div class="who">
      <p class="eyebrow">{classAndWeapon(lookup, build)}</p>
      <h2>{build.name}</h2>
      <p class="muted">{build.description}</p>
    </div>
    <dl class="text-sm">
      {#each ATTRIBUTES as attribute (attribute)}
        {const { name, icon } = $derived(ATTRIBUTE_WORDS[attribute])}
        <dt class="muted hstack gap-2"><Icon name={icon} /> {name}</dt>
        <dd class="hstack gap-2">
          <Pips value={build.attributes[attribute]} outOf={lookup.rules.attributes.max} />
          <b class="numeric">{build.attributes[attribute]}</b>
        </dd>
      {/each}
    </dl>
  </header>
  <Problems reasons={checkBuild(lookup, build).map((problem) => problem.reason)} />
  <HeroStats {lookup} {build} columns={6} />
  <div class="columns vstack gap-5">
    <section class="vstack" aria-label="Equipment">
      <h3 class="eyebrow">Equipment</h3>
      {#each SLOTS as slot (slot)}{@render carried(build.gear[slot], SLOT_TITLES[slot])}{/each}
      {#each build.gear.backpack as id, index (index)}{@render carried(id, 'Backpack')}{/each}
    </section>
    <section class="vstack" aria-label="Actions">
      <h3 class="eyebrow">Weapon and class actions</h3>
      {#each abilities as line, index (index)}<p class="text-sm">{line}</p>{/each}
      {#each ownActions as action (action.id)}<ActionEntry {lookup} {action} />{/each}
    </section>
  </div>
</article>

<style>
  .who {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.9rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.35rem var(--space-3);
  }

  .columns {
    --picture: 2.4rem;
    grid-template-columns: 5fr 4fr;
  }

  section {
    align-content: start;
    gap: 0.6rem;
  }

  h3 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>
