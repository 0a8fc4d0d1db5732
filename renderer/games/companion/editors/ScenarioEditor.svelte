<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import {
    indexContent,
    type CompanionContent,
    type Room,
    type Scenario,
  } from '#shared/games/companion';
  import { Button, Panel, Tabs } from '#renderer/ui';
  import DraftPreview from '#renderer/workshop/forms/DraftPreview.svelte';
  import FormPage from '#renderer/workshop/forms/FormPage.svelte';
  import FormSection from '#renderer/workshop/forms/FormSection.svelte';
  import { alone, section } from '#renderer/workshop/fields/sections';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import MapPanel from './MapPanel.svelte';
  import PlaceTable from './PlaceTable.svelte';
  import ScenarioCard from './ScenarioCard.svelte';

  let { session }: { session: EditorSession<Scenario> } = $props();
  const STORY = [
    section('', ['icon', 'name', 'description']),
    section('Read out', ['introduction', 'goal', 'special_rules', 'conclusion']),
    section('In a campaign', ['requires', 'links', 'requirements', 'reward']),
    section('Tokens', [alone('tokens')], 'What the table lays out, besides the monsters.'),
  ];

  /** The index of the room, or null for the Story tab. */
  let picked = $state<number | null>(0);
  const lookup = $derived(indexContent(session.content as CompanionContent));
  const { rooms } = $derived(session.value);
  // An undo can remove the picked room.
  const shown = $derived(picked === null ? -1 : Math.min(picked, rooms.length - 1));
  const room = $derived(rooms[shown]);
  const tabs = $derived([
    { id: '-1', name: 'Story', index: null },
    ...rooms.map(({ name }, index) => ({ id: String(index), name: name || '…', index })),
  ]);

  function change(label: string, next: Room[], pick: number): void {
    session.set(['rooms'], next, { label });
    picked = pick;
  }

  function addRoom(): void {
    const name = `Room ${rooms.length + 1}`;
    change(
      'adding a room',
      [...rooms, { name, description: '', open: false, region: [], monsters: [] }],
      rooms.length,
    );
  }

  $effect(() =>
    session.onReveal(([key, index]) => (picked = key === 'rooms' ? Number(index ?? 0) : null)),
  );
</script>

<div class="editor">
  <nav class="hstack gap-3" aria-label="Parts of the scenario">
    <div class="tabs">
      <Tabs
        label="Story and rooms"
        {tabs}
        selected={String(shown)}
        onselect={({ index }) => (picked = index)}
      >
        {#snippet children({ name })}<span class="name truncate" dir="auto">{name}</span>{/snippet}
      </Tabs>
    </div>
    <Button size="sm" onclick={addRoom}><Plus />Add a room</Button>
  </nav>
  {#if room}
    <div class="room vstack gap-3">
      <MapPanel {session} {lookup} {shown} onpick={(index) => (picked = index)} />
      <Panel scroll padding="var(--space-3)" aria-label="The room">
        {#key shown}
          <FormSection
            {session}
            title=""
            fields={['name', 'open', 'description'].map((key) => ({ path: ['rooms', shown, key] }))}
          />
          <FormSection {session} title="Monsters" note="Click a rank to change it.">
            <PlaceTable {session} {lookup} {room} {shown} />
          </FormSection>
        {/key}
        <footer>
          <Button
            size="sm"
            disabledReason={shown > 0 ? null : 'It is the first room.'}
            onclick={() =>
              change(
                'reordering the rooms',
                rooms.toSpliced(shown, 1).toSpliced(shown - 1, 0, room),
                shown - 1,
              )}
          >
            <ArrowUp />Earlier
          </Button>
          <Button
            size="sm"
            disabledReason={rooms.length > 1 ? null : 'A scenario needs at least one room.'}
            onclick={() => change('removing a room', rooms.toSpliced(shown, 1), shown)}
          >
            <Trash />Remove the room
          </Button>
        </footer>
      </Panel>
    </div>
  {:else}
    <FormPage>
      {#each STORY as part (part.title)}<FormSection {session} {...part} />{/each}
      {#snippet preview()}
        <DraftPreview {session}>
          {#if session.lastValid}
            <ScenarioCard
              content={session.lastValid.content as CompanionContent}
              item={session.lastValid.item}
            />
          {/if}
        </DraftPreview>
      {/snippet}
    </FormPage>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  nav {
    padding: var(--space-2) var(--space-3) 0;
  }

  .tabs {
    min-width: 0;
    overflow: auto hidden;
  }

  .name {
    max-width: 12rem;
  }

  .room {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(26rem, 32vw, 34rem);
    padding: var(--space-3);
  }

  footer {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
    margin-top: var(--space-4);
  }
</style>
