<script lang="ts">
  import { casualtyCount, forceOf, nameBoost } from '#shared/games/kingdoms';
  import type { ArmyResult, Makeup, Pile, ContentIndex } from '#shared/games/kingdoms';
  import { signed } from '#shared/kernel';
  import { Icon } from '#renderer/ui';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import { cardCopies } from '../cards/looks';

  /** The army being formed, with its totals. Without `onrecall` it is committed. */
  let {
    rules,
    army,
    onrecall,
  }: { rules: ContentIndex; army: Pile; onrecall?: (id: string) => void } = $props();
  const force = $derived(forceOf(rules, army));
  const size = $derived(rules.creaturesIn(army).length);
  const losses = (result: ArmyResult): number => casualtyCount(rules.formula, size, result);

  const ENEMIES: [Makeup, string][] = [
    ['infantry_alone', 'Against infantry alone'],
    ['ranged', 'Against ranged'],
  ];

  function sum(enemy: Makeup): string {
    const boosts = force.boosts[enemy].map(
      (one) => `${nameBoost(rules, one)} ${signed(one.amount)}`,
    );
    return [`Attack ${force.printed}`, ...boosts].join(', ');
  }
</script>

{#snippet total(icon: string, name: string, value: string | number, note: string)}
  <div>
    <dt>{name}</dt>
    <dd class="value numeric hstack gap-1"><Icon name={icon} size="1.3rem" />{value}</dd>
    <dd class="note">{note}</dd>
  </div>
{/snippet}

<section class="vstack-fit gap-2" aria-label="Your army">
  <h3 class="eyebrow">Your army, in secret</h3>
  <div class="field vstack-fit">
    {#if army.length === 0}
      <p class="muted vstack gap-2">
        <Icon name="knight-banner" size="3rem" />
        {onrecall ? 'Choose cards from your hand to send them.' : 'You field no army this turn.'}
      </p>
    {:else}
      <Fan label="Cards in your army" items={cardCopies(rules, army)} keyOf={({ key }) => key}>
        {#snippet children({ id })}
          <Stack
            {rules}
            {id}
            label={onrecall && `Recall ${rules.card(id).name}`}
            onclick={onrecall && (() => onrecall(id))}
          />
        {/snippet}
      </Fan>
    {/if}
  </div>
  <dl class="vstack gap-1" aria-live="polite">
    {#each ENEMIES as [enemy, name] (enemy)}
      {@render total('broadsword', name, force.strength[enemy], sum(enemy))}
    {/each}
    {@render total('shield', 'Defense', force.defense, 'Breaks ties')}
    {const held = $derived(
      losses('held') < losses('beaten') ? `, ${losses('held')} if Defense holds` : '',
    )}
    {@render total(
      'tombstone',
      'Lost if beaten',
      losses('beaten'),
      `${losses('won')} if you win${held}`,
    )}
  </dl>
</section>

<style>
  section {
    flex: 1 1 0;
    min-width: 0;
    max-width: 46rem;
    text-align: center;
  }
  .field {
    --card: clamp(7rem, min(16cqh, 11vw), 11rem);
    align-content: center;
    height: calc(var(--card) * 1.4 + 1.6rem);
    padding: 0 var(--space-3);
    border: 1px dashed var(--brass-dark);
    border-radius: var(--radius-lg);
    background: var(--well);
  }
  p {
    justify-items: center;
  }
  dl {
    grid-template-columns: 5fr 5fr 3fr 5fr;
  }
  dl div {
    min-height: 5.6rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface);
  }
  dt,
  .note {
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  .value {
    justify-content: center;
    font-size: var(--text-xl);
    font-weight: 750;
    line-height: 1.3;
  }
  .value :global(svg) {
    color: var(--accent);
  }
  @media (width < 760px) {
    section {
      flex-basis: 100%;
      order: -1;
    }
    .field {
      --card: 4.6rem;
    }
  }
</style>
