<script lang="ts">
  import type { Backup } from '#shared/protocol/backups';
  import { host } from '#renderer/transport';
  import { desktop } from '#renderer/transport/desktop';
  import { attempt, Button, Dialog } from '#renderer/ui';
  import BackupList from './BackupList.svelte';
  import { backUp, restore, restoreFile } from './backups';

  let { onclose }: { onclose: () => void } = $props();
  let backups = $state.raw<Backup[]>();
  let chosen = $state.raw<Backup>();
  let picker: HTMLInputElement;

  void attempt('list the backups', async () => {
    backups = await host.call('backups.list', {});
    chosen = backups[0];
  });

  function picked(): void {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    void restoreFile(files);
  }
</script>

<Dialog title="Backups" width="42rem" {onclose}>
  <p class="muted">
    Beadwheel backs up your games, heroes and designs on each day that you use it. Those copies lie
    on the same disk as the saves, so now and then back up to a file and keep it elsewhere.
  </p>
  {#if backups?.length}
    <BackupList {backups} bind:chosen />
  {:else if backups}
    <p>The first automatic backup is still to come. You can back up to a file now.</p>
  {/if}
  <input type="file" multiple hidden bind:this={picker} onchange={picked} />
  {#snippet footer()}
    <Button onclick={backUp}>Back up to a file…</Button>
    <Button onclick={() => (desktop ? restoreFile() : picker.click())}>Restore from a file…</Button>
    <Button
      variant="primary"
      disabledReason={chosen ? null : 'There is no automatic backup yet.'}
      onclick={() => chosen && restore(chosen)}
    >
      Restore this backup
    </Button>
  {/snippet}
</Dialog>

<style>
  .muted {
    margin-bottom: var(--space-4);
  }
</style>
