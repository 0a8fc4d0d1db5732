<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised } from '#shared/kernel';
  import { Portrait } from '#renderer/ui';
  import type { CardText } from '../game-workshop';
  import type { KindLook } from '../kinds';

  interface Props {
    look: KindLook;
    title: { name: string; description: string; icon: string | null };
    text: CardText;
    /** Fills a box, in place of the portrait. */
    picture?: Snippet;
    /** Under the name. */
    badge?: Snippet;
    /** At the end. */
    children?: Snippet;
  }

  let { look, title, text, picture, badge, children }: Props = $props();
</script>

<article class="text-sm vstack-fit break-anywhere" aria-label="Preview">
  <header class="vstack gap-1">
    {#if !picture}<Portrait icon={title.icon ?? look.icon} side={look.side} size="5rem" />{/if}
    <h2 dir="auto">{title.name}</h2>
    <p class="eyebrow">{text.tag ?? look.one}</p>
    {@render badge?.()}
  </header>
  {#if picture}<div class="board">{@render picture()}</div>{/if}
  {#if title.description}<p class="flavour muted" dir="auto">{title.description}</p>{/if}
  {#if text.numbers}
    <dl>
      {#each text.numbers as [name, value] (name)}
        <div>
          <dt class="text-xs muted">{name}</dt>
          <dd class="numeric">{value}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if text.sentences?.length}<p>{text.sentences.join(' ')}</p>{/if}
  {#each text.entries ?? [] as [name, lines], index (index)}
    <p class="entry muted"><strong>{capitalised(name)}.</strong> {lines.join(' ')}</p>
  {/each}
  {@render children?.()}
</article>

<style>
  article {
    gap: 0.6rem;
    padding: var(--space-4);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background:
      radial-gradient(ellipse 90% 9rem at 50% 0, var(--accent-soft), transparent),
      var(--surface-raised);
    box-shadow: var(--shadow-sm);
    user-select: text;
  }

  header {
    justify-items: center;
    text-align: center;
  }

  h2 {
    margin-top: var(--space-1);
    font-size: 1.3rem;
  }

  .flavour {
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

  dd {
    font-size: var(--text-lg);
    font-weight: 700;
    line-height: 1.2;
  }

  .entry {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  strong {
    color: var(--text);
  }
</style>
