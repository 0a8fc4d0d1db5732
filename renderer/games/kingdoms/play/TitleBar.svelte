<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import House from '@lucide/svelte/icons/house';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import type { KingdomsTypes } from '#shared/games/kingdoms';
  import { ShareTable, type MatchSession } from '#renderer/match';
  import { IconButton, navigate, openRules, openSettings, runCommand } from '#renderer/ui';

  interface Props {
    session: MatchSession<KingdomsTypes>;
    /** Where Help opens. */
    chapter?: string;
    isReplay?: boolean;
    children: Snippet;
  }

  let { session, chapter, isReplay, children }: Props = $props();
</script>

<header>
  <div class="side hstack">
    <IconButton icon={House} label="Home" onclick={() => navigate({ screen: 'home' })} />
    <h1 class="truncate" dir="auto">{session.summary.name}</h1>
  </div>
  <div class="middle">{@render children()}</div>
  <nav class="side hstack" aria-label="Tools">
    {#if !isReplay}<ShareTable matchId={session.id} compact={session.isGuest} />{/if}
    {#if !session.isGuest}
      <IconButton icon={Download} label="Export this game" onclick={() => runCommand('export')} />
    {/if}
    <IconButton icon={BookOpen} label="Rules" onclick={() => openRules(chapter)} />
    <IconButton icon={Settings} label="Settings" onclick={openSettings} />
  </nav>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-3);
    min-height: 2.8rem;
  }
  .side {
    min-width: 0;
  }
  nav {
    justify-content: end;
  }
  h1 {
    font-size: var(--text-md);
  }
  @media (width < 760px) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .middle {
      grid-area: 2 / 1 / auto / -1;
      justify-self: center;
    }
  }
</style>
