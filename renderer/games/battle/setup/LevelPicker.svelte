<script lang="ts">
  import {
    describeDifficulty,
    DIFFICULTIES,
    DIFFICULTY_NAMES,
    type ContentIndex,
    type Difficulty,
    type Scenario,
  } from '#shared/games/battle';
  import { Segmented } from '#renderer/ui';

  /** Chooses the difficulty, and says what it changes. */
  interface Props {
    lookup: ContentIndex;
    /** Without one, it speaks of battles in general. */
    scenario?: Scenario;
    level: Difficulty;
    /** Absent for someone who may only look. */
    onchange?: (level: Difficulty) => void;
  }

  let { lookup, scenario, level, onchange }: Props = $props();

  const OPTIONS = DIFFICULTIES.map((value) => ({ value, label: DIFFICULTY_NAMES[value] }));
  const GENERAL: Record<Difficulty, string> = {
    story: 'Gentler battles, to learn the game or to follow the tale.',
    standard: 'The battle as it was designed.',
    heroic: 'Harder battles, whose bosses have new tricks.',
  };
  const text = $derived(
    scenario && level !== 'standard'
      ? describeDifficulty(lookup, scenario, level).join(' ') || 'The same as Standard.'
      : GENERAL[level],
  );
</script>

<div class="level text-sm">
  {#if onchange}
    <Segmented label="Difficulty" options={OPTIONS} value={level} {onchange} />
  {:else}
    <b>{DIFFICULTY_NAMES[level]}</b>
  {/if}
  <p class={['muted', { long: text.length > 170 }]} aria-live="polite">{text}</p>
</div>

<style>
  .level {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-1) var(--space-3);
  }

  p {
    flex: 1 1 14rem;
    align-self: center;
    line-height: 1.3;
  }

  .long {
    flex-basis: 100%;
  }
</style>
