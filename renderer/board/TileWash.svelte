<script lang="ts">
  import type { Size } from '#shared/tabletop/grid';
  import type { Camera } from './camera';
  import type { Tint } from './scene';

  /** A colour for every tile, in a board's overlay. One pixel a tile, so any map's is cheap. */
  interface Props {
    camera: Camera;
    size: Size;
    /** In reading order. Each channel runs to 255. */
    tints: readonly (Tint | undefined)[];
  }

  let { camera, size, tints }: Props = $props();

  function paint(canvas: HTMLCanvasElement): void {
    const pixels = new ImageData(size.width, size.height);
    tints.slice(0, size.width * size.height).forEach((tint, index) => {
      if (tint) pixels.data.set(tint, index * 4);
    });
    [canvas.width, canvas.height] = [size.width, size.height];
    canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  }
</script>

<canvas
  aria-hidden="true"
  style:left="{camera.x}px"
  style:top="{camera.y}px"
  style:width="{size.width * camera.tile}px"
  style:height="{size.height * camera.tile}px"
  {@attach paint}
></canvas>

<style>
  canvas {
    position: absolute;
    image-rendering: pixelated;
  }
</style>
