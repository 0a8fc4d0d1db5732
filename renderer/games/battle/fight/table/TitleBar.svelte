<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import House from '@lucide/svelte/icons/house';
  import MapIcon from '@lucide/svelte/icons/map';
  import Scan from '@lucide/svelte/icons/scan';
  import Settings from '@lucide/svelte/icons/settings';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import type { Snippet } from 'svelte';
  import type { MatchSummary } from '../../../../../shared/protocol';
  import RenameDialog from '../../../../ui/RenameDialog.svelte';
  import { Button, navigate, openRules, openSettings, runCommand, Tooltip } from '../../../../ui';

  interface Props {
    summary: MatchSummary;
    onrenamed: () => void;
    onlegend: () => void;
    onzoom: () => void;
    onfit: () => void;
    children: Snippet;
  }

  let { summary, onrenamed, onlegend, onzoom, onfit, children }: Props = $props();
  let renaming = $state(false);
</script>

<header>
  <div class="side">
    <Button variant="ghost" label="Home" onclick={() => navigate({ screen: 'home' })}>
      <House />
    </Button>
    <Tooltip text="Rename this fight" placement="bottom">
      <h1><button dir="auto" onclick={() => (renaming = true)}>{summary.name}</button></h1>
    </Tooltip>
  </div>
  {@render children()}
  <nav class="side tools" aria-label="Tools">
    <Button variant="ghost" size="sm" tooltip="Terrain and keys (L)" onclick={onlegend}>
      <MapIcon /> Legend
    </Button>
    <Button variant="ghost" label="Zoom in" onclick={onzoom}><ZoomIn /></Button>
    <Button variant="ghost" label="Fit the map" onclick={onfit}><Scan /></Button>
    <Button variant="ghost" label="Export this fight" onclick={() => runCommand('export')}>
      <Download />
    </Button>
    <Button variant="ghost" label="Rules" onclick={() => openRules()}><BookOpen /></Button>
    <Button variant="ghost" label="Settings" onclick={openSettings}><Settings /></Button>
  </nav>
</header>

{#if renaming}
  <RenameDialog
    fight={summary}
    onclose={() => {
      renaming = false;
      onrenamed();
    }}
  />
{/if}

<style>
  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .side {
    display: flex;
    align-items: center;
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
  h1 button {
    display: -webkit-box;
    padding: 0 var(--space-1);
    overflow: hidden;
    border-radius: var(--radius-sm);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    max-height: 2.2em;
    &:hover {
      color: var(--accent);
    }
  }
</style>
