<script lang="ts">
  import type { ProjectStatus } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { desktop } from '#renderer/transport/desktop';
  import { attempt, Button, Dialog } from '#renderer/ui';
  import Problems from '#renderer/ui/Problems.svelte';
  import ChangeList from '../history/ChangeList.svelte';
  import FileDiagnostics from '../FileDiagnostics.svelte';
  import type { KindLooks } from '../kinds';
  import { troubleOf } from './project.svelte';

  let {
    kinds,
    status,
    onclose,
  }: { kinds: KindLooks; status: ProjectStatus | null; onclose: () => void } = $props();

  function link(): Promise<unknown> {
    return attempt('link the folder', async () => {
      const reply = await desktop!.linkFolder();
      if (!reply.ok) throw new Error(reply.message);
    });
  }

  function keep(
    { game, kind, id }: ProjectStatus['conflicts'][number],
    side: 'library' | 'folder',
  ): void {
    void attempt('keep it', () => host.call('project.resolve', { game, kind, id, keep: side }));
  }
</script>

<Dialog title="Project folder" width="44rem" {onclose}>
  <div class="vstack gap-3">
    {#if !status}
      <p>
        Link a folder, and your library lives in it as plain YAML and pictures, ready for git. Edit
        a file and the change shows here. Save here and the file is written, with its comments.
      </p>
      <p class="muted">
        Whatever the folder holds already joins the library. Where the two differ, you choose.
      </p>
      {#if !desktop}<p>
          In a browser, start the host with <code>beadwheel serve --project FOLDER</code>.
        </p>{/if}
    {:else}
      <p>Linked to <b class="path">{status.folder}</b></p>
      {#if status.isMissing || status.failure}<Problems reasons={[troubleOf(status)!]} />{/if}
      {#if status.conflicts.length > 0}
        <div>
          <h3 class="eyebrow">Changed on both sides</h3>
          <p class="text-sm muted">
            Each change reads from the app’s version to the file’s. The app’s is in play until you
            choose, and the other stays in History.
          </p>
          <ChangeList
            label="Changed on both sides"
            {kinds}
            changes={status.conflicts}
            note={({ file }) => `, in ${file}`}
          >
            {#snippet actions(conflict)}
              <Button size="sm" onclick={() => keep(conflict, 'library')}>Keep the app’s</Button>
              <Button size="sm" onclick={() => keep(conflict, 'folder')}>Keep the file’s</Button>
            {/snippet}
          </ChangeList>
        </div>
      {/if}
      <Problems
        gentle
        reasons={status.waiting.map(
          ({ id, file, reason }) => `“${id}” has not reached ${file}: ${reason}.`,
        )}
      />
      {#if status.problems.length > 0}<FileDiagnostics problems={status.problems} />
      {:else if !troubleOf(status)}<p class="muted">The library and the folder are in step.</p>{/if}
    {/if}
  </div>
  {#snippet footer()}
    {#if status}
      <Button
        tooltip="The library and the files both stay as they are"
        onclick={() => attempt('unlink it', () => host.call('project.unlink', {}))}
      >
        Unlink
      </Button>
    {/if}
    {#if status?.isMissing}
      <Button onclick={() => attempt('write it', () => host.call('project.rewrite', {}))}>
        Write the library there again
      </Button>
    {/if}
    {#if desktop}
      <Button variant={status ? undefined : 'primary'} onclick={link}>
        Link {status ? 'another' : 'a'} folder
      </Button>
    {/if}
    {#if status}<Button variant="primary" onclick={onclose}>Done</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .path {
    user-select: text;
  }
</style>
