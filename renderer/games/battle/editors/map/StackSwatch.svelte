<script lang="ts">
  import type { Stack } from '#shared/games/battle/editing/map';
  import TileSwatch from '../../terrain/TileSwatch.svelte';
  import { boardPieceOf } from '../../board/appearance';
  import type { MapEditorState } from './state.svelte';

  let { editor, stack }: { editor: MapEditorState; stack: Stack } = $props();

  const theme = $derived(editor.map.theme);
  const pieces = $derived(stack.map((piece) => boardPieceOf(editor.lookup, piece)));
</script>

<TileSwatch {theme} stack={pieces} />
