<script lang="ts">
  import { DIFFICULTY_NAMES, type Difficulty } from '#shared/games/battle/difficulty-names';

  /** A level of difficulty, in bronze, silver or gold. */
  let { level, prefix = '' }: { level: Difficulty; prefix?: string } = $props();
</script>

<span class={level}><span class="visually-hidden">{prefix}</span> {DIFFICULTY_NAMES[level]}</span>

<style>
  .story,
  .standard,
  .heroic {
    position: relative;
    flex: none;
    padding: 0 0.45rem;
    border-radius: var(--radius-round);
    box-shadow: var(--shadow-sm);
    color: #20150a;
    font: 700 0.68rem / 1.1rem var(--font-text);
    white-space: nowrap;
  }

  .story {
    background: #dba47a;
  }

  .standard {
    background: #d3d9e2;
  }

  .heroic {
    background: #ffd05a;
  }
</style>
