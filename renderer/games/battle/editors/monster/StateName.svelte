<script lang="ts">
  import { renameState, stateName } from '#shared/games/battle/editing/monster';
  import { nameSchema } from '#shared/kernel';
  import { placeOf } from '#renderer/workshop/fields';
  import type { MonsterEditorState } from './state.svelte';

  let { editor, id }: { editor: MonsterEditorState; id: string } = $props();

  /** The raw text, kept while it maps to the state's name: it may be empty or end in a space. */
  let typed = $state<{ text: string; name: string } | null>(null);
  const name = $derived(stateName(editor.monster, id));

  function type({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }): void {
    const old = id;
    editor.editState('renaming a state', (monster) => renameState(monster, old, text), 'rename');
    typed = { text, name };
  }
</script>

<div {...placeOf(['states', id, 'name'])}>
  <input
    type="text"
    dir="auto"
    aria-label="State name"
    maxlength={nameSchema.maxLength}
    placeholder={name}
    value={typed?.name === name ? typed.text : name}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={type}
    onblur={() => queueMicrotask(() => (typed = null))}
  />
</div>

<style>
  input {
    width: 100%;
    padding-block: 0.3rem;
    font: 700 1.1rem var(--font-display);
  }
</style>
