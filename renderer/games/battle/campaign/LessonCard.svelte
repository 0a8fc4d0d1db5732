<script lang="ts">
  import type { Lesson } from '../../../../shared/games/battle';
  import { Button } from '../../../ui';

  /** `read` counts the lessons that the player has put aside. */
  let { lessons, read = $bindable() }: { lessons: Lesson[]; read: number } = $props();
  const lesson = $derived(lessons[read]);
</script>

{#if lesson}
  <aside aria-label="Lesson">
    <h2 dir="auto">{lesson.title} <span class="numeric">{read + 1} of {lessons.length}</span></h2>
    <p dir="auto">{lesson.text}</p>
    <div>
      {#if read > 0}<Button size="sm" variant="ghost" onclick={() => read--}>Back</Button>{/if}
      <Button size="sm" variant="primary" onclick={() => read++}>Got it</Button>
    </div>
  </aside>
{/if}

<style>
  aside {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: var(--space-1);
    max-height: 60%;
    padding: var(--space-2) var(--space-3);
    overflow: hidden auto;
    border: 0.12rem solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    color: var(--accent);
    font-size: var(--text-md);
  }
  span {
    flex: none;
    color: var(--text-muted);
    font: 400 var(--text-xs) var(--font-text);
  }
  div {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
