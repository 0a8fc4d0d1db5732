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

<section>
  {#each ['name', 'description', 'theme'] as key (key)}<Field {session} path={[key]} />{/each}
  <div class="buttons">
    <Button size="sm" onclick={() => onopen('resize')}><Scaling />Resize…</Button>
    <Button size="sm" onclick={() => onopen('export')}><Download />Export…</Button>
  </div>
</section>
<section aria-label="Background"><BackgroundSettings {editor} /></section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
</style>
