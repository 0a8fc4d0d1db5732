<script lang="ts">
  import {
    describeReward,
    scenarioRecordOf,
    figureOf,
    levelValues,
    openSections,
    rewardsOf,
    scenarioOf,
    sectionsOnOffer,
  } from '#shared/games/companion';
  import { capitalised, counted } from '#shared/kernel';
  import { Button, Switch } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Standee from '../parts/Standee.svelte';
  import Ending from './Ending.svelte';

  const device = getDevice();
  const { result, rounds, level, earnings } = $derived(scenarioRecordOf(device.position));
  const { conclusion } = $derived(scenarioOf(device.position));
  const { goldPerCoin } = $derived(levelValues(device.position));
  const won = $derived(result === 'victory');
  const endings = $derived(sectionsOnOffer(device.position));
  const ending = $derived(openSections(device.position).find((section) => section.ending));
  const gains = $derived(
    rewardsOf(device.position).flatMap(({ gold, xp, ...rest }) =>
      describeReward(device.lookup, rest),
    ),
  );
</script>

<Ending
  icon={won ? 'laurel-crown' : 'broken-skull'}
  isWon={won}
  title={capitalised(result)}
  figures="Level {level} · {counted(rounds, 'round')}"
>
  {#if won && conclusion}<p class="prose">{conclusion}</p>{/if}
  {#if ending}<p class="prose"><strong>{ending.name}.</strong> {ending.text}</p>{/if}
</Ending>
{#if endings.length > 0}
  <section class="plate lit stack" aria-label="Endings">
    <h3>How does it end?</h3>
    {#each endings as { id, name } (id)}
      <button class="key" onclick={() => device.send({ type: 'open-section', section: id })}>
        {name}
      </button>
    {/each}
  </section>
{/if}
{#if gains.length > 0}
  <section class="plate" aria-label="Rewards">
    <h3 class="eyebrow">Rewards</h3>
    <ul>
      {#each gains as gain, index (index)}<li>{gain}</li>{/each}
    </ul>
  </section>
{/if}
<div class="tiles">
  {#each earnings as { seat, name, coins, gold, xp, bonusXp, goal, exhausted } (seat)}
    {const figure = $derived(figureOf(device.view, seat))}
    {const kept = $derived(device.lookup.goals.find(goal))}
    <section class="plate stack" aria-label={name}>
      <div class="row">
        <Standee {figure} />
        <h3 class="grow truncate"><bdi>{name}</bdi></h3>
        {#if exhausted}<span class="tag">Exhausted</span>{/if}
        <Button
          size="sm"
          variant="ghost"
          onclick={() => (device.dialog = { kind: 'figure', figure: seat })}
        >
          Correct
        </Button>
      </div>
      <p>
        <b>{gold} gold</b>
        <span class="muted text-sm">
          {counted(coins, 'coin')} × {goldPerCoin}{gold > coins * goldPerCoin
            ? ` + ${gold - coins * goldPerCoin} reward`
            : ''}
        </span>
      </p>
      <p>
        <b>{xp + bonusXp} XP</b> <span class="muted text-sm">{xp} earned + {bonusXp} bonus</span>
      </p>
      {#if kept}
        <p>
          <span class="eyebrow">Battle goal</span><br /><strong>{kept.name}.</strong>
          {kept.description}
        </p>
        {#if won}
          <Switch
            label="Achieved"
            hint={counted(kept.checks, 'check')}
            checked={figure.kind === 'character' && figure.achieved}
            onchange={(achieved) => device.send({ type: 'achieve', figure: seat, achieved })}
          />
        {/if}
      {/if}
    </section>
  {/each}
</div>
<footer class="row">
  <Button variant="primary" size="lg" {...device.button({ type: 'next-scenario' })}>
    Next scenario
  </Button>
  <Button {...device.button({ type: 'close' })}>Close the campaign</Button>
</footer>

<style>
  b {
    display: inline-block;
    min-width: 6.5rem;
    color: var(--accent);
    font-size: var(--text-xl);
  }

  footer {
    justify-content: center;
  }
</style>
