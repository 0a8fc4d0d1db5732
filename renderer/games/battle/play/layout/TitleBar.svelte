<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import House from '@lucide/svelte/icons/house';
  import MapIcon from '@lucide/svelte/icons/map';
  import Scan from '@lucide/svelte/icons/scan';
  import Settings from '@lucide/svelte/icons/settings';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import type { Snippet } from 'svelte';
  import type { BattleTypes } from '#shared/games/battle';
  import { ShareTable, type MatchSession } from '#renderer/match';
  import { host } from '#renderer/transport';
  import RenameDialog from '#renderer/ui/RenameDialog.svelte';
  import {
    attempt,
    Button,
    IconButton,
    navigate,
    openRules,
    openSettings,
    runCommand,
    Tooltip,
  } from '#renderer/ui';
  import LevelBadge from '../../art/LevelBadge.svelte';

  interface Props {
    match: MatchSession<BattleTypes>;
    /** False in a replay. */
    isLive: boolean;

    onlegend: () => void;
    onzoom: () => void;
    onfit: () => void;
    children: Snippet;
  }

  let { match, isLive, onlegend, onzoom, onfit, children }: Props = $props();
  let renaming = $state(false);
  const { summary } = $derived(match);

  async function closeRename(): Promise<void> {
    renaming = false;
    const request = { id: match.id, recent: 0 };
    const opened = await attempt('read the fight', () => host.call('matches.open', request));
    if (opened) match.summary = opened.summary;
  }
</script>

<header>
  <div class="side hstack">
    {#if host.isGuest}
      <h1><span class="name clamp" dir="auto">{summary.name}</span></h1>
    {:else}
      <IconButton icon={House} label="Home" onclick={() => navigate({ screen: 'home' })} />
      <Tooltip text="Rename this fight" placement="bottom">
        <h1>
          <button class="name clamp" dir="auto" onclick={() => (renaming = true)}>
            {summary.name}
          </button>
        </h1>
      </Tooltip>
    {/if}
    {#if match.view.difficulty}<LevelBadge level={match.view.difficulty} prefix="Difficulty" />{/if}
  </div>
  <div class="queue">{@render children()}</div>
  <nav class="side tools hstack" aria-label="Tools">
    <Button variant="ghost" size="sm" tooltip="Terrain and keys (L)" onclick={onlegend}>
      <MapIcon /> <span class="word">Legend</span>
    </Button>
    <span class="roomy">
      <IconButton icon={ZoomIn} label="Zoom in" data-repeats onclick={onzoom} />
    </span>
    <IconButton icon={Scan} label="Fit the map" onclick={onfit} />
    {#if !host.isGuest}
      <span class="roomy">
        <IconButton
          icon={Download}
          label="Export this fight"
          onclick={() => runCommand('export')}
        />
      </span>
    {/if}
    {#if isLive}<ShareTable matchId={summary.id} compact />{/if}
    <IconButton icon={BookOpen} label="Rules" onclick={() => openRules()} />
    <IconButton icon={Settings} label="Settings" onclick={openSettings} />
  </nav>
</header>

{#if renaming}
  <RenameDialog match={summary} noun="fight" onclose={closeRename} />
{/if}

<style>
  header {
    display: grid;
    grid-column: 1 / -1;
    /* For browsers without subgrid. */
    grid-template-columns: 16rem minmax(0, 1fr) 19.5rem;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .side {
    min-width: 0;
  }
  .queue {
    min-width: 0;
  }
  .tools {
    justify-content: end;
  }
  h1 {
    min-width: 0;
    font-size: var(--text-md);
    line-height: 1.1;
  }
  .name {
    padding: 0 var(--space-1);
    border-radius: var(--radius-sm);
    max-height: 2.2em;
  }
  button:hover {
    color: var(--accent);
  }
  .roomy {
    display: contents;
  }
  /* Without room for three columns the queue gets a line of its own. */
  @media (width < 960px) {
    header {
      grid-area: head;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .queue {
      grid-area: 2 / 1 / auto / -1;
    }
  }
  @media (width < 600px), (height < 480px) {
    .roomy {
      display: none;
    }
    .word {
      font-size: 0;
    }
    h1 {
      font-size: var(--text-sm);
    }
  }
</style>
