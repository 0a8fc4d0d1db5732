<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { IconButton } from '#renderer/ui';
  import { onUndo } from './undo';

  /** Also answers Edit > Undo for as long as it is shown. */
  let { session }: { session: { whyNotUndo: string | null; undo(): unknown } } = $props();

  onMount(() => onUndo(() => session.undo()));
</script>

<IconButton
  icon={Undo}
  label="Undo"
  disabledReason={session.whyNotUndo}
  onclick={() => session.undo()}
/>
