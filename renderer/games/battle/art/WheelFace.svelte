<script lang="ts">
  /** The action wheel as an ornament: a brass rim, numbered segments and an empty hub. */
  let { segments }: { segments: number } = $props();
  const id = $props.id();
  const [HUB, RIM] = [250, 438];

  const step = $derived(360 / segments);
  const wedge = $derived.by(() => {
    const half = Math.PI / segments;
    const at = (radius: number, side: number): string =>
      `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`;
    const outer = `M${at(RIM, -1)}A${RIM} ${RIM} 0 0 1 ${at(RIM, 1)}`;
    return `${outer}L${at(HUB, 1)}A${HUB} ${HUB} 0 0 0 ${at(HUB, -1)}Z`;
  });
</script>

<svg viewBox="-500 -500 1000 1000" aria-hidden="true">
  <defs>
    <linearGradient id="{id}-brass" x1="0.15" y1="0" x2="0.85" y2="1">
      <stop offset="0" stop-color="#fbe7ae" />
      <stop offset="0.3" stop-color="#d3a651" />
      <stop offset="0.55" stop-color="#a5792f" />
      <stop offset="0.75" stop-color="#d0a554" />
      <stop offset="1" stop-color="#73501a" />
    </linearGradient>
    <radialGradient id="{id}-shade" r="0.5">
      <stop offset="0.56" stop-opacity="0.5" />
      <stop offset="0.66" stop-opacity="0" />
      <stop offset="0.9" stop-opacity="0" />
      <stop offset="1" stop-opacity="0.45" />
    </radialGradient>
  </defs>
  <circle r="499" fill="url(#{id}-brass)" stroke="#4a3210" stroke-width="2" />
  <circle r="488" class="groove" />
  <circle r="450" class="groove" />
  {#each { length: segments }, segment (segment)}
    <path
      d={wedge}
      class={['segment', { odd: segment % 2, now: segment === 0 }]}
      transform="rotate({segment * step})"
    />
  {/each}
  <circle r={RIM} fill="url(#{id}-shade)" stroke="#3a270c" stroke-width="4" />
  {#each { length: segments }, segment (segment)}
    <g transform="rotate({segment * step})">
      <text y="-342" transform="rotate({-segment * step} 0 -342)">{segment}</text>
      <path d="M0 -484l10 15-10 15-10-15Z" fill="#4d3510" />
      {#each [-3, -2, -1, 1, 2, 3] as notch (notch)}
        <path d="M0 -477v16" class="groove" transform="rotate({(notch * step) / 8})" />
      {/each}
      <g transform="rotate({step / 2})">
        <path d="M-3 -{RIM}h6l3 {RIM - HUB}h-12Z" fill="#c69a49" stroke="#4a3210" />
        <circle cy="-469" r="10" fill="#f3d894" stroke="#5c4014" stroke-width="3" />
      </g>
    </g>
  {/each}
  <path d="M-34 -250 0 -296l34 46Z" fill="#f3d894" stroke="#4a3210" stroke-width="2" />
  <circle r={HUB + 6} fill="url(#{id}-brass)" stroke="#3a270c" stroke-width="3" />
  <circle r={HUB - 14} fill="#161c27" stroke="#3a270c" stroke-width="4" />
</svg>

<style>
  svg {
    display: block;
  }

  .groove {
    fill: none;
    stroke: #4d3510;
    stroke-width: 2.5;
    opacity: 0.7;
  }

  .segment {
    fill: #1c2533;
  }

  .odd {
    fill: #283446;
  }

  .now {
    fill: #6f5424;
  }

  text {
    fill: #e3c47f;
    font: 700 72px var(--font-display);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
