<script lang="ts">
  import type { Stack } from '../../../shared/editing/map';
  import TileSwatch from '../../board/TileSwatch.svelte';
  import { boardPieceOf } from '../../games/battle/fight/looks';
  import type { Workbench } from './workbench.svelte';

  let { bench, stack }: { bench: Workbench; stack: Stack } = $props();

  const theme = $derived(bench.map.theme);
  const pieces = $derived(stack.map((piece) => boardPieceOf(bench.codex, piece)));
</script>

<TileSwatch {theme} stack={pieces} />
