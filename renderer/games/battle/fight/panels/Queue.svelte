<script lang="ts">
  import { flip } from 'svelte/animate';
  import {
    segmentOf,
    wheelQueue,
    type BattleView,
    type Codex,
    type Landing,
  } from '../../../../../shared/games/battle';
  import { settings } from '../../../../ui';
  import Face from '../table/Face.svelte';

  let { codex, view, landing }: { codex: Codex; view: BattleView; landing: Landing | null } =
    $props();

  /** Beyond these, a portrait has to do. */
  const NAMED = 5;

  const entries = $derived.by(() => {
    const queue = wheelQueue(view).map((creature) => ({
      key: `at ${creature.id}`,
      creature,
      clock: creature.clock,
      ghost: false,
    }));
    const actor = queue.find(({ creature }) => creature.id === view.turn?.actor);
    if (!landing || !actor) return queue;
    const last = queue.findLastIndex(
      ({ creature }) => creature === actor.creature || landing.before.includes(creature.id),
    );
    return queue.toSpliced(last + 1, 0, {
      ...actor,
      key: 'landing',
      clock: landing.clock,
      ghost: true,
    });
  });
  const duration = $derived(
    settings.reducedMotion || settings.animationSpeed === 0 ? 0 : 260 / settings.animationSpeed,
  );
</script>

<ol aria-label="Turn order">
  {#each entries as { key, creature, clock, ghost }, place (key)}
    {const acting = $derived(!ghost && !view.ending && creature.id === view.turn?.actor)}
    <li
      class={[creature.kind, { ghost, acting }]}
      aria-current={acting}
      animate:flip={{ duration }}
    >
      <Face {view} {creature} size="1.75rem" />
      <span class={place < NAMED ? 'truncate' : 'visually-hidden'}>
        {ghost ? 'again' : creature.name}
      </span>
      <span class="segment numeric">
        <span class="visually-hidden">on segment</span>
        {segmentOf(codex, clock)}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    justify-content: safe center;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
    overflow: hidden;
    mask: linear-gradient(to left, transparent, #000 var(--space-3));
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-width: 4rem;
    max-width: 15rem;
    padding: 0.12rem 0.3rem 0.12rem 0.12rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-round);
    background: var(--surface);
    box-shadow: var(--shadow-sm);
    font-size: var(--text-sm);
    font-weight: 560;
  }
  .monster {
    border-color: color-mix(in srgb, var(--monster) 60%, transparent);
  }
  .acting {
    flex-shrink: 0;
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    color: var(--on-brass);
    font-weight: 700;
  }
  .ghost {
    flex-shrink: 0;
    border: 1px dashed var(--move);
    background: none;
    box-shadow: none;
    color: var(--move);
  }
  .segment {
    font-size: var(--text-xs);
    font-weight: 750;
    flex: none;
    width: 1.15rem;
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 16%, transparent);
    line-height: 1.15rem;
    text-align: center;
  }
  /* On a phone a portrait has to do for all but the one who acts. */
  @media (width < 600px), (height < 480px) {
    li:not(.acting, .ghost) {
      flex: none;
      min-width: 0;
      .truncate {
        position: absolute;
        width: 0;
      }
    }
  }
</style>
