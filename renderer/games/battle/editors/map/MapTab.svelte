<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Scaling from '@lucide/svelte/icons/scaling';
  import { Button } from '#renderer/ui';
  import { Field } from '#renderer/workshop/fields';
  import BackgroundSettings from './BackgroundSettings.svelte';
  import type { MapEditorState } from './state.svelte';

  interface Props {
    editor: MapEditorState;
    onopen: (dialog: 'resize' | 'export') => void;
  }

  let { editor, onopen }: Props = $props();
  const { session } = $derived(editor);
</script>

<section class="vstack-fit gap-2">
  {#each ['name', 'description', 'theme'] as key (key)}<Field {session} path={[key]} />{/each}
  <div class="buttons vstack gap-2">
    <Button size="sm" onclick={() => onopen('resize')}><Scaling />Resize…</Button>
    <Button size="sm" onclick={() => onopen('export')}><Download />Export…</Button>
  </div>
</section>
<section class="vstack-fit gap-2" aria-label="Background"><BackgroundSettings {editor} /></section>

<style>
  section {
    padding: var(--space-3);
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  .buttons {
    grid-template-columns: 1fr 1fr;
    margin-top: var(--space-1);
  }
</style>
