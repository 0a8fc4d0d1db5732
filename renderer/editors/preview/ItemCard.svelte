<script lang="ts">
  import { capitalised, groundOf, type Codex } from '../../../shared/games/battle';
  import MapPreview from '../../games/battle/fight/MapPreview.svelte';
  import ActionEntry from '../../games/battle/heroes/ActionEntry.svelte';
  import Cost from '../../games/battle/heroes/Cost.svelte';
  import { Portrait } from '../../ui';
  import { lookOf } from '../kinds';
  import type { CardText } from './card-text';

  interface Props {
    codex: Codex;
    kind: string;
    title: { name: string; description: string; icon: string | null };
    text: CardText;
  }

  let { codex, kind, title, text }: Props = $props();
  const look = $derived(lookOf(kind));
  const ground = $derived(text.board && groundOf(text.board.map));
</script>

<article aria-label="Preview">
  <header>
    {#if !text.board}<Portrait icon={title.icon ?? look.icon} side={look.side} size="5rem" />{/if}
    <h2 dir="auto">{title.name}</h2>
    <p class="eyebrow">{text.tag ?? look.one}</p>
    {#if text.cost}<Cost wheel={text.cost.wheel_cost} beads={text.cost.beads} />{/if}
  </header>
  {#if text.board && ground}
    {const { map, heroes, monsters } = $derived(text.board)}
    <div class="board">
      <MapPreview
        {codex}
        {ground}
        theme={map.theme}
        background={map.background}
        {heroes}
        {monsters}
      />
    </div>
  {/if}
  {#if title.description}<p class="flavour" dir="auto">{title.description}</p>{/if}
  {#if text.numbers}
    <dl>
      {#each text.numbers as [name, value] (name)}
        <div>
          <dt>{name}</dt>
          <dd class="numeric">{value}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if text.sentences?.length}<p>{text.sentences.join(' ')}</p>{/if}
  {#each text.entries ?? [] as [name, lines], index (index)}
    <p class="entry"><strong>{capitalised(name)}.</strong> {lines.join(' ')}</p>
  {/each}
  {#each text.actions ?? [] as action, index (index)}
    <div class="entry"><ActionEntry {codex} {action} /></div>
  {/each}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: var(--space-4);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background:
      radial-gradient(ellipse 90% 9rem at 50% 0, var(--accent-soft), transparent),
      var(--surface-raised);
    box-shadow: var(--shadow-sm);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    user-select: text;
  }

  header {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    text-align: center;
  }

  h2 {
    margin-top: var(--space-1);
    font-size: 1.3rem;
  }

  .flavour {
    color: var(--text-muted);
    font-style: italic;
    text-align: center;
  }

  .board {
    position: relative;
    aspect-ratio: 4 / 3;
  }

  dl {
    display: flex;
    border-block: 1px solid var(--line);
  }

  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: 0.35rem 0;
    text-align: center;
  }

  dt {
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-lg);
    font-weight: 700;
    line-height: 1.2;
  }

  .entry {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  p.entry {
    color: var(--text-muted);
  }

  strong {
    color: var(--text);
  }
</style>
