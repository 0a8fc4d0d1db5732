<script lang="ts">
  import { describeEvent, FACE_DOWN } from '#shared/games/kingdoms';
  import type { KingdomsEvent, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { Panel } from '#renderer/ui';
  import { scrollable } from '#renderer/ui/scrollable';
  import { crestOf } from '../cards/looks';

  let {
    rules,
    view,
    events,
  }: { rules: ContentIndex; view: KingdomsState; events: KingdomsEvent[] } = $props();

  /** Readiness and rivals' draws are visible elsewhere, so they are not logged. */
  function isNews(event: KingdomsEvent): boolean {
    if (event.type === 'drew') return !event.cards.includes(FACE_DOWN);
    return !['readiness', 'committed', 'battle_began'].includes(event.type);
  }

  function seatIn(event: KingdomsEvent): string | null {
    if (event.type === 'fought') return event.battle.winner;
    if (!('offer' in event)) return 'seat' in event ? event.seat : null;
    return ['accepted', 'declined'].includes(event.offer.status)
      ? event.offer.to
      : event.offer.from;
  }

  const lines = $derived(
    events.filter(isNews).flatMap((event) => {
      const [text, seat] = [describeEvent(rules, view, event), seatIn(event)];
      return text ? { text, type: event.type, colour: seat && crestOf(view, seat).colour } : [];
    }),
  );

  function keepAtEnd(log: HTMLElement): void {
    void lines.length;
    log.scrollTop = log.scrollHeight;
  }
</script>

<div class="log-panel">
  <Panel title="Chronicle">
    <div
      class="log text-sm"
      role="log"
      aria-label="What has happened"
      {@attach scrollable}
      {@attach keepAtEnd}
    >
      {#each lines as { text, type, colour }, at (at)}
        <p class={type} style:border-color={colour}>{text}</p>
      {/each}
    </div>
  </Panel>
</div>

<style>
  .log-panel {
    display: grid;
    flex: 1 0 8rem;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .log {
    height: 100%;
    overflow-y: auto;
    line-height: 1.3;
  }
  p {
    margin-bottom: 0.35rem;
    padding-left: var(--space-2);
    border-left: 0.2rem solid var(--line);
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
  .fought,
  .upgraded {
    color: var(--text);
  }
  .turn_began {
    margin-top: var(--space-3);
    padding: 0;
    border: 0;
    color: var(--accent);
    font-weight: 650;
  }
  @media (width < 1000px) {
    .log-panel {
      flex: none;
      height: 14rem;
    }
  }
</style>
