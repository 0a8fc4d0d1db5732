<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { MediaQuery } from 'svelte/reactivity';
  import { specialisationOf } from '#shared/games/battle';
  import { canTrain, healthOf, pressOnBonus } from '#shared/games/battle/campaign';
  import { Button, Choice, Icon, Panel, Portrait } from '#renderer/ui';
  import { heroColour } from '../board/appearance';
  import Experience from './Experience.svelte';
  import type { CampaignSession } from './session.svelte';

  interface Props {
    session: CampaignSession;
    /** The places in the party of those who are listed. */
    heroes: number[];
    /** Index of the hero selected for the shop and training. */
    hero: number;
    /** Absent while the briefing is open. */
    onbrief?: () => void;
  }

  let { session, heroes, hero = $bindable(), onbrief }: Props = $props();
  const { lookup, state: camp } = $derived(session);
  const whyNotRest = $derived(session.whyNot({ type: 'rest' }));
  const bonus = $derived(pressOnBonus(lookup, camp));
  const narrow = new MediaQuery('(width < 900px)');
</script>

<div class="rail vstack gap-3">
  <Panel
    title={narrow.current ? undefined : 'Party'}
    aria-label="Party"
    padding={narrow.current ? 'var(--space-2)' : undefined}
    scroll
  >
    <div class="members vstack-fit gap-1" role="radiogroup" aria-label="Hero">
      {#if !narrow.current}<Experience {lookup} xp={camp.xp} />{/if}
      {#each heroes as place (place)}
        {const member = $derived(camp.party[place]!)}
        {const { build, conditions } = $derived(member)}
        {const { hp, maxHp } = $derived(healthOf(lookup, member))}
        <Choice
          group="hero"
          look="row"
          label={build.name}
          checked={place === hero}
          onchoose={() => (hero = place)}
        >
          <span class="hstack gap-2">
            <Portrait icon={build.portrait} size="3.1rem" colour={heroColour(place)} />
            <span class="words">
              <b class="truncate" dir="auto">{build.name}</b>
              <small class="muted truncate">
                {[
                  (specialisationOf(lookup, build) ?? lookup.classes.get(build.class)).name,
                  ...conditions.map((id) => lookup.conditions.get(id).name),
                ].join(' · ')}
              </small>
              <span class="numeric text-xs hstack gap-2">
                <span class="pips" aria-hidden="true">
                  {#each { length: maxHp }, pip (pip)}<i class={{ full: pip < hp }}></i>{/each}
                </span>
                {hp}/{maxHp} HP
              </span>
            </span>
            {#if canTrain(lookup, build)}<span class="due">
                <Icon name="upgrade" label="Can train" />
              </span>{/if}
          </span>
        </Choice>
      {/each}
    </div>
  </Panel>
  {#if !session.leads}
    <p class="muted text-xs">The gold is shared. The host rests the party and begins the battle.</p>
  {:else}
    <Panel aria-label="Rest">
      <div class="fire hstack gap-2">
        <Button disabledReason={whyNotRest} onclick={() => session.send({ type: 'rest' })}>
          <Icon name="campfire" />Rest
        </Button>
        <small class="muted" aria-live="polite">
          {whyNotRest ??
            `Free: mends all wounds and conditions.${bonus > 0 ? ` Or press on, and win ${bonus} more gold.` : ''}`}
        </small>
      </div>
    </Panel>
    {#if camp.stage === 'battle' || !onbrief}
      <Button variant="primary" size="lg" onclick={() => session.embark()}>
        <Swords />{camp.stage === 'battle' ? 'Return to battle' : 'Begin battle'}
      </Button>
    {:else}
      <Button variant="primary" size="lg" onclick={onbrief}>Next battle</Button>
    {/if}
  {/if}
</div>

<style>
  .rail {
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }
  .members {
    --choice-padding: 0.4rem;
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
  b {
    font-family: var(--font-display);
  }

  .pips {
    display: flex;
    flex: 1;
    gap: 0.13rem;
    max-width: 6.5rem;
  }
  i {
    flex: 1;
    height: 0.5rem;
    border-radius: 0.13rem;
    background: var(--line);
    transition: background-color var(--gentle);
  }
  .full {
    background: var(--health);
  }
  .due {
    color: var(--success);
  }
  .fire {
    gap: var(--space-3);
    min-height: 3rem;
  }
  .fire small {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  p {
    text-align: center;
  }
  @media (width < 900px) {
    .rail {
      grid-template-rows: none;
      gap: var(--space-1);
    }
  }
</style>
