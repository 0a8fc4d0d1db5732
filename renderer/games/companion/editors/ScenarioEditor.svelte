<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { indexContent, type CompanionContent, type Scenario } from '#shared/games/companion';
  import { reordered } from '#shared/games/companion/editing/numbering';
  import { Button, Panel, Tabs } from '#renderer/ui';
  import DraftPreview from '#renderer/workshop/forms/DraftPreview.svelte';
  import FormPage from '#renderer/workshop/forms/FormPage.svelte';
  import FormSection from '#renderer/workshop/forms/FormSection.svelte';
  import { alone, section } from '#renderer/workshop/fields/sections';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import MapPanel from './MapPanel.svelte';
  import { setOpenScenario } from './open-scenario';
  import PlaceTable from './PlaceTable.svelte';
  import RuleList from './RuleList.svelte';
  import ScenarioCard from './ScenarioCard.svelte';

  let { session }: { session: EditorSession<Scenario> } = $props();
  const PAGES = {
    Story: [
      section('', ['icon', 'name', 'description']),
      section('Read out', ['introduction', 'goal', 'special_rules', 'conclusion']),
      section('Tokens', [alone('tokens')], 'What the table lays out, besides the monsters.'),
    ],
    Campaign: [
      section('When it can be played', [
        'edition',
        'locked',
        'random',
        'requires',
        'needs',
        'requirements',
        'links',
      ]),
      section(
        'Reward',
        [alone('reward')],
        'Gold and XP come with every victory, and the rest with the first.',
      ),
    ],
    Figures: [
      section('Objectives and escorts', [alone('objectives')], 'A room or a rule sets them up.'),
      section('Allies and changes of level', [alone('roles')]),
    ],
    Sections: [
      section(
        'Sections',
        [alone('sections')],
        'A room or a rule says which section it belongs to.',
      ),
    ],
    Rules: [],
  };
  type Page = keyof typeof PAGES;
  const NAMES = Object.keys(PAGES) as Page[];

  /** The index of a room, or the name of another tab. */
  let picked = $state<number | Page>(0);
  let pickedRule = $state(0);
  setOpenScenario(() => session.value);
  const lookup = $derived(indexContent(session.content as CompanionContent));
  const { rooms } = $derived(session.value);
  // An undo can remove the picked room.
  const shown = $derived(typeof picked === 'string' ? -1 : Math.min(picked, rooms.length - 1));
  const room = $derived(rooms[shown]);
  const tabs = $derived([
    ...NAMES.map((name) => ({ id: name, name, index: name })),
    ...rooms.map(({ name }, index) => ({ id: String(index), name: name || '…', index })),
  ]);

  function reorder(label: string, order: number[], pick: number): void {
    session.edit(label, reordered(session.value, 'rooms', order));
    picked = pick;
  }

  function addRoom(): void {
    const added = {
      name: `Room ${rooms.length + 1}`,
      description: '',
      open: false,
      region: [],
      monsters: [],
    };
    picked = rooms.length;
    session.set(['rooms'], [...rooms, added], { label: 'adding a room' });
  }

  function pageOf(key: unknown): Page {
    const hasField = (name: Page): boolean =>
      PAGES[name].some(({ fields }) => fields.some(({ path }) => path[0] === key));
    return key === 'rules' ? 'Rules' : (NAMES.find(hasField) ?? 'Story');
  }

  $effect(() =>
    session.onReveal(([key, index]) => {
      picked = key === 'rooms' ? Number(index ?? 0) : pageOf(key);
      if (key === 'rules') pickedRule = Number(index ?? 0);
    }),
  );
</script>

<div class="editor">
  <nav class="hstack gap-3" aria-label="Parts of the scenario">
    <div class="tabs">
      <Tabs
        label="Story and rooms"
        {tabs}
        selected={typeof picked === 'string' ? picked : String(shown)}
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
          <FormSection
            {session}
            title="Door, objectives and treasures"
            fields={['door', 'section', 'behind', 'objectives', 'treasures'].map((key) => ({
              path: ['rooms', shown, key],
            }))}
          />
        {/key}
        <footer>
          <Button
            size="sm"
            disabledReason={shown > 0 ? null : 'It is the first room.'}
            onclick={() =>
              reorder(
                'reordering the rooms',
                [...rooms.keys()].toSpliced(shown - 1, 2, shown, shown - 1),
                shown - 1,
              )}
          >
            <ArrowUp />Earlier
          </Button>
          <Button
            size="sm"
            disabledReason={rooms.length > 1 ? null : 'A scenario needs at least one room.'}
            onclick={() => reorder('removing a room', [...rooms.keys()].toSpliced(shown, 1), shown)}
          >
            <Trash />Remove the room
          </Button>
        </footer>
      </Panel>
    </div>
  {:else if picked === 'Rules'}
    <RuleList {session} {lookup} bind:picked={pickedRule} />
  {:else}
    <FormPage>
      {#each PAGES[picked as Page] as part (part.title)}<FormSection {session} {...part} />{/each}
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
