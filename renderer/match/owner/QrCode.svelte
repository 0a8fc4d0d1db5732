<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();

  const code = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<!-- Dark on light in either theme, since not every camera reads the reverse. -->
<svg role="img" aria-label="QR code for {text}" viewBox="0 0 {code.size} {code.size}">
  <path d={squares.join('')} fill="#1a1206" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background: #fffaee;
    box-shadow: var(--shadow-md);
  }
</style>
