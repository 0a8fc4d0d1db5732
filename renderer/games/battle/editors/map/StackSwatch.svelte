<script lang="ts">
  import type { Stack } from '#shared/games/battle/editing/map';
  import TileSwatch from '#renderer/board/TileSwatch.svelte';
  import { boardPieceOf } from '../../play/looks';
  import type { Workbench } from './workbench.svelte';

  let { bench, stack }: { bench: Workbench; stack: Stack } = $props();

  const theme = $derived(bench.map.theme);
  const pieces = $derived(stack.map((piece) => boardPieceOf(bench.lookup, piece)));
</script>

<TileSwatch {theme} stack={pieces} />
