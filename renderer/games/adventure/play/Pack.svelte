<script lang="ts">
  import type { AdventureView } from '#shared/games/adventure';
  import { counted } from '#shared/kernel';
  import { Dialog, hotkeyOf, Icon, Tooltip } from '#renderer/ui';

  /** Shows the party's items as icons. A click opens the full list. */
  let { items }: { items: AdventureView['items'] } = $props();
  let open = $state(false);
  const MOST_ICONS = 9;
  const FALLBACK = 'swap-bag';
</script>

<svelte:window onkeydown={(event) => hotkeyOf(event) === 'I' && (open = true)} />

<Tooltip text="Look in the pack (I)">
  <button onclick={() => (open = true)}>
    <b>Pack</b>
    {#if items.length > 0}<span class="visually-hidden">{counted(items.length, 'item')}</span>{/if}
    <span class="icons">
      {#each items.slice(-MOST_ICONS) as { id, icon } (id)}
        <span><Icon name={icon} fallback={FALLBACK} size="1.5em" /></span>
      {:else}
        <small class="muted">Empty</small>
      {/each}
    </span>
  </button>
</Tooltip>

{#if open}
  <Dialog title="The pack" width="34rem" onclose={() => (open = false)}>
    <ul class="vstack gap-3">
      {#each items as { id, name, description, icon, count } (id)}
        <li class="hstack gap-4">
          <Icon name={icon} fallback={FALLBACK} size="2.2rem" />
          <p><strong>{name}{count > 1 ? ` × ${count}` : ''}</strong><br />{description}</p>
        </li>
      {:else}
        <li class="hstack gap-4">
          Nothing yet. What the party finds is kept here, and offered when it can be used.
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  button {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 0.45em 0.5em 0.2em;
    overflow: hidden;

    outline-offset: -0.3em;
  }

  button:hover {
    background: var(--accent-soft);
  }

  b {
    font: 700 0.94em / 1.3 var(--font-display);
  }

  .icons {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.2em 0.6em;
    color: #ffd884;
    line-height: 1;
  }

  .icons span {
    animation: found 700ms var(--ease);
  }

  ul {
    font-size: 1rem;
  }

  @keyframes found {
    from {
      scale: 2.2;
    }
  }
</style>
