<script lang="ts">
  import { tick } from 'svelte';
  import { Icon } from '#renderer/ui';
  import { focusPlace } from '#renderer/workshop/session/places';
  import { Section } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import { iconOf, shareText } from './moves';

  let { editor }: { editor: MonsterEditorState } = $props();

  const shareOf = (id: string): number => editor.shares?.byState.get(id) ?? 0;
  const moves = $derived(
    [...editor.phase.states.values()].sort((a, b) => shareOf(b.id) - shareOf(a.id)),
  );
  const most = $derived(shareOf(moves[0]?.id ?? '') || 1);
  const basis = $derived(
    editor.shares?.exact === false
      ? 'This bag is too large to work out exactly, so these come from a sample.'
      : 'Exact, with beads staying out until the bag is empty.',
  );

  async function open(id: string): Promise<void> {
    editor.goTo(id);
    await tick();
    focusPlace(document.body, ['states', id, 'name']);
  }
</script>

<Section
  title="In the long run"
  note="The share of draws that leads to each state. {basis} Choose a state to edit it."
>
  <ul>
    {#each moves as move (move.id)}
      <li>
        <button class="list-button vstack gap-2" onclick={() => open(move.id)}>
          <Icon name={iconOf(move)} />
          <span class="truncate" dir="auto">{move.name}</span>
          <span class="bar" style:width="{(shareOf(move.id) / most) * 100}%"></span>
          <strong class="numeric">{shareText(editor, move.id)}</strong>
        </button>
      </li>
    {/each}
  </ul>
</Section>

<style>
  button {
    grid-template-columns: auto minmax(0, 1fr) 6rem 2.6rem;
    align-items: center;
  }

  .bar {
    height: 0.5rem;
    border-radius: 0 0.2rem 0.2rem 0;
    background: var(--brass);
  }

  strong {
    text-align: right;
  }
</style>
