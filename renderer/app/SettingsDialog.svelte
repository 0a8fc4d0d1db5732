<script lang="ts">
  import { Button, Dialog, runCommand, Segmented, settings, toast } from '#renderer/ui';

  let { onclose }: { onclose: () => void } = $props();
  let volume = $derived(Math.round(settings.volume * 100));

  async function showHints(): Promise<void> {
    await settings.update({ dismissedHints: [] });
    toast('The hints will be shown again.', 'success');
  }
</script>

{#snippet caption(name: string, hint: string)}
  <p><strong>{name}</strong><small class="text-sm muted">{hint}</small></p>
{/snippet}

<Dialog title="Settings" width="43rem" {onclose}>
  <div class="settings">
    {@render caption('Theme', 'Parchment by day, lamplight by night.')}
    <Segmented
      label="Theme"
      options={[
        { value: 'system', label: 'System' },
        { value: 'light', label: 'Light' },
        { value: 'dark', label: 'Dark' },
      ]}
      value={settings.stored.theme}
      onchange={(theme) => settings.update({ theme })}
    />

    {@render caption('Animation speed', 'How fast a turn plays out.')}
    <Segmented
      label="Animation speed"
      options={[
        { value: 0.5, label: 'Slow' },
        { value: 1, label: 'Normal' },
        { value: 2, label: 'Fast' },
        { value: 0, label: 'Instant' },
      ]}
      value={settings.animationSpeed}
      onchange={(animationSpeed: number) => settings.update({ animationSpeed })}
    />

    {@render caption('Motion', 'Reduced leaves out shakes and slides.')}
    <Segmented
      label="Motion"
      options={[
        { value: 'system', label: 'System' },
        { value: 'full', label: 'Full' },
        { value: 'reduced', label: 'Reduced' },
      ]}
      value={settings.stored.motion}
      onchange={(motion) => settings.update({ motion })}
    />

    {@render caption('Volume', 'Beads, steps and blows.')}
    <div class="volume">
      <input
        type="range"
        aria-label="Volume"
        min="0"
        max="100"
        step="5"
        style:--filled="{volume}%"
        bind:value={volume}
        onchange={() => settings.update({ volume: volume / 100 })}
      />
      <span class="numeric">{volume === 0 ? 'Off' : `${volume}%`}</span>
    </div>

    {@render caption('Bot', 'Who plays a hero that you hand over.')}
    <Segmented
      label="Bot"
      options={[
        { value: 'tactical', label: 'Tactical' },
        { value: 'expert', label: 'Expert' },
      ]}
      value={settings.stored.botSkill ?? 'tactical'}
      onchange={(botSkill) => settings.update({ botSkill })}
    />

    {@render caption('Hints', 'The notes that teach a first fight.')}
    <Button
      disabledReason={settings.dismissedHints.length === 0 ? 'No hint has been dismissed.' : null}
      onclick={showHints}
    >
      Show hints again
    </Button>

    {@render caption('Backups', 'Everything you have played and made.')}
    <Button onclick={() => runCommand('restore')}>Back up or restore…</Button>
  </div>
</Dialog>

<style>
  .settings {
    display: grid;
    grid-template-columns: 1fr 20rem;
    align-items: center;
    gap: var(--space-5) var(--space-4);
  }

  small {
    display: block;
  }

  .volume {
    display: grid;
    grid-template-columns: 1fr 3.2rem;
    align-items: center;
    text-align: end;
  }

  input {
    height: 0.45rem;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: linear-gradient(90deg, var(--brass) var(--filled), var(--surface-sunken) 0);
    outline-offset: 0.6rem;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: 1.3rem;
    height: 1.3rem;
    border: 1px solid var(--brass-dark);
    border-radius: 50%;
    background: var(--brass-sheen);
    box-shadow: var(--shadow-sm);
    appearance: none;
  }
</style>
