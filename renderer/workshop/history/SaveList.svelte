<script lang="ts">
  import type { ItemKey } from '#shared/content/editing';
  import type { Save } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, EmptyState, timeAgo } from '#renderer/ui';
  import { followChanges } from '#renderer/ui/changes';
  import type { Workshop } from '../workshops';
  import ChangeList from './ChangeList.svelte';

  interface Props {
    workshop: Workshop;
    /** Only this item's saves. */
    only?: ItemKey;
    onrestore: (revision: number, key: ItemKey) => void;
  }

  let { workshop, only, onrestore }: Props = $props();
  const PAGE = 50;
  let limit = $state(PAGE);
  let saves = $state.raw<Save[] | null>(null);

  async function read(): Promise<void> {
    saves = await host.call('history.saves.list', { game: workshop.game, key: only, limit });
  }

  $effect(() => void attempt('read the history', read));
  $effect(() => followChanges('content', read));
</script>

{#if saves?.length === 0}
  <EmptyState icon="quill-ink" title="Nothing has been saved yet" text="Every save is kept here." />
{:else if saves}
  <ChangeList
    label="Saves"
    kinds={workshop.kinds}
    changes={saves}
    note={({ savedAt }) => `, ${timeAgo(savedAt)}`}
  >
    {#snippet actions({ kind, id, name, revision })}
      <Button
        size="sm"
        tooltip="Bring {name} back as it was just before this save"
        onclick={() => onrestore(revision - 1, { kind, id })}
      >
        Restore before
      </Button>
    {/snippet}
  </ChangeList>
  {#if saves.length === limit}<Button size="sm" onclick={() => (limit += PAGE)}>
      Show older saves
    </Button>{/if}
{/if}
