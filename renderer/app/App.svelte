<script lang="ts">
  import PlaytestBar from '../editors/frame/PlaytestBar.svelte';
  import ClashDialog from '../editors/library/ClashDialog.svelte';
  import { printSet } from '../games/battle/heroes/printing';
  import { startQuickBattle } from '../games/battle/setup/start';
  import { host } from '../transport';
  import {
    Button,
    currentRoute,
    EmptyState,
    followAppearance,
    hashOf,
    messageOf,
    navigate,
    onCommand,
    openAbout,
    openRules,
    openSettings,
    runCommand,
    toast,
  } from '../ui';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import ConnectionBanner from './ConnectionBanner.svelte';
  import Importer from './Importer.svelte';
  import { library } from './library.svelte';
  import Overlays from './Overlays.svelte';
  import Screens from './Screens.svelte';
  import { exportFight } from './transfers.svelte';

  let loading = $state(library.load());

  followAppearance();
  $effect(() => library.follow());
  $effect(() => host.onNotice((notice) => notice.type === 'menu' && runCommand(notice.command)));

  function exportWhatIsOpen(): void {
    const route = currentRoute();
    if ('matchId' in route) void exportFight(route.matchId);
    else toast('Open a fight, or pick a hero of your roster, to export it.');
  }

  // Claimed before any screen exists, so that a screen's own claim wins.
  onCommand('home', () => navigate({ screen: 'home' }));
  onCommand('quick-battle', () => library.codex && startQuickBattle(library.codex));
  onCommand('new-battle', () => navigate({ screen: 'setup' }));
  onCommand('saved-fights', () => navigate({ screen: 'saves' }));
  onCommand('campaigns', () => navigate({ screen: 'campaigns' }));
  onCommand('heroes', () => navigate({ screen: 'heroes' }));
  onCommand('workshop', () => navigate({ screen: 'workshop' }));
  onCommand('balance', () => navigate({ screen: 'balance' }));
  onCommand('save', () => toast('There is nothing to save here: play is saved as it happens.'));
  onCommand('export', exportWhatIsOpen);
  onCommand('print', () => library.codex && printSet(library.codex, library.heroes));
  onCommand('settings', openSettings);
  onCommand('rules', () => openRules());
  onCommand('about', openAbout);
</script>

{#await loading then}
  {#if library.codex}
    {#key hashOf(currentRoute())}
      <svelte:boundary onerror={(error) => console.error(error)}>
        <PlaytestBar route={currentRoute()}>
          <Screens codex={library.codex} route={currentRoute()} />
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
  {/if}
{:catch error}
  <EmptyState icon="broken-pottery" title="Beadwheel could not start" text={messageOf(error)}>
    <Button variant="primary" onclick={() => (loading = library.load())}>Try again</Button>
  </EmptyState>
{/await}

<Importer />
<ClashDialog />
<ConfirmDialog />
<ConnectionBanner />
<Toasts />
