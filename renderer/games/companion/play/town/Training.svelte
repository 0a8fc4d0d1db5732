<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import {
    deckOf,
    describeModifier,
    describePerk,
    facesOf,
    perksLeft,
    rulesOf,
    timesIn,
    type Character,
  } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  let { character }: { character: Character } = $props();
  const device = getDevice();
  const { seat, level } = $derived(character);
  const nextXp = $derived(rulesOf(device.position).campaign?.level_xp[level - 1]);
  const { perks = [] } = $derived(device.lookup.classes.get(character.class));
  const deck = $derived.by(() => {
    const pile = deckOf(device.position, character);
    const faces = facesOf(device.lookup, pile).map(describeModifier);
    return Map.groupBy(pile.left, (index) => faces[index as number]);
  });
</script>

{#if nextXp !== undefined}
  <div class="row">
    <Button variant="primary" {...device.button({ type: 'level-up', level: level + 1 }, seat)}>
      Go up to level {level + 1}
    </Button>
    <span class="muted text-sm">It takes {nextXp} XP.</span>
  </div>
{/if}
{#if perks.length > 0}
  <h3 class="eyebrow">
    {counted(Math.max(0, perksLeft(device.position, character)), 'perk')} to choose
  </h3>
  <ul class="vstack gap-1">
    {#each perks as offered, perk (perk)}
      {const taken = $derived(timesIn(character.perks, perk))}
      {const text = $derived(describePerk(offered))}
      <li class="hstack gap-1">
        <span class="grow">{text}</span>
        {#each { length: offered.times }, box (box)}
          <Button
            label="{text}, {box + 1} of {offered.times}"
            aria-pressed={box < taken}
            variant={box < taken ? 'primary' : 'secondary'}
            {...device.button({ type: 'perk', perk, taken: box < taken ? box : box + 1 }, seat)}
          >
            {#if box < taken}<Check />{/if}
          </Button>
        {/each}
      </li>
    {/each}
  </ul>
{/if}
<h3 class="eyebrow">Modifier deck</h3>
<ul class="row" aria-label="Modifier deck">
  {#each deck as [face, { length }] (face)}<li class="tag">{length} of {face}</li>{/each}
</ul>
