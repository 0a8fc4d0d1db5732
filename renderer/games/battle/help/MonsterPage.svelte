<script lang="ts">
  import {
    describeEffects,
    describeMonster,
    describeMonsterAt,
    DIFFICULTY_NAMES,
    describeMove,
    type ContentIndex,
    type MonsterMachine,
  } from '#shared/games/battle';
  import { BEADS } from '#shared/games/battle/schema';
  import { Portrait, Segmented } from '#renderer/ui';
  import Bead from '../art/Bead.svelte';
  import Piece from '../art/Piece.svelte';
  import Cost from '../cards/Cost.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import PhaseBar from '../cards/PhaseBar.svelte';

  let { lookup, monster }: { lookup: ContentIndex; monster: MonsterMachine } = $props();
  let phaseIndex = $state(0);

  const { size = 1, side, minion } = $derived(monster.definition);
  const phase = $derived(monster.phases[phaseIndex]);
  const stats = $derived(
    lookup.stats
      .filter(({ id }) => id !== 'power' && id !== 'agility')
      .map(({ id, name }) => `${name} ${new Map(Object.entries(phase?.stats ?? {})).get(id) ?? 0}`)
      .join(' · '),
  );
</script>

<article class="vstack gap-4" aria-label={monster.name}>
  <header class="hstack gap-4">
    {#if size > 1 || monster.facing}
      <Piece {monster} size="min(11rem, 30vw)" />
    {:else}
      <Portrait icon={monster.icon} side={side === 'heroes' ? 'hero' : 'monster'} size="6rem" />
    {/if}
    <div>
      <p class="eyebrow">{side === 'heroes' ? 'Ally' : (minion ?? 'Boss')}</p>
      <h2>{monster.name}</h2>
      <p class="muted">{monster.definition.description}</p>
      <p>{describeMonster(lookup, monster).join(' ')}</p>
    </div>
  </header>
  <PhaseBar {monster} hp={monster.hp} />
  {#if monster.phases.length > 1}
    <Segmented
      label="Phase"
      options={monster.phases.map(({ name }, value) => ({ value, label: name }))}
      value={phaseIndex}
      onchange={(index) => (phaseIndex = index)}
    />
  {/if}
  {#if phase}
    {#if phase.description || phase.onEnter.length > 0}
      <p>
        {phase.description}
        {#if phase.onEnter.length > 0}
          <strong>As it begins:</strong> {describeEffects(lookup, phase.onEnter, 'it').join(' ')}
        {/if}
      </p>
    {/if}
    <div>
      <CardGroup title="Moves" note={stats} boxed>
        {#each phase.states.values() as move (move.id)}
          <div>
            <h3>{move.name}<Cost wheel={move.wheelCost} /></h3>
            <p>{describeMove(lookup, move).join(' ')}</p>
            <ul class="text-xs muted">
              <li class="hstack gap-1">Next:</li>
              {#each BEADS.filter((colour) => phase.beads[colour] > 0) as colour (colour)}
                <li class="hstack gap-1">
                  <Bead {colour} size="1rem" />{phase.states.get(move.transitions[colour])?.name}
                </li>
              {/each}
            </ul>
          </div>
        {/each}
      </CardGroup>
    </div>
  {/if}
  {#each ['story', 'heroic'] as const as level (level)}
    {const text = $derived(describeMonsterAt(lookup, monster.id, level).join(' '))}
    {#if text}<p><strong>{DIFFICULTY_NAMES[level]}.</strong> {text}</p>{/if}
  {/each}
</article>

<style>
  p:not(.eyebrow) {
    font-size: var(--text-sm);
  }

  h3 {
    display: flex;
    justify-content: space-between;
    margin-bottom: 0.15rem;
    font-size: 1.03rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-2);
  }
</style>
