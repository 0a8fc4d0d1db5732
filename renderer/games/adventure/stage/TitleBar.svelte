<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import { host } from '#renderer/transport';
  import { IconButton, navigate, openRules, openSettings } from '#renderer/ui';

  let { title, children }: { title: string; children?: Snippet } = $props();

  function leave(): void {
    navigate(host.isGuest ? { screen: 'home' } : { screen: 'start', game: 'adventure' });
  }
</script>

<header class="hstack">
  <IconButton
    icon={ArrowLeft}
    label={host.isGuest ? 'Seats' : 'Saves and new adventure'}
    onclick={leave}
  />
  <h1 class="truncate muted" {title}>{title}</h1>
  {@render children?.()}
  <IconButton icon={BookOpen} label="Rules" onclick={() => openRules()} />
  <IconButton icon={Settings} label="Settings" onclick={openSettings} />
</header>

<style>
  header {
    grid-area: bar;
    min-width: 0;
    margin-bottom: 0.5em;
    border-bottom: var(--frame);
  }

  h1 {
    flex: 1;
    font-size: 0.95em;
  }
</style>
