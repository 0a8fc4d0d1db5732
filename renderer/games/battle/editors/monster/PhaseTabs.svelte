<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addPhase, hasRoomForPhase } from '#shared/games/battle/editing/monster';
  import { Button, Tabs } from '#renderer/ui';
  import { DiagnosticMark } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();
  const tabs = $derived(
    editor.machine.phases.map(({ name, threshold }, index) => {
      return { id: String(index), index, name, threshold };
    }),
  );

  function show(index: number): void {
    editor.showPhase(index);
    if (editor.page !== 'state' || editor.selected.length === 0) editor.page = 'phase';
  }

  function add(): void {
    editor.session.edit('adding a phase', addPhase(editor.monster));
    editor.showPhase(editor.monster.phases.length - 1);
    editor.page = 'phase';
  }
</script>

<div class="phases hstack gap-1">
  <div class="tabs">
    <Tabs
      label="Phases"
      {tabs}
      selected={String(editor.phaseIndex)}
      onselect={({ index }) => show(index)}
    >
      {#snippet children({ index, name, threshold })}
        <span class="name truncate" dir="auto">{name}</span>
        {#if index > 0}<small class="numeric">≤ {threshold}% HP</small>{/if}
        <DiagnosticMark diagnostics={editor.session.diagnosticsAt(['phases', index])} />
      {/snippet}
    </Tabs>
  </div>
  <Button
    variant="ghost"
    size="sm"
    tooltip="Change how it fights once it is wounded"
    disabledReason={hasRoomForPhase(editor.monster) ? null : 'A monster can have no more phases.'}
    onclick={add}
  >
    <Plus />Add phase
  </Button>
</div>

<style>
  .phases {
    padding-right: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .tabs {
    margin-bottom: -1px;
    overflow: auto hidden;
  }

  .tabs :global([role='tablist'] [role='tab']) {
    min-width: 6rem;
    padding-inline: var(--space-3);
  }

  .name {
    max-width: 14rem;
  }

  small {
    flex: none;
    color: var(--text-faint);
    font: 500 var(--text-xs) var(--font-text);
    letter-spacing: 0;
  }
</style>
