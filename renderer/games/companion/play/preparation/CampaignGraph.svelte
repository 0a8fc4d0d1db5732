<script lang="ts">
  import { inEditions, statusOf, type Scenario } from '#shared/games/companion';
  import { scrollable } from '#renderer/ui';
  import { cached, layOutAsFlow } from '#renderer/workshop/graph/layout';
  import { getDevice } from '../device.svelte';
  import { numberOf, STATUS_NAMES } from '../looks';

  /** The scenarios that the party knows of, each below those that led to it. */
  const device = getDevice();
  const SIZE = { width: 124, height: 62 };
  const arrange = cached(layOutAsFlow, SIZE);
  const known = $derived(
    inEditions(device.position, 'scenarios').filter((it) => statusOf(device.view, it) !== 'locked'),
  );
  const links = $derived(
    known.flatMap((from) =>
      known.filter((to) => leadsTo(from, to)).map((to) => [from.id, to.id] as const),
    ),
  );
  const linked = $derived(new Set(links.flat()));
  const places = $derived(
    arrange(
      new Map(
        [...linked].map((id) => [id, links.flatMap(([from, to]) => (from === id ? to : []))]),
      ),
    ),
  );
  const [width, height] = $derived(
    [SIZE.width, SIZE.height].map((side, axis) =>
      Math.max(0, ...[...places.values()].map((place) => place[axis]! + side / 2)),
    ),
  );

  function leadsTo(from: Scenario, { id, requires, needs = [] }: Scenario): boolean {
    // What a scenario unlocks is a secret until it is won.
    const isUnlocked = from.reward?.unlocks?.includes(id) && statusOf(device.view, from) === 'won';
    return (
      isUnlocked || [requires, ...needs.map(({ won }) => won)].some((ids) => ids?.includes(from.id))
    );
  }

  function curve(from: string, to: string): string {
    const [[x1, y1], [x2, y2]] = [places.get(from)!, places.get(to)!];
    const [top, bottom] = [y1 + SIZE.height / 2, y2 - SIZE.height / 2];
    return `M${x1} ${top}C${x1} ${top + 30} ${x2} ${bottom - 30} ${x2} ${bottom}`;
  }

  /** Scrolls the box, and not the page, to the first scenario that can be played. */
  function showOpen(box: HTMLElement): void {
    const open = box.querySelector<HTMLElement>('.open');
    if (open)
      box.scrollTo(
        open.offsetLeft + (SIZE.width - box.clientWidth) / 2,
        open.offsetTop - box.clientHeight / 2,
      );
  }
</script>

{#snippet node(scenario: Scenario)}
  {const status = $derived(statusOf(device.view, scenario))}
  {const number = $derived(scenario.edition && numberOf(scenario))}
  {const [x, y] = $derived(places.get(scenario.id) ?? [])}
  <button
    class={['key text-xs', status]}
    aria-pressed={scenario.id === device.view.scenario}
    style:width="{SIZE.width}px"
    style:height="{SIZE.height}px"
    style:left={x && `${x - SIZE.width / 2}px`}
    style:top={y && `${y - SIZE.height / 2}px`}
    onclick={() => device.send({ type: 'scenario', scenario: scenario.id })}
  >
    <span>{scenario.name}</span>
    <small>{number ? `No. ${number} · ` : ''}{STATUS_NAMES[status]}</small>
  </button>
{/snippet}

<div
  class="plate box"
  role="group"
  aria-label="The campaign’s graph"
  {@attach scrollable}
  {@attach showOpen}
>
  <div class="sheet" style:width="{width}px" style:height="{height}px">
    <svg {width} {height} aria-hidden="true">
      {#each links as [from, to] (`${from} ${to}`)}<path d={curve(from, to)} />{/each}
    </svg>
    {#each known.filter(({ id }) => linked.has(id)) as scenario (scenario.id)}{@render node(
        scenario,
      )}{/each}
  </div>
  <div class="row">
    {#each known.filter(({ id }) => !linked.has(id)) as scenario (scenario.id)}{@render node(
        scenario,
      )}{/each}
  </div>
</div>

<style>
  .box {
    max-height: 27rem;
    overflow: auto;
  }

  .sheet {
    position: relative;
    margin: 0 auto var(--space-3);
  }

  .sheet button {
    position: absolute;
  }

  path {
    fill: none;
    stroke: var(--text-muted);
    stroke-width: 2;
  }

  span {
    display: block;
    max-height: 2.4em;
    overflow: hidden;
    line-height: 1.2;
  }

  small {
    font-size: 0.72rem;
    font-weight: 500;
  }

  .box button.open {
    border: 2px solid var(--accent);
  }

  .box button.won {
    border-color: var(--success);
  }

  .box button:is(.waiting, .blocked) {
    border-style: dashed;
  }

  .blocked span {
    text-decoration: line-through;
  }
</style>
