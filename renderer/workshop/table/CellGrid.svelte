<script lang="ts">
  import { untrack } from 'svelte';
  import { describeWanted } from '#shared/content/reading/wording';
  import type { Column } from '#shared/content/sheets/columns';
  import { CTRL, toast, withQuotes } from '#renderer/ui';
  import type { CellEdit } from './edits.svelte';
  import { copied, filledDown, pasted, typedOver, type Block } from './gestures';
  import { Grid } from './grid';
  import { cellLook, isSameRow, type Line, type Lines } from './lines';

  /** Cells that are edited as in a spreadsheet. It reports edits, and changes nothing. */
  interface Props {
    label: string;
    /** The grid is built for these. For others, mount it again. */
    columns: Column[];
    lines: Lines;
    /** Shown under the cells while the selected one has nothing to say. */
    problem: string | undefined;
    onedit: (label: string, edits: CellEdit[]) => void;
    onopen: (line: Line) => void;
    /** The rows in view, once they have been still for a moment. */
    onview: (lines: Line[]) => void;
  }

  let { label, columns, lines, problem, onedit, onopen, onview }: Props = $props();

  const PAUSE_MS = 200;
  const HINT = `Click a heading to select its column, then type a value, +10%, *2 or -=5. Enter edits a cell, and ${CTRL}+D fills down.`;

  let box: HTMLElement;
  let grid: Grid;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the changes of the selection, which Tabulator holds. */
  let moves = $state(0);
  let text = $state('');
  /** `first` is the cell's own text, if the editor opened on that. */
  let editor = $state.raw<{ blocks: Block[]; place: string; first?: string } | null>(null);

  const typed = $derived(editor && typedOver(editor.blocks, text));
  const status = $derived.by((): { text: string; state?: string } => {
    const [block] = editor?.blocks ?? (moves > 0 && lines ? grid.selection : []);
    const idle = problem ? { text: withQuotes(problem), state: 'error' } : { text: HINT };
    if (!block) return idle;
    const [line, column] = [block.lines[0]!, block.columns[0]!];
    const wanted = `${column.key}: ${withQuotes(describeWanted(column.schema))}.`;
    if (typed) return { text: typed.preview || wanted };
    const latest = lines.lineOf(lines.rows.find((row) => isSameRow(row, line)) ?? line);
    const { note, state } = cellLook(latest, column);
    return note ? { text: note, state } : idle;
  });

  function onmove(): void {
    clearTimeout(timer);
    timer = setTimeout(() => ((moves += 1), onview(grid.inView)), PAUSE_MS);
  }

  function mount(element: HTMLElement): () => void {
    const events = { onmove, onopen: (line?: Line) => (line ? onopen(line) : open()) };
    grid = untrack(() => new Grid(element, columns, lines, events));
    return () => (clearTimeout(timer), grid.destroy());
  }

  /** With a letter the editor replaces the selection. Without, it opens on the first cell's text. */
  function open(letter?: string): void {
    const [selection, corner, frame] = [grid.selection, grid.corner, box.getBoundingClientRect()];
    const [line, column] = [selection[0]?.lines[0], selection[0]?.columns[0]];
    if (!line || !column || !corner) return;
    text = letter ?? cellLook(line, column).text;
    const width = Math.max(corner.width, text.length > 30 ? frame.width / 2 : 0);
    const left = Math.max(0, Math.min(corner.left - frame.left, frame.width - width));
    const top = Math.max(0, Math.min(corner.top - frame.top, frame.height - 3 * corner.height));
    const place = `left: ${left}px; top: ${top}px; width: ${width}px`;
    const cell = { lines: [line], columns: [column] };
    editor = letter ? { blocks: selection, place } : { blocks: [cell], place, first: text };
  }

  function commit(): void {
    const isChanged = editor && typed && text !== editor.first;
    if (isChanged) onedit(typed.edits.length > 1 ? `“${text}”` : 'typing', typed.edits);
    editor = null;
  }

  function pressInEditor(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, isComposing } = event;
    const isArrow = editor?.first === undefined && (key === 'ArrowUp' || key === 'ArrowDown');
    const isNewLine = key === 'Enter' && (shiftKey || altKey);
    if (isComposing || isNewLine || !(isArrow || ['Enter', 'Tab', 'Escape'].includes(key))) return;
    event.preventDefault();
    const isOneCell = editor?.blocks.every((each) => each.lines.length * each.columns.length === 1);
    if (key === 'Escape') editor = null;
    commit();
    grid.focus();
    const sideways = shiftKey ? 'ArrowLeft' : 'ArrowRight';
    const next = key === 'Tab' ? sideways : key === 'Enter' ? 'ArrowDown' : key;
    if (key !== 'Escape' && isOneCell) grid.press(next);
  }

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { key } = event;
    // Windows reports AltGr, which types characters, as Ctrl and Alt.
    if ((event.ctrlKey && !event.altKey) || event.metaKey) {
      if (key === 'd') return fillDown;
      return key === 'a' ? () => grid.selectAll() : undefined;
    }
    if (key === 'Enter' || key === 'F2') return () => open();
    if (key === 'Delete' || key === 'Backspace') return clear;
    return /^\S$/u.test(key) ? () => open(key) : undefined;
  }

  function clear(): void {
    onedit('clearing', typedOver(grid.selection, '').edits);
  }

  function press(event: KeyboardEvent): void {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  function useClipboard(event: ClipboardEvent): void {
    const [block] = !editor && box.contains(document.activeElement) ? grid.selection : [];
    if (!block || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'paste') {
      const edits = pasted(event.clipboardData.getData('text/plain'), block, grid.all);
      return 'reason' in edits ? toast(edits.reason, 'warning') : onedit('pasting', edits);
    }
    event.clipboardData.setData('text/plain', copied(block));
    if (event.type === 'cut') clear();
  }

  export function fillDown(): void {
    onedit('filling down', filledDown(grid.selection));
    grid.focus();
  }

  export function shown(): Line[] {
    return grid.all.lines;
  }

  $effect(() => {
    const latest = lines;
    untrack(() => grid.show(latest));
    onmove();
  });
</script>

<svelte:document oncopy={useClipboard} oncut={useClipboard} onpaste={useClipboard} />

<div class="item-grid" bind:this={box}>
  <div class="cells" role="presentation" onkeydowncapture={press}>
    <div aria-label={label} {@attach mount}></div>
  </div>
  {#if editor}
    <textarea
      aria-label="Cell"
      style={editor.place}
      rows={Math.min(8, Math.ceil(text.length / 50) + text.split('\n').length - 1) || 1}
      spellcheck="false"
      bind:value={text}
      onkeydown={pressInEditor}
      onblur={commit}
      {@attach (field) => {
        field.focus();
        field.selectionStart = field.value.length;
      }}></textarea>
  {/if}
</div>
<p class={['text-sm', editor ? 'typing' : (status.state ?? 'muted')]} role="status">
  {status.text}
</p>

<style>
  .item-grid {
    position: relative;
    min-height: 0;
    border-block: 1px solid var(--line);
  }

  .cells {
    height: 100%;
  }

  textarea {
    position: absolute;
    z-index: 20;
    min-height: 2rem;
    padding: 0.3rem 0.45rem;
    border-radius: 0;
    font-size: var(--text-sm);
    resize: none;
  }

  p {
    overflow: hidden;
    height: 2.2rem;
    padding: 0 var(--space-3);
    line-height: 2.2rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .typing {
    color: var(--accent);
    font-weight: 600;
  }

  .error {
    color: var(--danger);
  }

  .warning,
  .unsaved {
    color: var(--warning);
  }
</style>
