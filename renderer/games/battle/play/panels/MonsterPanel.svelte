<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import {
    creatureById,
    type BattleView,
    type ContentIndex,
    type Monster,
    type Threat,
  } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { IconButton, Panel, Tooltip } from '#renderer/ui';
  import type { Callout } from '../playback/animation';
  import CreaturePortrait from './CreaturePortrait.svelte';
  import { stateName } from '../../board/appearance';
  import Traits from './Traits.svelte';
  import HealthBar from './HealthBar.svelte';
  import MonsterBag from './MonsterBag.svelte';
  import StateDiagram from './StateDiagram.svelte';
  import Stats from './Stats.svelte';
  import Threats from './Threats.svelte';

  interface Props {
    lookup: ContentIndex;
    view: BattleView;
    monster: Monster;
    threats: readonly Threat[];
    /** The position that a previewed action would lead to. */
    after?: BattleView;
    callout: Callout | null;
    pointedMove: string | null;
    onpick: (id: string) => void;
  }

  let {
    lookup,
    view,
    monster,
    threats,
    after,
    callout,
    pointedMove = $bindable(),
    onpick,
  }: Props = $props();
  let diagramOpen = $state(false);

  const { phases, definition } = $derived(lookup.monsters.get(monster.definition));
  const standing = $derived(
    view.creatures.filter(({ kind, defeated }) => kind === 'monster' && !defeated),
  );
  const marks = $derived(
    phases
      .map(({ threshold, name }, index) => ({
        threshold,
        name,
        phase: index + 1,
        reached: index < monster.phase,
      }))
      .slice(1),
  );
  const rank = $derived(
    phases.length > 1
      ? `Phase ${monster.phase} of ${phases.length}: ${phases[monster.phase - 1]?.name}`
      : capitalised(monster.ally ? 'ally' : (definition.minion ?? 'boss')),
  );
  const current = $derived(monster.defeated ? 'Defeated' : stateName(lookup, monster));
</script>

<Panel aria-label="Monster" padding="var(--space-2)" scroll style="flex: 0 1 auto">
  <div class="sheet vstack-fit">
    {#if standing.length > 1}
      <div class="pack" role="group" aria-label="Monsters">
        {#each standing as other (other.id)}
          <Tooltip text="{other.name}, {other.hp} of {other.maxHp} HP">
            <button
              class="ring-toggle"
              aria-label={other.name}
              aria-pressed={other.id === monster.id}
              onclick={() => onpick(other.id)}
            >
              <CreaturePortrait {view} creature={other} size="1.6rem" />
            </button>
          </Tooltip>
        {/each}
      </div>
    {/if}
    <div class="row">
      <CreaturePortrait {view} creature={monster} size="2.9rem" />
      <div class="title">
        <h2 class="truncate" dir="auto" title={monster.name}>{monster.name}</h2>
        <p class="muted truncate">{rank}</p>
      </div>
      <IconButton
        icon={Workflow}
        size="sm"
        label="State diagram"
        onclick={() => (diagramOpen = true)}
      />
    </div>
    {#if definition.question}
      <p class="question muted text-xs break-anywhere" dir="auto">{definition.question}</p>
    {/if}
    <div class="row">
      <HealthBar
        creature={monster}
        previewHp={creatureById(after ?? view, monster.id).hp}
        {marks}
      />
      <p class="hp muted numeric">
        <strong>{monster.hp}</strong>/{monster.maxHp}<span class="visually-hidden"> HP</span>
      </p>
    </div>
    <Stats {lookup} {view} creature={monster} />
    <Traits {lookup} {view} creature={monster} />
    <MonsterBag {monster} drawn={callout?.creature === monster.id ? callout.bead : undefined} />
    <p class="row between">
      <span class="eyebrow">{threats.length > 0 ? 'Next move' : ''}</span>
      <span class="now muted hstack text-xs">
        Now {#key current}<strong class="truncate" data-testid="state">{current}</strong>{/key}
      </span>
    </p>
    <Threats {view} {monster} {threats} bind:pointed={pointedMove} />
  </div>
</Panel>

{#if diagramOpen}<StateDiagram {lookup} {monster} onclose={() => (diagramOpen = false)} />{/if}

<style>
  .sheet {
    gap: 0.35rem;
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .between {
    justify-content: space-between;
    white-space: nowrap;
  }
  .title {
    flex: 1;
    min-width: 0;
    font-size: var(--text-xs);
  }
  h2 {
    font-size: 1.1rem;
  }
  .question {
    font-style: italic;
    line-height: 1.2;
  }
  .hp {
    line-height: 1;
    strong {
      color: var(--text);
      font-size: var(--text-lg);
    }
  }
  .pack {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }
  .now {
    gap: 0.35rem;
    min-width: 0;
    strong {
      padding: 0 0.5rem;
      border-radius: var(--radius-round);
      background: #8f2f1c;
      color: #fff3e6;
      animation: change calc(0.7s * var(--tempo)) var(--ease);
    }
  }
  @keyframes change {
    from {
      background: #ff9d4d;
      box-shadow: 0 0 1rem #ff9d4d;
      scale: 1.3;
    }
  }
</style>
