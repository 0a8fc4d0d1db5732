<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Network from '@lucide/svelte/icons/network';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { Button } from '#renderer/ui';
  import GraphToolbar from './GraphToolbar.svelte';

  interface Props {
    onzoom: (factor: number) => void;
    onfit: () => void;
    onarrange: () => void;
  }

  let { onzoom, onfit, onarrange }: Props = $props();
  const STEP = 1.25;
  const LOOK = { variant: 'ghost', size: 'sm' } as const;
</script>

<GraphToolbar label="View of the graph" side="right">
  <Button {...LOOK} label="Arrange automatically" onclick={onarrange}><Network /></Button>
  <Button {...LOOK} data-repeats label="Zoom out" onclick={() => onzoom(1 / STEP)}>
    <ZoomOut />
  </Button>
  <Button {...LOOK} data-repeats label="Zoom in" onclick={() => onzoom(STEP)}><ZoomIn /></Button>
  <Button {...LOOK} label="Show everything" onclick={onfit}><Maximize /></Button>
</GraphToolbar>
