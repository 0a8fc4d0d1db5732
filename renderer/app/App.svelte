<script lang="ts">
  import { messageOf } from '#shared/kernel/words';
  import Backups from '#renderer/backups/Backups.svelte';
  import PlaytestBar from '#renderer/workshop/frame/PlaytestBar.svelte';
  import { host } from '#renderer/transport';
  import {
    Button,
    currentRoute,
    EmptyState,
    followAppearance,
    hashOf,
    navigate,
    runCommand,
    settings,
  } from '#renderer/ui';
  import ConfirmDialog from '#renderer/ui/ConfirmDialog.svelte';
  import Toasts from '#renderer/ui/Toasts.svelte';
  import { followChanges } from '#renderer/ui/changes';
  import { claimCommands } from './commands';
  import ConnectionBanner from './ConnectionBanner.svelte';
  import Importer from './Importer.svelte';
  import Overlays from './Overlays.svelte';
  import Screens from './Screens.svelte';

  let loading = $state(settings.load());

  followAppearance();
  $effect(() => followChanges('settings', () => settings.load()));
  $effect(() => host.onNotice((notice) => notice.type === 'menu' && runCommand(notice.command)));
  claimCommands();
</script>

{#await loading then}
  {#key hashOf(currentRoute())}
    <svelte:boundary onerror={(error) => console.error(error)}>
      <PlaytestBar route={currentRoute()}>
        <Screens route={currentRoute()} />
      </PlaytestBar>
      {#snippet failed(error, retry)}
        <EmptyState
          icon="broken-pottery"
          title="This screen could not be shown"
          text="Nothing you played is lost. The cause: {messageOf(error)}"
        >
          <Button variant="primary" onclick={retry}>Try again</Button>
          <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
        </EmptyState>
      {/snippet}
    </svelte:boundary>
  {/key}
  <Overlays />
{:catch error}
  <EmptyState icon="broken-pottery" title="Beadwheel could not start" text={messageOf(error)}>
    <Button variant="primary" onclick={() => (loading = settings.load())}>Try again</Button>
  </EmptyState>
{/await}

<Importer />
<Backups />
<ConfirmDialog />
<ConnectionBanner />
<Toasts />
