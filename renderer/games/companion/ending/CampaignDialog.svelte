<script lang="ts">
  import {
    carriedSetup,
    chapterOf,
    EVENT_DECKS,
    LARGEST_TALLY,
    LEDGER_FIELDS,
    stockOf,
  } from '#shared/games/companion';
  import { Button, Dialog, Switch } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import { openTable } from '../open-table';
  import Stepper from '../parts/Stepper.svelte';
  import Chronicle from './Chronicle.svelte';

  const NAMES = { gold: 'Gold', xp: 'XP', checks: 'Checks' };
  const desk = getDesk();
  /** The rules add these on leaving the summary, until when they can still be corrected. */
  const earnings = $derived(desk.view.stage === 'summary' ? chapterOf(desk.table).earnings : []);

  function earnedBy(character: string): Record<keyof typeof NAMES, number> {
    const earned = earnings.find(({ seat }) => seat === character);
    const { gold = 0, xp = 0, bonusXp = 0, checks = 0 } = earned ?? {};
    return { gold, xp: xp + bonusXp, checks };
  }
</script>

<Dialog title="Campaign" width="40rem" onclose={desk.close}>
  <div class="stack">
    {#if earnings.length > 0}
      <p class="muted small">These totals include what was earned in this scenario.</p>
    {/if}
    {#each desk.view.characters as character (character.seat)}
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
              desk.send({ type: 'adjust-ledger', character: character.seat, field, by })}
          />
        {/each}
      </div>
    {/each}
    <h3 class="eyebrow">The party</h3>
    <Stepper
      label="Reputation"
      value={desk.view.reputation}
      min={-LARGEST_TALLY}
      max={LARGEST_TALLY}
      onstep={(by) => desk.send({ type: 'adjust-table', field: 'reputation', by })}
    />
    {#each EVENT_DECKS as deck (deck)}
      {const stock = $derived(stockOf(desk.view, deck))}
      <details>
        <summary>Cards in the {deck} deck: {stock.length}</summary>
        <div class="tiles">
          {#each desk.lookup.events.all.filter((event) => event.deck === deck) as { id, name } (id)}
            <Switch
              label={name}
              checked={stock.includes(id)}
              onchange={(stocked) => desk.send({ type: 'stock-event', event: id, stocked })}
            />
          {/each}
        </div>
      </details>
    {/each}
    <h3 class="eyebrow">Scenarios played</h3>
    <Chronicle />
    {#if !desk.session.isGuest}
      <Button
        tooltip="Continues as a new saved campaign, with what the workshop has now"
        disabledReason={desk.view.stage === 'scenario' ? null : 'Finish this scenario first.'}
        onclick={() =>
          openTable(desk.session.summary.name, carriedSetup(desk.table), desk.session.id)}
      >
        Go on with today’s content
      </Button>
    {/if}
    {#if !desk.why({ type: 'close' })}
      <Button {...desk.closing({ type: 'close' })}>Close the campaign</Button>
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
