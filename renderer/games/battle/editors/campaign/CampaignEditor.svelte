<script lang="ts">
  import type { Path } from '#shared/content/editing';
  import type { Spot } from '#shared/games/battle/editing/campaign';
  import type { BattleContent, Campaign } from '#shared/games/battle';
  import { Panel } from '#renderer/ui';
  import { Field, FieldGrid } from '#renderer/workshop/fields';
  import { lookupOf } from '../../content/lookup';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import Outline from './Outline.svelte';
  import { sectionsAt } from './sections';

  let { session }: { session: EditorSession<Campaign> } = $props();
  const lookup = $derived(lookupOf(session.content as BattleContent));

  /** Null is the campaign itself. */
  let picked = $state.raw<Spot | null>(null);

  // An undo can remove the selected chapter or battle.
  const spot = $derived.by(() => {
    const chapter = picked && session.value.chapters[picked.chapter];
    if (!picked || !chapter) return null;
    return chapter.battles[picked.battle ?? -1] ? picked : { chapter: picked.chapter };
  });

  function reveal([key, chapter, inner, battle]: Path): void {
    if (key !== 'chapters' || typeof chapter !== 'number') picked = null;
    else
      picked =
        inner === 'battles' && typeof battle === 'number' ? { chapter, battle } : { chapter };
  }

  $effect(() => session.onReveal(reveal));
</script>

<div class="editor">
  <Outline {session} {lookup} {spot} onpick={(to) => (picked = to)} />
  {#key JSON.stringify(spot)}
    <div class="sections vstack-fit gap-3">
      {#each sectionsAt(spot) as { title, fields } (title)}
        <Panel {title}>
          <FieldGrid>
            {#each fields as field (field.path.join())}<Field {session} {...field} />{/each}
          </FieldGrid>
        </Panel>
      {/each}
    </div>
  {/key}
</div>

<style>
  .editor {
    display: grid;
    grid-template: 100% / 20rem minmax(0, 1fr);
    height: 100%;
    padding: var(--space-3) 0 var(--space-3) var(--space-3);
  }
  .sections {
    grid-auto-rows: max-content;
    padding: 0 var(--space-3);
    overflow: hidden auto;
  }
</style>
