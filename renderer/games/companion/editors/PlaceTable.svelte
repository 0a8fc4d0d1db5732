<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import X from '@lucide/svelte/icons/x';
  import { spotInside } from '#shared/games/companion/regions';
  import type { ContentIndex, Place, Room, Scenario } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { placeOf, SelectInput } from '#renderer/workshop/fields';
  import AddMenu from '#renderer/workshop/fields/AddMenu.svelte';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';

  /** Who stands in a room, for each size of party. */
  interface Props {
    session: EditorSession<Scenario>;
    lookup: ContentIndex;
    room: Room;
    shown: number;
  }

  let { session, lookup, room, shown }: Props = $props();
  const SIZES = [
    ['two', 2],
    ['three', 3],
    ['four', 4],
  ] as const;
  const NEXT = { normal: 'elite', elite: 'absent', absent: 'normal' } as const;

  const list = $derived(['rooms', shown, 'monsters']);
  const options = $derived(
    lookup.monsters.all
      .map(({ id, name, icon }) => ({ value: id, label: name, icon }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );

  function add(place: Place): void {
    const at = session.value.picture ? spotInside(room.region, room.monsters.length) : undefined;
    session.set(list, [...room.monsters, { ...place, at }], { label: 'adding a monster' });
  }
</script>

<div {...placeOf(list)}>
  {#if room.monsters.length > 0}
    <table aria-label="Monsters of the room">
      <thead>
        <tr>
          <th colspan="2" scope="col">Monster</th>
          {#each SIZES as [key, size] (key)}<th scope="col" class="size">For {size}</th>{/each}
          <th scope="col">Marker</th>
        </tr>
      </thead>
      <tbody>
        {#each room.monsters as place, index (index)}
          {const here = $derived([...list, index])}
          {const name = $derived(`Place ${index + 1}`)}
          <tr {...placeOf(here)}>
            <th scope="row" class="numeric">{index + 1}</th>
            <td class="monster">
              <SelectInput
                label={name}
                value={place.monster}
                {options}
                onchange={(id) =>
                  session.set([...here, 'monster'], id, { label: 'the change of monster' })}
              />
            </td>
            {#each SIZES as [key, size] (key)}
              <td>
                <button
                  class={['rank', place[key]]}
                  aria-label="{name} for {size}: {place[key]}"
                  title="Click for {NEXT[place[key]]}"
                  onclick={() =>
                    session.set([...here, key], NEXT[place[key]], { label: 'the change of rank' })}
                >
                  {capitalised(place[key])}
                </button>
              </td>
            {/each}
            <td>
              <input
                type="text"
                maxlength="20"
                aria-label="Marker of place {index + 1}"
                value={place.marker ?? ''}
                onchange={({ currentTarget }) =>
                  session.set([...here, 'marker'], currentTarget.value.trim() || undefined, {
                    label: 'the change of marker',
                  })}
              />
            </td>
            <td>
              <span>
                {#if session.value.picture && !place.at}
                  <Button
                    variant="ghost"
                    size="sm"
                    label="Put place {index + 1} on the map"
                    onclick={() =>
                      session.set([...here, 'at'], spotInside(room.region, index), {
                        label: 'placing a monster',
                      })}
                  >
                    <MapPin />
                  </Button>
                {:else}
                  <Button
                    variant="ghost"
                    size="sm"
                    label="Copy place {index + 1}"
                    onclick={() => add(place)}
                  >
                    <Copy />
                  </Button>
                {/if}
                <Button
                  variant="ghost"
                  size="sm"
                  label="Remove place {index + 1}"
                  onclick={() => session.set(here, undefined, { label: 'removing a monster' })}
                >
                  <X />
                </Button>
              </span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <AddMenu
    label="Add a monster"
    {options}
    onadd={(id) => add({ monster: String(id), two: 'normal', three: 'normal', four: 'normal' })}
  />
</div>

<style>
  div {
    font-size: var(--text-sm);
  }

  table {
    width: 100%;
    margin-bottom: var(--space-1);
    border-spacing: 0.15rem;
  }

  th {
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: left;
  }

  .size {
    text-align: center;
  }

  .monster {
    width: 100%;
    max-width: 0;
  }

  .monster > :global(select) {
    width: 100%;
  }

  input {
    width: 2.4rem;
    padding-inline: 0.3rem;
  }

  span {
    display: flex;
  }

  .rank {
    width: 3.5rem;
    height: 2.1rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    font-size: var(--text-xs);
    font-weight: 650;
    text-align: center;
  }

  .elite {
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    color: var(--on-brass);
  }

  .absent {
    border-style: dashed;
    background: none;
    color: var(--text-muted);
    font-weight: 400;
  }
</style>
