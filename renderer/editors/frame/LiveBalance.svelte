<script lang="ts">
  import LivePanel from '../../balance/LivePanel.svelte';
  import { Panel } from '../../ui';
  import type { EditorSession } from './session.svelte';

  let { session }: { session: EditorSession } = $props();
</script>

<Panel title="Balance" scroll>
  {#if session.sound}
    <LivePanel game={session.ref.game} content={session.sound.content as object} />
  {:else}
    <p class="muted">Once the errors are fixed, bots play the draft and say how it fares.</p>
  {/if}
</Panel>
