<script lang="ts">
  import { findGear, slotsFor } from '#shared/games/battle';
  import type { CampInput, Holding } from '#shared/games/battle/campaign';
  import { Button } from '#renderer/ui';
  import GearEntry from '../cards/GearEntry.svelte';
  import type { CampaignSession } from './session.svelte';

  /** The buttons to equip, use or hand over one item, for each hero. */
  let { session, holding }: { session: CampaignSession; holding: Holding } = $props();
  const { lookup } = $derived(session);
  const gear = $derived(findGear(lookup, holding.item));

  function choicesFor(hero: number): { verb: string; input: CampInput }[] {
    const isOwner = holding.hero === hero;
    const slots = slotsFor(lookup, holding.item);
    const wear = slots
      .filter((slot) => !isOwner || slot !== holding.slot)
      .map((slot) => ({
        verb: slot === 'off_hand' ? 'Off hand' : 'Equip',
        input: { type: 'equip' as const, holding, hero, slot },
      }));
    const use = { verb: 'Use', input: { type: 'use' as const, holding, hero } };
    const pack = {
      verb: isOwner ? 'Stow' : 'Give',
      input: { type: 'give' as const, holding, hero },
    };
    return [...(slots.length > 0 ? wear : [use]), ...(isOwner && !holding.slot ? [] : [pack])];
  }
</script>

<div class="handling vstack gap-4">
  {#if gear}<GearEntry {lookup} {gear} />{/if}
  <div class="heroes">
    {#each session.state.party as { build }, hero (hero)}
      {#if session.plays(hero)}
        <div class="hero hstack gap-1" role="group" aria-label="For {build.name}">
          <b class="truncate">{build.name}</b>
          {#each choicesFor(hero) as { verb, input } (verb)}
            <Button size="sm" {...session.buttonFor(input)}>
              {verb}
            </Button>
          {/each}
        </div>{/if}
    {/each}
  </div>
</div>

<style>
  .handling {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .heroes {
    display: grid;
    grid-template-columns: repeat(2, auto);
    gap: var(--space-2) var(--space-4);
  }

  b {
    width: 6.2rem;
    font: 700 var(--text-sm) var(--font-display);
    text-align: right;
    padding-right: var(--space-1);
  }
  @media (width < 900px) {
    .handling,
    .heroes {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-2);
    }
  }
</style>
