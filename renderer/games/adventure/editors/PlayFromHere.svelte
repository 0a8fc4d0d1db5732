<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { arrivalAt, eventName, type Arrival } from '#shared/games/adventure/editing';
  import { counted } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { ChipsInput, NumberInput } from '#renderer/workshop/fields';
  import { startPlaytest } from '#renderer/workshop/frame/playtest.svelte';
  import type { StoryDesk } from './desk.svelte';
  import FlagsInput from './FlagsInput.svelte';
  import Fold from './Fold.svelte';

  let { desk, id }: { desk: StoryDesk; id: string } = $props();

  let changes = $state.raw<Partial<Arrival>>({});
  const from = $derived({ ...arrivalAt(desk.story, desk.content, id), ...changes });
  const has = $derived(
    `${counted(from.flags.length, 'flag')}, ${counted(from.items.length, 'item')}, ${from.xp} XP`,
  );
  const items = $derived(
    desk.content.items.map(({ id: value, name: label, icon }) => ({ value, label, icon })),
  );

  function play(): void {
    const note = `From “${eventName(desk.story, id)}”, with ${has}.`;
    void startPlaytest(desk.session, { setup: { story: desk.story.id, from }, note });
  }
</script>

<div>
  <Button size="sm" variant="primary" onclick={play}><Play />Play from here</Button>
  <Button size="sm" variant="ghost" onclick={() => desk.pick([])}>All events</Button>
</div>
<Fold title="Arriving with" gist={has}>
  <small class="muted">At first, what the shortest way here would bring.</small>
  <FlagsInput
    label="Flags on arrival"
    values={from.flags}
    onchange={(flags) => (changes = { ...changes, flags })}
  />
  <ChipsInput
    label="Items on arrival"
    values={from.items}
    options={items}
    repeats
    onchange={(carried) => (changes = { ...changes, items: carried })}
  />
  <NumberInput
    label="XP on arrival"
    value={from.xp}
    min={0}
    max={99_999}
    onchange={(xp) => (changes = { ...changes, xp: xp ?? 0 })}
  />
</Fold>

<style>
  div {
    display: flex;
    justify-content: space-between;
  }
</style>
