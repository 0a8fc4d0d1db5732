<script lang="ts">
  import { withValueAt, type Path } from '#shared/content/editing';
  import { middleOf, outlineOf, spotAt, withCorner } from '#shared/games/companion/regions';
  import { rankFor, type ContentIndex, type Scenario, type Spot } from '#shared/games/companion';
  import { Portrait } from '#renderer/ui';
  import { placeOf } from '#renderer/workshop/fields';
  import type { EditorSession, Gesture } from '#renderer/workshop/session/session.svelte';
  import { lookOf } from '#renderer/workshop/kinds';
  import Pin from './Pin.svelte';

  /** The map picture, with each room's region and the chosen room's monsters on it. */
  interface Props {
    session: EditorSession<Scenario>;
    lookup: ContentIndex;
    image: HTMLImageElement;
    shown: number;
    characters: number;
    onpick: (room: number) => void;
  }

  let { session, lookup, image, shown, characters, onpick }: Props = $props();
  /** In pixels. A press that moves less is a click. */
  const SLACK = 4;

  let sheet: HTMLElement;
  let drag: {
    gesture: Gesture<Scenario>;
    from: PointerEvent;
    change: (start: Scenario, to: Spot) => Scenario;
    click?: () => void;
  } | null = null;
  const { rooms } = $derived(session.value);
  const region = $derived(rooms[shown]?.region ?? []);
  const regionPath = $derived(['rooms', shown, 'region']);
  const outline = $derived(region.length > 1 ? outlineOf(region) : []);

  function spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    return spotAt(((clientX - left) / width) * 100, ((clientY - top) / height) * 100);
  }

  function begin(
    from: PointerEvent,
    label: string,
    change: (start: Scenario, to: Spot) => Scenario,
    click?: () => void,
  ): void {
    if (from.button === 0) drag = { gesture: session.gesture(label), from, change, click };
  }

  function follow(event: PointerEvent): void {
    if (!drag) return;
    const { gesture, from, change } = drag;
    const isMoved = Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > SLACK;
    if (!isMoved && session.value === gesture.start) return;
    drag.click = undefined;
    gesture.update(change(gesture.start, spotOf(event)));
  }

  function end(): void {
    drag?.gesture.commit();
    drag?.click?.();
    drag = null;
  }

  function drawRegion(event: PointerEvent): void {
    const from = spotOf(event);
    const pressed = event.target instanceof SVGElement ? event.target.dataset.room : undefined;
    begin(
      event,
      'drawing the region',
      (start, to) => withValueAt(start, regionPath, [from, to]),
      pressed === undefined ? undefined : () => onpick(Number(pressed)),
    );
  }

  function addCorner(side: number): void {
    session.set(regionPath, withCorner(region, side), { label: 'adding a corner' });
  }

  function movable(path: Path, what: string) {
    const label = `moving the ${what}`;
    return {
      ongrab: (event: PointerEvent) =>
        begin(event, label, (start, to) => withValueAt(start, path, to)),
      onmove: (to: Spot) => session.set(path, to, { label, merge: true }),
    };
  }
</script>

<svelte:window
  onpointermove={follow}
  onpointerup={end}
  onpointercancel={end}
  onkeydown={({ key }) => key === 'Escape' && drag?.gesture.cancel()}
/>

<div class="stage">
  <div
    class="sheet"
    role="group"
    aria-label="Map"
    style:--ratio={image.width / image.height}
    bind:this={sheet}
    onpointerdown={drawRegion}
    {...placeOf(regionPath)}
  >
    <img src={image.src} alt="" draggable="false" />
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each rooms as room, index (index)}
        <polygon
          class={{ shown: index === shown }}
          data-room={index}
          points={outlineOf(room.region).join(' ')}
        />
      {/each}
    </svg>
    {#each rooms as room, index (index)}
      {#if room.region.length > 1 && index !== shown}
        {const [x, y] = $derived(middleOf(room.region))}
        <span class="name truncate" style:left="{x}%" style:top="{y}%">{room.name}</span>
      {/if}
    {/each}
    {#each region as corner, index (index)}
      <Pin
        label="Corner {index + 1}"
        spot={corner}
        {...movable([...regionPath, index], 'corner')}
        onremove={region.length > 3
          ? () => session.set([...regionPath, index], undefined, { label: 'removing a corner' })
          : undefined}
      >
        <span class="corner"></span>
      </Pin>
    {/each}
    {#each outline.keys() as side (side)}
      <Pin
        label="Add a corner on side {side + 1}"
        spot={withCorner(region, side)[side + 1] ?? middleOf(region)}
        ongrab={(event) => {
          const cornered = withCorner(region, side);
          begin(
            event,
            'adding a corner',
            (start, to) => withValueAt(start, regionPath, cornered.with(side + 1, to)),
            () => addCorner(side),
          );
        }}
        onpress={() => addCorner(side)}
      >
        <span class="corner new"></span>
      </Pin>
    {/each}
    {#each rooms[shown]?.monsters ?? [] as place, index (index)}
      {const rank = $derived(rankFor(place, characters))}
      {const monster = $derived(lookup.monsters.find(place.monster))}
      {#if place.at}
        <Pin
          label="Place {index + 1}: {monster?.name ?? place.monster}, {rank ?? 'absent'}"
          spot={place.at}
          {...movable(['rooms', shown, 'monsters', index, 'at'], 'monster')}
        >
          <Portrait
            icon={monster?.icon ?? lookOf(session.style.kinds, 'monsters').icon}
            side="monster"
            colour={rank === 'elite' ? '#c9962b' : undefined}
            defeated={!rank}
            size="2rem"
          />
          <small class="numeric">{index + 1}</small>
        </Pin>
      {/if}
    {/each}
  </div>
</div>

<style>
  .stage {
    display: grid;
    place-items: center;
    min-height: 0;
    container-type: size;
  }

  .sheet {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    cursor: crosshair;
    touch-action: none;
  }

  img,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-md);
  }

  /* These lie on the picture, so they keep their colours in either theme. */
  polygon {
    fill: #0a0c1273;
    stroke: #f8efd9;
    stroke-dasharray: 5 4;
    vector-effect: non-scaling-stroke;
  }

  .shown {
    fill: #f2c14e1f;
    stroke: #f2c14e;
    stroke-width: 2.5;
    stroke-dasharray: none;
  }

  .name,
  small {
    position: absolute;
    padding: 0 0.3em;
    border-radius: var(--radius-sm);
    background: #14161f;
    color: #f8efd9;
    font-size: var(--text-xs);
    pointer-events: none;
  }

  .name {
    max-width: 30%;
    translate: -50% -50%;
  }

  small {
    right: -0.3rem;
    bottom: -0.3rem;
  }

  .corner {
    width: 0.8rem;
    height: 0.8rem;
    border: 2px solid #14161f;
    background: #f2c14e;
  }

  .new {
    border-radius: 50%;
    background: #f8efd9;
    scale: 0.8;
  }
</style>
