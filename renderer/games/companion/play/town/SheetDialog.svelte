<script lang="ts">
  import { findCharacter } from '#shared/games/companion';
  import { counted, type Seat } from '#shared/kernel';
  import { Dialog, Segmented } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Roster from './Roster.svelte';
  import Shop from './Shop.svelte';
  import Training from './Training.svelte';

  let { seat }: { seat: Seat } = $props();
  const device = getDevice();
  const PAGES = { Perks: Training, Items: Shop, Roster };
  const OPTIONS = (['Perks', 'Items', 'Roster'] as const).map((value) => ({ value, label: value }));
  let page = $state<keyof typeof PAGES>('Perks');
  const Page = $derived(PAGES[page]);
  const character = $derived(findCharacter(device.view, seat));
</script>

{#if character}
  {const { name, level, gold, xp, checks } = $derived(character)}
  <Dialog title="{name} · {gold} gold" width="46rem" height="44rem" onclose={device.close}>
    <div class="stack">
      <p role="status">
        Level {level}
        {device.lookup.classes.get(character.class).name} · <b>{gold} gold</b> · {xp} XP · {counted(
          checks,
          'check',
        )}
      </p>
      <Segmented label="Page" options={OPTIONS} value={page} onchange={(value) => (page = value)} />
      <Page {character} />
    </div>
  </Dialog>
{/if}
