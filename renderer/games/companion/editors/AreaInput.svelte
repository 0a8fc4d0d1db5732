<script lang="ts">
  import type { WidgetProps } from '#renderer/workshop/session/form-style';
  import { hexesOf, type Hex } from '../play/parts/hexes';

  let { label, value, onchange }: WidgetProps = $props();
  const NEXT: Record<string, string> = { '.': 'o', o: '@', '@': '.' };
  const NAMES: Record<string, string> = { '.': 'empty', o: 'target', '@': 'attacker' };
  const given = $derived(String(value ?? '').split('/'));
  const side = $derived(
    Math.min(12, Math.max(5, given.length + 1, ...given.map((row) => row.length + 1))),
  );
  const rows = $derived(
    Array.from({ length: side }, (_, row) => (given[row] ?? '').padEnd(side, '.')),
  );

  function cycle({ row, column, mark }: Hex): void {
    const changed = rows.with(row, [...rows[row]!].with(column, NEXT[mark] ?? '.').join(''));
    onchange(
      changed
        .map((marks) => marks.replace(/\.+$/, ''))
        .join('/')
        .replace(/\/+$/, '') || undefined,
    );
  }
</script>

<div
  role="group"
  aria-label={label}
  style:width="{side * 1.74 + 0.9}rem"
  style:height="{side * 1.5 + 0.5}rem"
>
  {#each hexesOf(rows.join('/')) as hex (`${hex.row} ${hex.column}`)}
    <button
      class={NAMES[hex.mark]}
      data-repeats
      aria-label="Row {hex.row + 1}, hex {hex.column + 1}: {NAMES[hex.mark]}"
      style:left="{hex.x}rem"
      style:top="{hex.y}rem"
      onclick={() => cycle(hex)}
    ></button>
  {/each}
</div>

<style>
  div {
    position: relative;
  }

  button {
    position: absolute;
    width: 1.6rem;
    height: 1.85rem;
    background: var(--line);
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }

  .target {
    background: #c8402a;
  }

  .attacker {
    background: #8d97a5;
  }

  button:focus-visible {
    box-shadow: inset 0 0 0 0.35rem var(--accent);
  }
</style>
