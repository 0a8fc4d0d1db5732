<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { checkSetup, kingdomsModule, PLAYERS, indexContent, TITLE } from '#shared/games/kingdoms';
  import type { KingdomsContent } from '#shared/games/kingdoms';
  import { listed } from '#shared/kernel';
  import { Button, openRules, Panel } from '#renderer/ui';
  import { startMatch } from '#renderer/match/starting';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import Mat from '../cards/Mat.svelte';
  import { setHelpVariant } from '../help/variant.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import { choices, choose, setupOf } from './choices';

  let { content }: { content: KingdomsContent } = $props();
  const { chairs } = $derived(choices.value);
  const setup = $derived(setupOf(content));
  const rules = $derived(indexContent(content, setup));
  const people = $derived(chairs.filter(({ bot }) => !bot).length);
  const showcase = $derived([
    ...[...rules.cards.values()].filter(({ kind }) => kind !== 'artifact').map(({ id }) => id),
    ...(rules.ruleset.stack.at(-1)?.from.slice(-1) ?? []),
  ]);
  const LONGEST_TITLE = 80;

  setHelpVariant(() => rules.variant);

  function deal(): void {
    const names = listed(setup.players.map((player) => player.name));
    const name = names.length > LONGEST_TITLE ? TITLE : names;
    void startMatch('start the game', { game: kingdomsModule.id, name, setup });
  }
</script>

<div class="start vstack gap-3">
  <Mat rows="auto 1fr">
    <div class="showcase">
      <Fan label="Cards of this game" items={showcase} keyOf={String}>
        {#snippet children(id)}<Stack {rules} {id} />{/snippet}
      </Fan>
    </div>
    <ul class="players vstack gap-3" aria-label="Players">
      {#each chairs as player, at (at)}
        <PlayerCard
          {at}
          {player}
          onchange={(changed) => choose({ chairs: chairs.with(at, changed) })}
          onremove={chairs.length > PLAYERS.least
            ? () => choose({ chairs: chairs.toSpliced(at, 1) })
            : undefined}
        />
      {/each}
      {#if chairs.length < PLAYERS.most}
        <li class="vacant">
          <button onclick={() => choose({ chairs: [...chairs, { name: '', bot: 'tactical' }] })}>
            <Plus />Add a player
          </button>
        </li>
      {/if}
    </ul>
  </Mat>
  <Panel title="The war ahead" padding="var(--space-4)">
    <div class="options">
      <p>
        {rules.ruleset.turns} turns, each with one battle and one artifact to win. Upgrade your Hordes,
        trade for what you lack, and decide in secret how many to risk.
      </p>
      <Button onclick={() => openRules()}>How to play</Button>
      {#if content.rulesets.length > 1}
        <label class="vstack gap-1">
          <span class="eyebrow">Ruleset</span>
          <select
            bind:value={
              () => rules.ruleset.id, (ruleset) => choose({ ruleset, formula: undefined })
            }
          >
            {#each content.rulesets as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      <label class="vstack gap-1">
        <span class="eyebrow">Casualties</span>
        <select bind:value={() => rules.formula.id, (formula) => choose({ formula })}>
          {#each content.formulas as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <p class="muted text-sm">{rules.formula.description}</p>
      <p class="muted last text-sm">
        {#if people > 1}
          Pass this device round, or deal and then share the table so that each plays on their own.
        {:else if people === 0}
          The bots play by themselves, and you can watch the replay.
        {:else}
          The game is saved as you play.
        {/if}
      </p>
      <Button
        variant="primary"
        size="lg"
        disabledReason={checkSetup(content, setup)?.reason}
        onclick={deal}
      >
        Deal the cards
      </Button>
    </div>
  </Panel>
</div>

<style>
  .start {
    grid-template-columns: minmax(0, 1fr) 19rem;
    height: 100%;
    overflow: auto;
  }
  .showcase {
    --card: 9rem;
    padding: var(--space-4) var(--space-3) 0;
  }
  .players {
    grid-auto-columns: minmax(0, 14rem);
    grid-auto-flow: column;
    justify-content: center;
    align-self: center;
    min-height: 21.5rem;
  }
  .vacant button {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    width: 100%;
    height: 100%;
    border: 1px dashed var(--brass-dark);
    border-radius: var(--radius-lg);
    background: var(--well);
    font-weight: 600;
  }
  .vacant button:hover {
    border-color: var(--accent);
    color: var(--accent);
  }
  .options {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100%;
  }
  label {
    margin-top: var(--space-3);
  }

  .last {
    margin-top: auto;
  }
  @media (width < 900px) {
    .start {
      grid-template: auto auto / minmax(0, 1fr);
    }
    .showcase {
      --card: 5rem;
    }
    .players {
      grid-auto-flow: row;
      grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    }
  }
</style>
