<script lang="ts">
  import { areAllies, type BattleView, type Monster, type Threat } from '#shared/games/battle';
  import { Icon } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import { outcomesOf } from '../input/annotations';
  import CreaturePortrait from './CreaturePortrait.svelte';
  import { summariseMove } from '../../content/move-summary';

  interface Props {
    view: BattleView;
    monster: Monster;
    threats: readonly Threat[];
    pointed: string | null;
  }

  let { view, monster, threats, pointed = $bindable() }: Props = $props();
  const MOST_BLOWS = 4;
</script>

<ul class="vstack-fit" aria-label="Next move" data-part="odds">
  {#each threats as threat (threat.move.id)}
    {const { move, beads, chance, woundUp, attack } = $derived(threat)}
    {const outcomes = $derived(
      outcomesOf(view, threat).filter(({ creature }) => !areAllies(creature, monster)),
    )}
    <li>
      <button
        class={{ woundUp, pointed: pointed === move.id }}
        style:--chance="{chance * 100}%"
        onpointerenter={() => (pointed = move.id)}
        onpointerleave={(event) => event.pointerType !== 'touch' && (pointed = null)}
        onfocus={() => (pointed = move.id)}
        onblur={() => queueMicrotask(() => pointed === move.id && (pointed = null))}
      >
        <span class="odds">
          <strong class="numeric">{Math.round(chance * 100)}%</strong>
          <span class="beads">
            {#if woundUp}<Icon name="hazard-sign" size="0.95rem" />{/if}
            {#each beads as colour (colour)}<Bead {colour} size="0.9rem" />{/each}
          </span>
        </span>
        <span class="move">
          <strong class="truncate">{move.name}</strong>
          <span class="gist muted truncate text-xs">
            {woundUp
              ? 'Wound up: leave the stripes'
              : summariseMove(move, attack && { ...attack, formulas: undefined })}
          </span>
        </span>
        {#each outcomes.slice(0, MOST_BLOWS) as { creature, tone, text, icon } (creature.id)}
          <span class="blow {tone}" role="img" aria-label="{creature.name}: {text}">
            <CreaturePortrait {view} {creature} size="1.15rem" />
            {#if icon}<Icon name={icon} size="0.85rem" />{:else}{text}{/if}
          </span>
        {/each}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.18rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    width: 100%;
    padding: 0.14rem 0.35rem 0.14rem 0.1rem;
    border: 1px solid transparent;
    border-radius: var(--radius-sm);
    background:
      linear-gradient(
        90deg,
        color-mix(in srgb, var(--monster) 20%, transparent) var(--chance),
        transparent 0
      ),
      var(--surface-sunken);
    font-size: var(--text-sm);
    line-height: 1.2;
    cursor: help;
  }
  .pointed,
  .woundUp {
    border-color: var(--danger);
  }
  .woundUp :is(.odds, .gist) {
    color: var(--danger);
  }
  .odds {
    display: grid;
    flex: none;
    width: 2.9rem;
    justify-items: center;
  }
  .beads {
    display: flex;
    > :global(* + *) {
      margin-left: -0.2rem;
    }
  }
  .move {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .blow {
    display: grid;
    justify-items: center;
    color: var(--hit);
    font-size: var(--text-xs);
    font-weight: 800;
    line-height: 0.85rem;
  }
  .dodged {
    color: var(--dodge);
  }
  .guarded {
    color: var(--guard);
  }
</style>
