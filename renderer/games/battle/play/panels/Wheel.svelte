<script lang="ts">
  import {
    segmentOf,
    wheelQueue,
    type BattleView,
    type ContentIndex,
    type Landing,
  } from '#shared/games/battle';
  import { Panel, Tooltip } from '#renderer/ui';
  import CreaturePortrait from './CreaturePortrait.svelte';

  let {
    lookup,
    view,
    landing,
  }: { lookup: ContentIndex; view: BattleView; landing: Landing | null } = $props();
  const id = $props.id();

  /** In hundredths of the wheel's radius. */
  const [HUB, RIM, NUMERALS] = [24, 84, 92];

  const segments = $derived(lookup.rules.wheel.segments);
  const step = $derived(360 / segments);
  const queue = $derived(wheelQueue(view));
  const actor = $derived(queue.find((creature) => creature.id === view.turn?.actor));

  function polar(degrees: number, radius: number): string {
    const angle = (degrees * Math.PI) / 180;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  }

  const wedge = $derived(
    `M${polar(-step / 2, RIM)}A${RIM} ${RIM} 0 0 1 ${polar(step / 2, RIM)}L${polar(step / 2, HUB)}A${HUB} ${HUB} 0 0 0 ${polar(-step / 2, HUB)}Z`,
  );

  /** A token's position. The first on a segment is innermost, and the others fan out. */
  function seat(clock: number, place: number): string {
    const sharing =
      queue.filter((other) => other.clock === clock).length + Number(landing?.clock === clock);
    const behind = sharing - 1;
    const spread =
      place === 0 || behind < 2
        ? 0
        : ((place - 1) / (behind - 1) - 0.5) * step * (behind > 2 ? 0.62 : 0.48);
    const radius = behind === 0 ? 62 : place === 0 ? 45 : 70;
    return `--angle: ${clock * step + spread}deg; --radius: ${radius / 2}cqw; --scale: ${behind > 2 && place > 0 ? 0.78 : 1}`;
  }

  const placeOf = (clock: number, before: number): number =>
    queue.slice(0, before).filter((other) => other.clock === clock).length;
</script>

<Panel aria-label="Action wheel" padding="var(--space-2)" data-part="wheel" style="flex: none">
  <p class="corner eyebrow">Wheel</p>
  <p class="corner count muted numeric">
    Rotation<br /><strong>{Math.floor(view.now / segments) + 1}</strong>
  </p>
  <div class="wheel">
    <svg viewBox="-100 -100 200 200" aria-hidden="true">
      <linearGradient id="{id}-brass" x1="0.15" y1="0" x2="0.85" y2="1">
        <stop offset="0" stop-color="#fbe7ae" />
        <stop offset="0.5" stop-color="#d3a651" />
        <stop offset="1" stop-color="#b3853a" />
      </linearGradient>
      <circle r="99.5" fill="url(#{id}-brass)" stroke="#4a3210" />
      {#each { length: segments }, segment (segment)}
        <g transform="rotate({segment * step})">
          <path
            d={wedge}
            data-testid="segment"
            class={[
              'segment',
              {
                odd: segment % 2,
                now: segment === segmentOf(lookup, view.now),
                landing: segment === landing?.segment,
              },
            ]}
          />
          <text y={-NUMERALS} transform="rotate({-segment * step} 0 {-NUMERALS})">{segment}</text>
          <circle cy={-NUMERALS} r="2" fill="#6b4b17" transform="rotate({step / 2})" />
        </g>
      {/each}
      {#if landing}
        {const [from, to] = $derived([view.now * step + 8, landing.clock * step - 8])}
        <path
          class="journey"
          d="M{polar(from, 82)}A82 82 0 {to - from > 180 ? 1 : 0} 1 {polar(to, 82)}"
        />
      {/if}
      <g class="pointer" data-testid="pointer" style:rotate="{view.now * step}deg">
        <path d={wedge} class="frame" />
        <path d="M-13 -12 0 -37l13 25Z" fill="#fbe7ae" stroke="#4a3210" />
        <circle r={HUB - 5} fill="url(#{id}-brass)" stroke="#4a3210" />
        <circle
          r={HUB - 11}
          fill="none"
          stroke="#6b4b17"
          stroke-dasharray="2 3.1"
          stroke-width="2.5"
        />
        <circle r="5" fill="#6b4b17" />
      </g>
    </svg>
    {#each queue as creature, index (creature.id)}
      {const where = $derived(`${creature.name}, segment ${segmentOf(lookup, creature.clock)}`)}
      <Tooltip text={where}>
        <span
          class={['token', { acting: creature === actor }]}
          role="img"
          aria-label={where}
          style={seat(creature.clock, placeOf(creature.clock, index))}
        >
          <CreaturePortrait {view} {creature} size="15cqw" />
        </span>
      </Tooltip>
    {/each}
    {#if landing && actor}
      <span
        class="token ghost"
        role="img"
        aria-label="{actor.name} would land on segment {landing.segment}"
        style={seat(landing.clock, placeOf(landing.clock, queue.length))}
      >
        <CreaturePortrait {view} creature={actor} size="15cqw" />
      </span>
    {/if}
  </div>
</Panel>

<style>
  .wheel {
    position: relative;
    width: min(36vh - 4rem, 100% - 1rem);
    margin: 0.3rem auto 0;
    aspect-ratio: 1;
    container-type: inline-size;
  }
  svg {
    display: block;
    border-radius: 50%;
    box-shadow: var(--shadow-md);
  }
  .corner {
    position: absolute;
    top: var(--space-2);
  }
  .count {
    right: var(--space-2);
    font-size: 0.68rem;
    line-height: 1.2;
    text-align: end;
    strong {
      color: var(--text);
      font-size: var(--text-md);
    }
  }
  .segment {
    fill: #1c2533;
    stroke: #a07a35;
    transition: fill var(--gentle);
    &.odd {
      fill: #283446;
    }
    &.now {
      fill: #7a5c25;
    }
    &.landing {
      fill: #1f5f96;
    }
  }
  text {
    fill: #33220a;
    font: 800 12.5px var(--font-text);
    text-anchor: middle;
    dominant-baseline: central;
  }
  .journey {
    fill: none;
    stroke: #9fdcff;
    stroke-width: 3.5;
    stroke-linecap: round;
  }
  .pointer {
    transition: rotate calc(0.5s * var(--tempo)) cubic-bezier(0.3, 1.35, 0.5, 1);
  }
  .frame {
    fill: none;
    stroke: #fff0c2;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .token {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    border-radius: 50%;
    translate: -50% -50%;
    transform: rotate(var(--angle)) translateY(calc(-1 * var(--radius)))
      rotate(calc(-1 * var(--angle))) scale(var(--scale));
    transition: transform calc(0.5s * var(--tempo)) var(--ease);
  }
  .acting {
    z-index: 1;
    box-shadow: 0 0 0.6rem 0.15rem #ffe08a;
  }
  .ghost {
    outline: 0.12rem dashed #d5f0ff;
    opacity: 0.75;
    transition: none;
  }
</style>
