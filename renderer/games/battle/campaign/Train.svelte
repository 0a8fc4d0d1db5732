<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import {
    advancedActionsOf,
    ATTRIBUTES,
    describeBonuses,
    describeClass,
    levelsOf,
    type Benefit,
  } from '#shared/games/battle';
  import { unspentPoints } from '#shared/games/battle/campaign';
  import { counted, sentences } from '#shared/kernel';
  import { Button, Icon } from '#renderer/ui';
  import ActionEntry from '../cards/ActionEntry.svelte';
  import Entry from '../cards/Entry.svelte';
  import { describeNextPoint } from '../heroes/stats';
  import HeroStats from '../heroes/HeroStats.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import Pips from '../heroes/Pips.svelte';
  import { ATTRIBUTE_WORDS } from '../content/labels';
  import type { CampaignSession } from './session.svelte';

  let { session, hero }: { session: CampaignSession; hero: number } = $props();

  const { lookup } = $derived(session);
  const { build } = $derived(session.state.party[hero]!);
  const { specialisations = [], advanced = [] } = $derived(lookup.classes.get(build.class));
  const points = $derived(unspentPoints(lookup, build));
  const chosen = $derived(build.training?.specialisation);
  const { max } = $derived(lookup.rules.attributes);

  /** Says at which level the benefit next comes; empty if it never does. */
  function due(benefit: Benefit): string {
    const next = levelsOf(lookup).find(
      ({ level, grants }) => grants === benefit && level > (build.training?.level ?? 1),
    );
    return next ? `Comes at level ${next.level}.` : '';
  }
</script>

<div class="train vstack gap-3">
  <HeroStats {lookup} {build} columns={6} />
  <CardGroup
    title="{build.name}’s attributes"
    cell="11.5rem"
    note={points > 0
      ? `${counted(points, 'point')} to spend.`
      : `No point to spend. ${due('attribute').replace('Comes', 'One comes')}`}
  >
    {#each ATTRIBUTES as attribute (attribute)}
      {const { name, icon } = $derived(ATTRIBUTE_WORDS[attribute])}
      {const input = $derived({ type: 'train' as const, hero, attribute })}
      <div class="card box-raised attribute" data-repeats>
        <b>
          <Icon name={icon} />
          {name} <span class="numeric">{build.attributes[attribute]}</span>
        </b>
        <Pips value={build.attributes[attribute]} outOf={max} />
        <Button
          size="sm"
          variant={points > 0 ? 'primary' : 'secondary'}
          label="Raise {name}"
          {...session.buttonFor(input)}
        >
          <Plus />
        </Button>
        <small class="muted">{describeNextPoint(lookup, build, attribute)}</small>
      </div>
    {/each}
  </CardGroup>
  {#if specialisations.length > 0}
    <CardGroup
      title="Specialisation"
      note={chosen ? '' : due('specialisation') || 'Choose one, for good.'}
    >
      {#each specialisations as specialisation (specialisation.id)}
        {const { id, name, icon, description, hp, stats, actions } = $derived(specialisation)}
        {const input = $derived({ type: 'specialise' as const, hero, specialisation: id })}
        {const bonuses = $derived(describeBonuses(stats, lookup))}
        <div class={['card box-raised', { mine: id === chosen, passed: chosen && id !== chosen }]}>
          <Entry
            {lookup}
            {name}
            {icon}
            {actions}
            tag={id === chosen ? 'Chosen' : undefined}
            flavour={description}
            sentences={sentences(
              hp && `+${hp} HP.`,
              bonuses && `${bonuses}.`,
              ...describeClass(lookup, specialisation),
            )}
          />
          {#if !chosen}
            <Button
              size="sm"
              variant={session.whyNot(input) ? 'secondary' : 'primary'}
              {...session.buttonFor(input)}
            >
              Choose {name}
            </Button>
          {/if}
        </div>
      {/each}
    </CardGroup>
  {/if}
  {#if advanced.length > 0}
    {const isLearned = $derived(advancedActionsOf(lookup, build).length > 0)}
    <CardGroup
      title="Advanced ability"
      cell="40rem"
      note={isLearned ? 'Learned.' : due('advanced')}
    >
      {#each advanced as id, place (place)}
        <div class={['card box-raised', { mine: isLearned }]}>
          <ActionEntry {lookup} action={lookup.actions.get(id)} />
        </div>
      {/each}
    </CardGroup>
  {/if}
</div>

<style>
  .train {
    padding: var(--space-4);
  }
  .card {
    display: grid;
    align-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    box-shadow: var(--shadow-sm);
  }
  .attribute {
    align-content: start;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  .attribute b,
  .attribute small {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-2);
  }
  .attribute small {
    font-size: var(--text-xs);
  }
  b span {
    margin-left: auto;
  }
  .mine {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .passed {
    border-style: dashed;
    background: none;
    box-shadow: none;
    filter: grayscale(1);
  }
</style>
