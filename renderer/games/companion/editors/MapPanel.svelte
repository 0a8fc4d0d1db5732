<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import X from '@lucide/svelte/icons/x';
  import type { ContentIndex, Scenario } from '#shared/games/companion';
  import { Button, EmptyState, pictureImage } from '#renderer/ui';
  import { addPicture, PICTURE_TYPES } from '#renderer/workshop/fields';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { describeStandees } from '#shared/games/companion';
  import PartySize from './PartySize.svelte';
  import RoomMap from './RoomMap.svelte';

  interface Props {
    session: EditorSession<Scenario>;
    lookup: ContentIndex;
    shown: number;
    onpick: (room: number) => void;
  }

  let { session, lookup, shown, onpick }: Props = $props();
  const FIRST_REGION = [
    [35, 35],
    [65, 65],
  ];

  let picker: HTMLInputElement;
  let characters = $state(4);
  const { picture, rooms } = $derived(session.value);
  const image = $derived(pictureImage(picture));
  const hasRegion = $derived((rooms[shown]?.region.length ?? 0) > 1);

  async function choose(): Promise<void> {
    const [file] = picker.files ?? [];
    picker.value = '';
    const hash = file && (await addPicture(file));
    if (hash) session.set(['picture'], hash, { label: 'the new picture' });
  }
</script>

<section class="vstack gap-3" aria-label="Map picture">
  <input type="file" hidden accept={PICTURE_TYPES} bind:this={picker} onchange={choose} />
  <header>
    <PartySize bind:value={characters} />
    {#if picture}
      <span>
        <Button
          variant="ghost"
          label="Begin the room’s region afresh"
          onclick={() =>
            session.set(['rooms', shown, 'region'], FIRST_REGION, { label: 'the new region' })}
        >
          <SquareDashed />
        </Button>
        <Button variant="ghost" label="Change the picture" onclick={() => picker.click()}>
          <ImageIcon />
        </Button>
        <Button
          variant="ghost"
          label="Remove the picture"
          onclick={() => session.set(['picture'], undefined, { label: 'removing the picture' })}
        >
          <X />
        </Button>
      </span>
    {/if}
  </header>
  {#if image}
    <RoomMap {session} {lookup} {image} {shown} {characters} {onpick} />
  {:else}
    <EmptyState
      icon="treasure-map"
      title={picture ? 'The picture is not here' : 'No map picture yet'}
      text="Add one picture of the whole map, then mark each room on it. Players see a room once it is revealed."
    >
      <Button variant="primary" onclick={() => picker.click()}>
        <ImageIcon />Choose a picture
      </Button>
    </EmptyState>
  {/if}
  <footer class="text-xs muted">
    {#if image}
      <p>
        {hasRegion
          ? 'Drag corners and monsters, or use the arrow keys. A dot adds a corner, and Delete removes one.'
          : 'Drag across the picture to mark this room.'}
      </p>
    {/if}
    <p role="status" aria-label="Standees">
      <b>In all.</b>
      {describeStandees(lookup, rooms, characters)}
    </p>
  </footer>
</section>

<style>
  section {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  header,
  span {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  footer {
    text-align: center;
  }
</style>
