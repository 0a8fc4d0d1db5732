<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Picks } from '#shared/simulation';
  import { Button } from '#renderer/ui';
  import { openBalance } from './opening.svelte';

  /** From an editor to Tune and Why. Balance plays what is saved, so a draft is saved first. */
  interface Props {
    editor: { ref: { game: string }; unsaved: boolean; save(): Promise<boolean> };
    picks: Picks;
    /** The key of the parameter to tune. */
    dial?: string;
  }

  let { editor, picks, dial }: Props = $props();
  const LINKS = [
    {
      tab: 'tune',
      name: 'Tune',
      Glyph: Crosshair,
      tooltip: 'Find the value that gives the win rate you want',
    },
    {
      tab: 'why',
      name: 'Why',
      Glyph: Lightbulb,
      tooltip: 'See why it is lost, and which numbers matter',
    },
  ];

  async function open(tab: string): Promise<void> {
    if (editor.unsaved && !(await editor.save())) return;
    openBalance(editor.ref.game, { tab, picks, dial, changes: [] });
  }
</script>

<div class="hstack wrap gap-2">
  {#each LINKS as { tab, name, Glyph, tooltip } (tab)}
    <Button size="sm" {tooltip} onclick={() => open(tab)}>
      <Glyph />{editor.unsaved ? `Save, then ${name}` : name}
    </Button>
  {/each}
</div>

<style>
  div {
    margin-top: var(--space-2);
  }
</style>
