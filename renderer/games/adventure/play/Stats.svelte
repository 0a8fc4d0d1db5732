<script lang="ts">
  import type { AdventureView, HeroView } from '#shared/games/adventure';
  import { signed } from '#shared/kernel';
  import { Tooltip } from '#renderer/ui';
  import Meter from '../stage/Meter.svelte';

  /** One hero's stats and the party's level. `hp` is the animated value. */
  interface Props {
    view: AdventureView;
    hero: HeroView;
    hp: number;
    onclick: () => void;
  }

  let { view, hero, hp, onclick }: Props = $props();
</script>

<Tooltip text="Hero sheets (H)">
  <button class="numeric muted" {onclick}>
    <span class="visually-hidden">Stats of</span>
    <b class="truncate">{hero.name}</b>
    <span>HP <i>{hp}/{hero.maxHp}</i></span>
    <span>AC <i>{hero.ac}</i></span>
    <span>To hit <i>{signed(hero.toHit)}</i></span>
    <span>Lv {view.level} <i>{view.xp} XP</i></span>
    <Meter value={view.xp} of={view.nextLevelXp ?? view.xp} colour="#9fd0ff" />
  </button>
</Tooltip>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    padding: 0 0.65em;
    overflow: hidden;

    outline-offset: -0.4em;
    font-size: 0.78em;
    line-height: 1.45;
    white-space: nowrap;
  }

  button:hover {
    background: var(--accent-soft);
  }

  b {
    color: var(--text);
    font: 700 1.2em / 1.3 var(--font-display);
  }

  span {
    display: flex;
    justify-content: space-between;
  }

  i {
    color: var(--text);
    font-style: normal;
    font-weight: 600;
  }
</style>
