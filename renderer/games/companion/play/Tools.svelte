<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Flag from '@lucide/svelte/icons/flag';
  import MapIcon from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Settings from '@lucide/svelte/icons/settings';
  import Target from '@lucide/svelte/icons/target';
  import { IN_PLAY } from '#shared/games/companion';
  import { Button, openRules, openSettings } from '#renderer/ui';
  import { getDevice } from './device.svelte';

  /** In the title bar, or `listed` on a phone's own pane. */
  let { listed = false }: { listed?: boolean } = $props();
  const device = getDevice();
  const inPlay = $derived(IN_PLAY.includes(device.view.stage));
  const dialogs = $derived(
    [
      { kind: 'map', name: 'Map', Glyph: MapIcon, shown: inPlay } as const,
      {
        kind: 'goals',
        name: 'Goal',
        Glyph: Target,
        shown: inPlay && device.own.length > 0,
      } as const,
      { kind: 'table', name: 'Correct', Glyph: Pencil, shown: inPlay } as const,
      {
        kind: 'campaign',
        name: 'Campaign',
        Glyph: ScrollText,
        shown: !['party', 'closed'].includes(device.view.stage),
      } as const,
      { kind: 'finish', name: 'Finish', Glyph: Flag, shown: inPlay } as const,
    ].filter(({ shown }) => shown),
  );
  const variant = $derived(listed ? 'secondary' : 'ghost');
  const AIDS = [
    { name: 'Help', Glyph: BookOpen, open: () => openRules() },
    { name: 'Settings', Glyph: Settings, open: openSettings },
  ];
</script>

<div class={['hstack', { listed }]}>
  {#each dialogs as { kind, name, Glyph } (kind)}
    <Button {variant} size={listed ? 'md' : 'sm'} onclick={() => (device.dialog = { kind })}>
      <Glyph />{name}
    </Button>
  {/each}
  {#each AIDS as { name, Glyph, open } (name)}
    <Button {variant} label={listed ? undefined : name} onclick={open}>
      <Glyph />{listed ? name : ''}
    </Button>
  {/each}
</div>

<style>
  .listed {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
