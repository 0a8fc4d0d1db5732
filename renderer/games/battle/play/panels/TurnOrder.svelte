<script lang="ts">
  import { flip } from 'svelte/animate';
  import {
    segmentOf,
    wheelQueue,
    type BattleView,
    type ContentIndex,
    type Landing,
  } from '#shared/games/battle';
  import { settings } from '#renderer/ui';
  import { sideOf } from '../../board/appearance';
  import CreaturePortrait from './CreaturePortrait.svelte';

  let {
    lookup,
    view,
    landing,
  }: { lookup: ContentIndex; view: BattleView; landing: Landing | null } = $props();

  let width = $state(0);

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

  /** Hides names, starting from the last, until the list fits. Names are never cut. */
  function dropNames(list: HTMLElement): void {
    void entries;
    const names = [...list.querySelectorAll<HTMLElement>('li:not(.acting, .ghost) .name')];
    for (const name of list.querySelectorAll('.name')) name.classList.remove('visually-hidden');
    const last = list.lastElementChild;
    if (!(last instanceof HTMLElement)) return;
    const fade = parseFloat(getComputedStyle(list).paddingRight);
    let excess = last.offsetLeft + last.offsetWidth + fade - width;
    const dropped = names.toReversed().filter((name) => {
      const isOver = excess > 0;
      excess -= name.offsetWidth;
      return isOver;
    });
    for (const name of dropped) name.classList.add('visually-hidden');
  }
</script>

<ol aria-label="Turn order" bind:clientWidth={width} {@attach dropNames}>
  {#each entries as { key, creature, clock, ghost } (key)}
    {const acting = $derived(!ghost && !view.ending && creature.id === view.turn?.actor)}
    <li
      class={[sideOf(creature), { ghost, acting }]}
      aria-current={acting}
      animate:flip={{ duration }}
    >
      <CreaturePortrait {view} {creature} size="1.75rem" />
      <span class="name truncate">
        {ghost ? 'again' : creature.name}
      </span>
      <span class="segment numeric text-xs">
        <span class="visually-hidden">on segment</span>
        {segmentOf(lookup, clock)}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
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
    flex: none;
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
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    color: var(--on-brass);
    font-weight: 700;
  }
  .ghost {
    border: 1px dashed var(--move);
    background: none;
    box-shadow: none;
    color: var(--move);
  }
  .segment {
    font-weight: 750;
    flex: none;
    width: 1.15rem;
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 16%, transparent);
    line-height: 1.15rem;
    text-align: center;
  }
</style>
