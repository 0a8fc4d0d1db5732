<script lang="ts">
  import type { Box, Figure } from '#shared/print/model';
  import { artAddress } from '#renderer/print/figure-art';
  import { pictureImage } from '#renderer/ui';

  /**
   * A printed card on screen, as wide as its parent. The parent must give it an accessible name.
   */
  let { figure }: { figure: Figure } = $props();

  /** The screen font is wider than the print font. */
  const NARROWING = { body: 0.84, bold: 0.9, title: 1 };
  const across = (points: number): string => `${(100 * points) / figure.width}cqw`;
  const inset = ({ x, y }: Box): string => `${across(y)} auto auto ${across(x)}`;
</script>

<span class="card" aria-hidden="true">
  <img class="art" src={artAddress(figure)} alt="" draggable="false" />
  {#each figure.pictures as { picture, box }, index (index)}
    <img
      class="picture"
      src={pictureImage(picture)?.src}
      alt=""
      style:inset={inset(box)}
      style:width={across(box.width)}
    />
  {/each}
  {#each figure.labels as label, index (index)}
    <span
      class={['label', label.font, { small: label.size < 13 }]}
      style:inset={inset(label)}
      style:width={across(label.width)}
      style:height={across(label.height)}
      style:font-size={across(label.size * NARROWING[label.font])}
      style:color={label.colour}
      data-text={label.text}
    ></span>
  {/each}
</span>

<style>
  .card {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    overflow: hidden;
    border-radius: 5% / 3.6%;
    background: #1c1420;
    box-shadow:
      0 0 0 1px #ffffff1f,
      var(--shadow-md);
    container-type: inline-size;
  }
  .art {
    position: absolute;
    top: -0.4%;
    left: -0.55%;
    width: 101.1%;
  }
  .picture {
    position: absolute;
    aspect-ratio: 1;
    border-radius: 50%;
    object-fit: cover;
  }
  .label {
    position: absolute;
    display: grid;
    place-content: safe center;
    overflow: hidden;
    font-weight: 520;
    line-height: 1.12;
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  /* Generated content, so that searching the page does not match card text. */
  .label::before {
    content: attr(data-text);
  }
  .bold {
    overflow: visible;
    font-weight: 800;
    white-space: nowrap;
  }
  .title {
    font-family: var(--font-display);
    font-weight: 700;
  }
  @container (width < 48px) {
    .small:not(.title) {
      display: none;
    }
  }
</style>
