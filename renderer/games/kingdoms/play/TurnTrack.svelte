<script lang="ts">
  import { PHASE_NAMES, playerAt } from '#shared/games/kingdoms';
  import type { Battle, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { Portrait, Tooltip } from '#renderer/ui';
  import { crestOf } from '../cards/looks';

  /**
   * A marker for each turn. A finished turn shows its winner's crest; a click replays the battle.
   */
  interface Props {
    rules: ContentIndex;
    view: KingdomsState;
    battles: readonly Battle[];
    /** The battle being shown, which may be from an earlier turn. */
    showing: Battle | null;
    onwatch: (battle: Battle) => void;
  }

  let { rules, view, battles, showing, onwatch }: Props = $props();
  const turn = $derived(showing?.turn ?? view.turn);
  const phase = $derived(showing ? 'battle' : view.phase);
</script>

<div class="track">
  <ol aria-label="Turns">
    {#each { length: rules.ruleset.turns }, at (at)}
      {const battle = $derived(battles[at])}
      <li class={{ now: at + 1 === turn && phase !== 'over' }}>
        {#if battle}
          {const crest = $derived(battle.winner === null ? null : crestOf(view, battle.winner))}
          {const who = $derived(battle.winner ? playerAt(view, battle.winner).name : 'Nobody')}
          {const text = $derived(`${who} won turn ${battle.turn}. Watch that battle again`)}
          <Tooltip {text} placement="bottom">
            <button aria-label={text} onclick={() => onwatch(battle)}>
              <Portrait
                icon={crest?.icon ?? 'scales'}
                colour={crest?.colour}
                side="neutral"
                size="2rem"
              />
            </button>
          </Tooltip>
        {:else}
          <span class="numeric">{at + 1}</span>
        {/if}
      </li>
    {/each}
  </ol>
  <p role="status">
    {#if phase !== 'over'}<span class="muted">Turn {turn}</span>{/if}
    {PHASE_NAMES[phase]}
  </p>
</div>

<style>
  .track,
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
  }
  li > span,
  button {
    display: grid;
    place-content: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
  }
  li > span {
    border: 1px solid var(--line-strong);
    background: var(--surface-sunken);
    color: var(--text-muted);
    font-weight: 650;
  }
  .now > span {
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    color: var(--on-brass);
  }
  p {
    min-width: 10rem;
    padding-left: var(--space-2);
    font: 700 var(--text-md) var(--font-display);
  }
  p span {
    margin-right: var(--space-1);
  }
</style>
