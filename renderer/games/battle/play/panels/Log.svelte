<script lang="ts">
  import type { BattleView } from '#shared/games/battle';
  import { Button, Panel } from '#renderer/ui';
  import type { LogLine } from '../playback/log';
  import CreaturePortrait from './CreaturePortrait.svelte';

  let { view, lines }: { view: BattleView; lines: readonly LogLine[] } = $props();

  const PAGE = 150;
  let kept = $state(PAGE);
</script>

<Panel title="Log" padding="var(--space-2)" style="flex: 1 0 7rem">
  <!-- A reversed column keeps to its end as lines are added, unless the reader has scrolled up. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="log" aria-label="Combat log" tabindex="0">
    <ol>
      {#if lines.length > kept}
        <li>
          <Button size="sm" variant="ghost" onclick={() => (kept += PAGE)}>
            Show earlier lines
          </Button>
        </li>
      {/if}
      {#each lines.slice(-kept) as { index, text, tone, creature: id, opensTurn } (index)}
        {const creature = $derived(
          opensTurn ? view.creatures.find((other) => other.id === id) : undefined,
        )}
        <li class={{ opensTurn }} data-tone={tone}>
          {#if creature}<span class="who">
              <CreaturePortrait {view} {creature} size="1.15rem" />
            </span>{/if}
          {text}
        </li>
      {/each}
    </ol>
  </div>
</Panel>

<style>
  .scroll {
    position: absolute;
    inset: var(--space-1) var(--space-1) var(--space-2) var(--space-2);
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
    mask: linear-gradient(transparent, #000 0.5rem);
    outline-offset: -2px;
    user-select: text;
  }
  ol {
    margin-bottom: auto;
    padding-top: 0.3rem;
  }
  li {
    position: relative;
    padding: 0.06rem 0.2rem 0.06rem 1.5rem;
    font-size: 0.8rem;
    line-height: 1.32;
    overflow-wrap: anywhere;
  }
  .opensTurn {
    margin-top: 0.25rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  [data-tone='quiet'] {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
  .who {
    position: absolute;
    left: 0;
  }
</style>
