<script lang="ts">
  import { messageOf } from '#shared/kernel/words';
  import Backups from '#renderer/backups/Backups.svelte';
  import PlaytestBar from '#renderer/workshop/frame/PlaytestBar.svelte';
  import { host } from '#renderer/transport';
  import {
    Button,
    currentRoute,
    followAppearance,
    hashOf,
    navigate,
    RetryState,
    runCommand,
    settings,
  } from '#renderer/ui';
  import ConfirmDialog from '#renderer/ui/ConfirmDialog.svelte';
  import Toasts from '#renderer/ui/Toasts.svelte';
  import { followChanges } from '#renderer/ui/changes';
  import { registerCommands } from './commands';
  import ConnectionBanner from './ConnectionBanner.svelte';
  import Importer from './Importer.svelte';
  import Overlays from './Overlays.svelte';
  import Screens from './Screens.svelte';

  let loading = $state(settings.load());

  followAppearance();
  $effect(() => followChanges('settings', () => settings.load()));
  $effect(() => host.onNotice((notice) => notice.type === 'menu' && runCommand(notice.command)));
  registerCommands();
</script>

{#await loading then}
  {#key hashOf(currentRoute())}
    <svelte:boundary onerror={(error) => console.error(error)}>
      <PlaytestBar route={currentRoute()}>
        <Screens route={currentRoute()} />
      </PlaytestBar>
      {#snippet failed(error, retry)}
        <RetryState
          title="This screen could not be shown"
          text="Nothing you played is lost. The cause: {messageOf(error)}"
          onretry={retry}
        >
          <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
        </RetryState>
      {/snippet}
    </svelte:boundary>
  {/key}
  <Overlays />
{:catch error}
  <RetryState
    title="Beadwheel could not start"
    text={messageOf(error)}
    onretry={() => (loading = settings.load())}
  />
{/await}

<Importer />
<Backups />
<ConfirmDialog />
<ConnectionBanner />
<Toasts />
