<script lang="ts">
  import { describeEvent } from '#shared/games/companion';
  import { Button, scrollable } from '#renderer/ui';
  import { getDevice } from './device.svelte';

  const device = getDevice();
  const { session } = device;
  const lines = $derived(
    session.history.flatMap((events, entry) =>
      events.map((event, place) => ({ key: `${session.earlier + entry}.${place}`, event })),
    ),
  );
</script>

<!-- The reversed column keeps the box scrolled to its latest line. -->
<div class="text-sm" role="log" aria-label="Log" {@attach scrollable}>
  <ol>
    {#each lines as { key, event } (key)}
      <li class={event.type}>{describeEvent(device.lookup, event)}</li>
    {/each}
  </ol>
  {#if session.earlier > 0}
    <Button size="sm" variant="ghost" onclick={() => session.showEarlier()}>Show earlier</Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    height: var(--log-height, 50vh);
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface-sunken);
    color: var(--text-muted);
    user-select: text;
  }

  li:last-child {
    color: var(--text);
  }

  .round-began,
  .room-revealed {
    color: var(--accent);
    font-weight: 650;
  }
</style>
