<script lang="ts">
  import { isError } from '#shared/content/editing';
  import type { TransferredFile } from '#shared/protocol';
  import { snapshotTile } from '#renderer/board/snapshot';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog, Switch, toast } from '#renderer/ui';
  import { pngFileOf, tiledFileOf } from './exporting';
  import type { MapEditorState } from './state.svelte';

  let { editor, onclose }: { editor: MapEditorState; onclose: () => void } = $props();

  let withMarkers = $state(false);
  const { lookup, map, size, session } = $derived(editor);
  const tile = $derived(snapshotTile(size));
  const error = $derived(
    session.diagnostics.find((diagnostic) => isError(diagnostic) && diagnostic.path.length > 0),
  );

  async function save(make: () => Promise<TransferredFile>): Promise<void> {
    const saved = await attempt('export the map', async () => host.saveFile(await make()));
    if (!saved) return;
    toast(`Exported “${map.name}”.`, 'success');
    onclose();
  }
</script>

<Dialog title="Export the map" width="34rem" {onclose}>
  <section class="vstack gap-4">
    <div>
      <h3>Tiled JSON</h3>
      <p class="muted text-sm">
        One file with the terrain, spawns, treasure and background. Import reads it back.
      </p>
    </div>
    <Button
      disabledReason={error && `Fix this first: ${error.message}.`}
      onclick={() => save(() => tiledFileOf(lookup, map))}
    >
      Save .tmj…
    </Button>
  </section>
  <section class="vstack gap-4">
    <div>
      <h3>Picture</h3>
      <p class="muted text-sm">
        {size.width * tile} × {size.height * tile} pixels, {tile} to a tile, with no border.
      </p>
      <Switch
        label="With spawns and treasure"
        checked={withMarkers}
        onchange={(on) => (withMarkers = on)}
      />
    </div>
    <Button onclick={() => save(() => pngFileOf(lookup, map, withMarkers))}>Save .png…</Button>
  </section>
</Dialog>

<style>
  section {
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    align-items: center;
    padding: var(--space-3) 0;
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  p {
    margin: var(--space-1) 0 var(--space-2);
  }
</style>
