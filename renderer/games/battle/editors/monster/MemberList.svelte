<script lang="ts">
  import { membersOf, setMember, stateOf } from '#shared/games/battle/editing/monster';
  import { placeOf } from '#renderer/workshop/fields';
  import { DiagnosticList } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import { stateOptions } from './moves';

  let { editor }: { editor: MonsterEditorState } = $props();

  const path = $derived(['phases', editor.phaseIndex, 'states']);
  const members = $derived(membersOf(editor.monster, editor.phaseIndex));
  const missing = $derived(members.filter((id) => !stateOf(editor.monster, id)));
  const options = $derived([
    ...missing.map((id) => ({ value: id, label: `${id} (missing)` })),
    ...stateOptions(editor),
  ]);

  function set(id: string, isMember: boolean): void {
    editor.edit('the states of the phase', (all) =>
      setMember(all, editor.phaseIndex, id, isMember),
    );
  }
</script>

<div {...placeOf(path)}>
  {#each options as { value: id, label } (id)}
    {const isLast = $derived(members.length === 1 && members[0] === id)}
    <label class="hstack" title={isLast ? 'A phase needs at least one state.' : label}>
      <input
        type="checkbox"
        checked={members.includes(id)}
        disabled={isLast}
        onchange={({ currentTarget }) => set(id, currentTarget.checked)}
      />
      <span class="truncate" dir="auto">{label}</span>
    </label>
  {/each}
</div>
<DiagnosticList diagnostics={editor.session.diagnosticsAt(path)} />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  label {
    gap: 0.4rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1rem;
    height: 1rem;
    margin: 0;
  }
</style>
