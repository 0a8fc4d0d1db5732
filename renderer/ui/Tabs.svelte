<script lang="ts" generics="Tab extends { id: string }">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly Tab[];
    selected: string;
    onselect: (tab: Tab) => void;
    vertical?: boolean;
    children: Snippet<[Tab]>;
  }

  let { label, tabs, selected, onselect, vertical = false, children }: Props = $props();
  const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }, from: number): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const index = (from + by + tabs.length) % tabs.length;
    const [tab, button] = [tabs[index], event.currentTarget.parentElement?.children[index]];
    if (tab) onselect(tab);
    if (button instanceof HTMLElement) button.focus();
  }
</script>

<div role="tablist" aria-label={label} aria-orientation={vertical ? 'vertical' : 'horizontal'}>
  {#each tabs as tab, index (tab.id)}
    <button
      class="hstack"
      role="tab"
      aria-selected={tab.id === selected}
      tabindex={tab.id === selected ? 0 : -1}
      onclick={() => onselect(tab)}
      onkeydown={(event) => step(event, index)}
    >
      {@render children(tab)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }

  button {
    gap: 0.6rem;
    color: var(--text-muted);
    font: 700 0.95rem var(--font-display);
    letter-spacing: 0.03em;
    outline-offset: -0.2rem;
  }

  button:hover {
    color: var(--text);
  }

  button[aria-selected='true'] {
    color: var(--accent);
  }

  [aria-orientation='horizontal'] {
    border-bottom: 1px solid var(--line);

    button {
      flex: 1 1 auto;
      justify-content: center;
      padding: 0.85rem var(--space-2);
    }

    [aria-selected='true'] {
      background: linear-gradient(transparent, var(--accent-soft));
      box-shadow: inset 0 -2px var(--accent);
    }
  }

  [aria-orientation='vertical'] {
    flex-direction: column;

    button {
      padding: 0.65rem var(--space-2) 0.65rem var(--space-4);
    }

    [aria-selected='true'] {
      background: linear-gradient(90deg, var(--accent-soft), transparent);
      box-shadow: inset 0.2rem 0 var(--accent);
    }
  }
</style>
