<script lang="ts">
  import type { Camera } from './camera.svelte';
  import type { CardSize, GraphNode } from './graph';

  /** The whole graph as one path. Svelte Flow's minimap revisits every node in each frame of a drag. */
  interface Props {
    nodes: readonly GraphNode[];
    size: CardSize;
    camera: Camera;
  }

  let { nodes, size, camera }: Props = $props();

  const cards = $derived.by(() => {
    const { width, height } = size;
    const outline = `h${width}v${height}h${-width}z`;
    return nodes.map(({ at: [x, y] }) => `M${x - width / 2},${y - height / 2}${outline}`).join('');
  });
  const viewBox = $derived.by(() => {
    const spanOf = (axis: 0 | 1): [number, number] => {
      const all = nodes.map(({ at }) => at[axis]);
      const least = Math.min(...all) - size.width;
      return [least, Math.max(...all) + size.width - least];
    };
    const [[left, width], [top, height]] = [spanOf(0), spanOf(1)];
    return [left, top, width, height].join(' ');
  });
  const [x, y] = $derived(camera.toGraph([0, 0]));
  const { zoom } = $derived(camera.viewport);

  function look(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    if (event.buttons !== 1) return;
    const { currentTarget: svg, clientX, clientY } = event;
    if (event.type === 'pointerdown') svg.setPointerCapture(event.pointerId);
    if (!svg.hasPointerCapture(event.pointerId)) return;
    const at = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    camera.lookAt([at.x, at.y]);
  }
</script>

<svg role="img" aria-label="The whole graph" {viewBox} onpointerdown={look} onpointermove={look}>
  <path d={cards} />
  <rect {x} {y} width={camera.width / zoom} height={camera.height / zoom} />
</svg>

<style>
  svg {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-2);
    z-index: 5;
    width: 64px;
    height: 220px;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface);
    cursor: pointer;
    touch-action: none;
    will-change: transform;
  }

  path {
    fill: var(--text-muted);
  }

  rect {
    fill: var(--accent-soft);
    stroke: var(--accent);
    vector-effect: non-scaling-stroke;
  }
</style>
