<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '#shared/kernel/words';
  import ConnectionBanner from '../ConnectionBanner.svelte';
  import { uiOf } from '#renderer/games/catalog';
  import RulesOverlay from '#renderer/help/RulesOverlay.svelte';
  import {
    attempt,
    Button,
    closeOverlay,
    currentOverlay,
    currentRoute,
    Deferred,
    followAppearance,
    matchRoute,
    navigate,
    RetryState,
    settings,
  } from '#renderer/ui';
  import ConfirmDialog from '#renderer/ui/ConfirmDialog.svelte';
  import Toasts from '#renderer/ui/Toasts.svelte';
  import SeatRequest from '#renderer/match/SeatRequest.svelte';
  import Landing from './Landing.svelte';
  import Lobby from './Lobby.svelte';
  import GuestPage from '../GuestPage.svelte';
  import { visit } from '#renderer/match/visit.svelte';

  const { current, table } = $derived(visit);
  const overlay = $derived(currentOverlay());
  const matchId = $derived(table?.matchId);
  /** A guest has two screens: the match, and the lobby for every other route. */
  const isPlaying = $derived('matchId' in currentRoute());

  followAppearance();
  $effect(() => visit.follow());
  void attempt('find the table', async () => {
    await Promise.all([settings.load(), visit.read()]);
    // A guest who still holds a seat goes straight to the match.
    if (visit.table && visit.seats.length > 0) {
      navigate(matchRoute({ game: visit.table.game, id: visit.table.matchId }));
    }
  });
  $effect(() => {
    if (visit.isKnown && !current) untrack(() => navigate({ screen: 'home' }));
  });
</script>

{#if !visit.isKnown}
  <GuestPage><h1>Looking for the table…</h1></GuestPage>
{:else if !current}
  <Landing />
{:else if !table || !matchId}
  <GuestPage>
    <h1>Table {current.number} is closed</h1>
    <p class="muted">
      All that was played is saved. Keep this page open: when the host resumes the table, you are
      back in your seat.
    </p>
    <Button onclick={() => visit.leave()}>Join another table</Button>
  </GuestPage>
{:else if isPlaying}
  {#key matchId}
    <svelte:boundary onerror={(error) => console.error(error)}>
      <Deferred load={uiOf(table.game).match} props={{ matchId }} />
      {#snippet failed(error, retry)}
        <RetryState title="The game could not be shown" text={messageOf(error)} onretry={retry} />
      {/snippet}
    </svelte:boundary>
  {/key}
  {#if overlay?.kind === 'rules'}
    <RulesOverlay game={table.game} {matchId} chapter={overlay.chapter} onclose={closeOverlay} />
  {:else if overlay?.kind === 'settings'}
    <Deferred load={() => import('../SettingsDialog.svelte')} props={{ onclose: closeOverlay }} />
  {/if}
{:else}
  <Lobby {table} me={current.guest.id} />
{/if}

{#if table && current}<SeatRequest {table} me={current.guest.id} />{/if}
<ConfirmDialog />
{#if table || !current}<ConnectionBanner />{/if}
<Toasts />
