<script lang="ts">
  import { forceOf, nameBoost, playerAt } from '#shared/games/kingdoms';
  import type {
    ArmyReport,
    Battle,
    Clash,
    ContentIndex,
    KingdomsState,
  } from '#shared/games/kingdoms';
  import { signed } from '#shared/kernel';
  import { Icon, Portrait } from '#renderer/ui';
  import { crestOf } from '../cards/looks';
  import type { StageName } from './stages';

  /** An army's strength calculation. Hidden rows keep their space, so that the layout is stable. */
  interface Props {
    rules: ContentIndex;
    view: KingdomsState;
    battle: Battle;
    army: ArmyReport;
    /** Its clashes, its own side first. */
    sides: Clash['sides'][];
    reached: (stage: StageName) => boolean;
  }

  let { rules, view, battle, army, sides, reached }: Props = $props();

  function resultAgainst(enemy: string): string {
    const clash = battle.clashes.find((one) =>
      one.sides.every(({ seat }) => seat === enemy || seat === army.seat),
    );
    if (clash?.winner === army.seat) return 'Won';
    return clash?.winner === enemy ? 'Lost' : 'Level';
  }
</script>

<p class={['totals numeric', { hidden: !reached('Strength') }]}>
  <span><Icon name="broadsword" /><b>{forceOf(rules, army.cards).printed}</b>Attack</span>
  <span><Icon name="shield" /><b>{army.defense}</b>Defense</span>
</p>
<ul class={{ hidden: !reached('Bonuses') }} aria-label="Clashes">
  {#each sides as [own, enemy] (enemy.seat)}
    {const { icon, colour } = $derived(crestOf(view, enemy.seat))}
    {const result = $derived(resultAgainst(enemy.seat))}
    <li class="text-xs">
      <span class="muted">vs</span>
      <Portrait
        {icon}
        {colour}
        side="neutral"
        size="1.7rem"
        label={playerAt(view, enemy.seat).name}
      />
      <span class="boosts">
        {#each own.boosts as boost, at (at)}
          <span>{nameBoost(rules, boost)}&nbsp;{signed(boost.amount)}</span>
        {:else}
          <span class="muted">No bonus</span>
        {/each}
      </span>
      <span class="score numeric">
        <b>{own.strength}</b><span class="muted">to {enemy.strength}</span>
      </span>
      <span class={['result', result, { hidden: !reached('Winner') }]}>{result}</span>
    </li>
  {/each}
</ul>

<style>
  .totals {
    display: flex;
    justify-content: center;
    gap: var(--space-4);
    color: var(--text-muted);
    font-size: var(--text-sm);
  }
  .totals span,
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .totals :global(svg) {
    color: var(--accent);
  }
  b {
    color: var(--text);
    font-size: var(--text-xl);
    line-height: 1.1;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    justify-content: center;
    gap: var(--space-1);
  }
  li {
    min-height: 2.4rem;
    padding: 0.1rem var(--space-2);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }
  .boosts {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    min-width: 0;
    color: var(--accent);
    font-weight: 620;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .score {
    display: flex;
    align-items: baseline;
    gap: 0.2rem;
    white-space: nowrap;
  }
  .result {
    min-width: 2.2rem;
    font-weight: 750;
    text-align: end;
  }
  .Won {
    color: var(--success);
  }
  .Lost {
    color: var(--danger);
  }
  .totals,
  ul,
  .result {
    transition:
      opacity var(--gentle),
      translate var(--gentle) var(--ease);
  }
  .hidden {
    visibility: hidden;
    opacity: 0;
    translate: 0 0.5rem;
  }
</style>
