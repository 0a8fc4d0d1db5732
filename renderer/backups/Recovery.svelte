<script lang="ts">
  import { untrack } from 'svelte';
  import type { Desktop } from '#shared/protocol/desktop';
  import type { Remedy, OpenFailure } from '#shared/protocol/recovery';
  import { Button, Panel, Portrait } from '#renderer/ui';
  import BackupList from './BackupList.svelte';

  let { trouble, apply }: { trouble: OpenFailure; apply: Desktop['remedy'] } = $props();

  const ACCOUNTS: Record<OpenFailure['kind'], { icon: string; title: string; advice: string }> = {
    damaged: {
      icon: 'broken-pottery',
      title: 'Your saves are damaged',
      advice:
        'A backup brings back all that you had when it was made. The damaged file is kept in the data folder, whatever you choose.',
    },
    locked: {
      icon: 'padlock',
      title: 'Your saves are in use',
      advice: 'Nothing is lost. Only one program at a time can write to them.',
    },
    newer: {
      icon: 'sands-of-time',
      title: 'Your saves are from a newer Beadwheel',
      advice:
        'Update Beadwheel to open them. Or go on with this version from a backup: the newer saves are then kept in the data folder.',
    },
    other: {
      icon: 'cog',
      title: 'Beadwheel cannot start',
      advice: 'Nothing has been changed. Mend the cause below, and try again.',
    },
  };

  const { icon, title, advice } = $derived(ACCOUNTS[trouble.kind]);
  const isReplaceable = $derived(trouble.kind === 'damaged' || trouble.kind === 'newer');
  let chosen = $state.raw(untrack(() => trouble.backups[0]));
  let failure = $state('');
  let working = $state<string | null>(null);

  async function ask(remedy: Remedy): Promise<void> {
    [failure, working] = ['', 'One moment…'];
    const reply = await apply(remedy);
    [failure, working] = [reply.ok ? '' : reply.message, null];
  }
</script>

{#snippet button(label: string, remedy: Remedy, variant?: 'primary' | 'ghost')}
  <Button {variant} disabledReason={working} onclick={() => ask(remedy)}>{label}</Button>
{/snippet}

<main>
  <Panel padding="var(--space-6)">
    <div class="vstack gap-4">
      <header class="hstack gap-5">
        <Portrait {icon} side="neutral" size="5rem" />
        <div>
          <h1>{title}</h1>
          <p class="muted">{advice}</p>
        </div>
      </header>
      <p class="cause">{trouble.message}</p>
      {#if chosen}
        <BackupList backups={trouble.backups} bind:chosen />
      {:else if isReplaceable}
        <p>There is no automatic backup that this version can read.</p>
      {/if}
      {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
      <div class="hstack wrap gap-3">
        {#if chosen}
          {@render button('Restore this backup', { type: 'restore', name: chosen.name }, 'primary')}
        {/if}
        {#if isReplaceable}
          {@render button('Restore from a file…', { type: 'restore-file' })}
          {@render button('Start without saves', { type: 'start-empty' })}
        {:else}
          {@render button('Try again', { type: 'try-again' }, 'primary')}
        {/if}
      </div>
      <footer class="hstack wrap gap-3">
        {@render button('Show the data folder', { type: 'show-folder' }, 'ghost')}
        {@render button('Open the log', { type: 'open-log' }, 'ghost')}
        {@render button('Quit', { type: 'quit' }, 'ghost')}
      </footer>
    </div>
  </Panel>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: min(46rem, 100%);
    place-content: safe center;
    height: 100%;
    padding: var(--space-4);
    overflow: auto;
  }

  h1 {
    margin-bottom: var(--space-2);
    font-size: var(--text-xl);
  }

  .cause,
  .failure {
    padding-left: var(--space-3);
    border-left: 0.2rem solid var(--brass-dark);
    font-size: var(--text-sm);
    white-space: pre-line;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .failure {
    border-color: var(--danger);
    color: var(--danger);
  }

  footer {
    justify-content: end;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
