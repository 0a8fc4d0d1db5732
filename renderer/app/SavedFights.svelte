<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { MatchSummary } from '../../shared/protocol';
  import { Button, EmptyState, navigate, Panel, runCommand, Screen } from '../ui';
  import SavedFight from './SavedFight.svelte';

  let { fights }: { fights: MatchSummary[] } = $props();

  const shelves = $derived(
    [
      { title: 'Under way', fights: fights.filter((fight) => !fight.outcome) },
      { title: 'Finished', fights: fights.filter((fight) => fight.outcome) },
    ].filter((shelf) => shelf.fights.length > 0),
  );
</script>

<Screen title="Saved fights">
  {#snippet actions()}
    <Button onclick={() => runCommand('import')}><FolderOpen />Import</Button>
  {/snippet}
  {#if fights.length === 0}
    <EmptyState
      icon="scroll-unfurled"
      title="No fights yet"
      text="Every fight is saved here as you play it. Begin one, or drop an exported fight on this window."
    >
      <Button variant="primary" onclick={() => runCommand('quick-battle')}>Quick battle</Button>
      <Button onclick={() => navigate({ screen: 'setup' })}>New battle</Button>
    </EmptyState>
  {:else}
    <div class="shelves">
      {#each shelves as shelf (shelf.title)}
        <Panel title={shelf.title} padding="var(--space-4)">
          <ul>
            {#each shelf.fights as fight (fight.id)}<SavedFight {fight} />{/each}
          </ul>
        </Panel>
      {/each}
    </div>
  {/if}
</Screen>

<style>
  .shelves {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 66rem);
    justify-content: center;
    gap: var(--space-4);
    height: 100%;
    padding: var(--space-2) var(--space-4) var(--space-5);
    overflow: auto;
  }
</style>
