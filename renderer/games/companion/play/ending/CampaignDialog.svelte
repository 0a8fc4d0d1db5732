<script lang="ts">
  import {
    carriedSetup,
    scenarioRecordOf,
    EVENT_DECKS,
    inEditions,
    LARGEST_TALLY,
    LEDGER_FIELDS,
    stockOf,
  } from '#shared/games/companion';
  import { Button, Dialog, Switch } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { startCampaign } from '../start-campaign';
  import Stepper from '../parts/Stepper.svelte';
  import PartyProgress from '../town/PartyProgress.svelte';
  import History from './History.svelte';

  const NAMES = { gold: 'Gold', xp: 'XP', checks: 'Checks' };
  const device = getDevice();
  /** The rules add these only on leaving the summary, so that they can still be corrected. */
  const earnings = $derived(
    device.view.stage === 'summary' ? scenarioRecordOf(device.position).earnings : [],
  );

  function earnedBy(character: string): Record<keyof typeof NAMES, number> {
    const earned = earnings.find(({ seat }) => seat === character);
    const { gold = 0, xp = 0, bonusXp = 0, checks = 0 } = earned ?? {};
    return { gold, xp: xp + bonusXp, checks };
  }
</script>

<Dialog title="Campaign" width="40rem" onclose={device.close}>
  <div class="stack">
    {#if earnings.length > 0}
      <p class="muted text-sm">These totals include what was earned in this scenario.</p>
    {/if}
    {#each device.view.characters as character (character.seat)}
      {const earned = $derived(earnedBy(character.seat))}
      <h3 class="eyebrow"><bdi>{character.name}</bdi>, level {character.level}</h3>
      <div class="tiles" style:--tile="9.4rem">
        {#each LEDGER_FIELDS as field (field)}
          <Stepper
            label={NAMES[field]}
            of={character.name}
            value={character[field] + earned[field]}
            min={earned[field]}
            max={LARGEST_TALLY}
            onstep={(by) =>
              device.send({ type: 'adjust-ledger', character: character.seat, field, by })}
          />
        {/each}
      </div>
    {/each}
    <h3 class="eyebrow">The party</h3>
    <PartyProgress />
    {#each EVENT_DECKS as deck (deck)}
      {const stock = $derived(stockOf(device.view, deck))}
      <details>
        <summary>Cards in the {deck} deck: {stock.length}</summary>
        <div class="tiles">
          {#each inEditions(device.position, 'events').filter((event) => event.deck === deck) as { id, name } (id)}
            <Switch
              label={name}
              checked={stock.includes(id)}
              onchange={(stocked) => device.send({ type: 'stock-event', event: id, stocked })}
            />
          {/each}
        </div>
      </details>
    {/each}
    <h3 class="eyebrow">Scenarios played</h3>
    <History />
    {#if !device.session.isGuest}
      <Button
        tooltip="Continues as a new saved campaign, with what the workshop has now"
        disabledReason={device.view.stage === 'scenario' ? null : 'Finish this scenario first.'}
        onclick={() =>
          startCampaign(
            device.session.summary.name,
            carriedSetup(device.position),
            device.session.id,
          )}
      >
        Go on with today’s content
      </Button>
    {/if}
    {#if !device.why({ type: 'close' })}
      <Button {...device.closing({ type: 'close' })}>Close the campaign</Button>
    {/if}
  </div>
</Dialog>

<style>
  h3:not(:first-child) {
    margin-top: var(--space-3);
  }

  summary {
    padding: var(--space-2) 0;
    cursor: pointer;
  }
</style>
