<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Path } from '#shared/content/editing';
  import { addSummon, summonedAt } from '#shared/games/battle/editing/monster';
  import { Button, Icon } from '#renderer/ui';
  import { Field } from '#renderer/workshop/fields';
  import { openEditor } from '#renderer/workshop/windows';
  import type { MonsterEditorState } from './state.svelte';
  import NewMinionDialog from './NewMinionDialog.svelte';

  /** The effects of a state or a phase, with buttons to open or create summoned minions. */
  let { editor, path }: { editor: MonsterEditorState; path: Path } = $props();

  let isCreating = $state(false);
  const minions = $derived(
    summonedAt(editor.monster, path).flatMap((id) => editor.lookup.monsters.find(id) ?? []),
  );

  const open = (id: string): void => openEditor({ ...editor.session.ref, id });

  function summon(id: string): void {
    isCreating = false;
    editor.session.edit('summoning a minion', addSummon(editor.monster, path, id));
    open(id);
  }
</script>

<Field session={editor.session} {path} bare />
<div class="wrap gap-1">
  {#each minions as { id, name, icon } (id)}
    <Button size="sm" tooltip="Edit it in a window of its own" onclick={() => open(id)}>
      <Icon name={icon} /><span class="truncate">Open {name}</span><ExternalLink />
    </Button>
  {/each}
  <Button size="sm" variant="ghost" onclick={() => (isCreating = true)}>
    <Plus />Summon a new minion…
  </Button>
</div>

{#if isCreating}
  <NewMinionDialog
    ref={editor.session.ref}
    oncreate={summon}
    onclose={() => (isCreating = false)}
  />
{/if}

<style>
  div {
    display: flex;
  }

  span {
    max-width: 14rem;
  }
</style>
