<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import {
    inEditions,
    LARGEST_TALLY,
    progressOf,
    prosperityLevel,
    type ProgressList,
  } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Stepper from '../parts/Stepper.svelte';

  /** What the party has gained. Each list can be corrected, for rewards that come as words. */
  const device = getDevice();
  const LISTS: [ProgressList, string, ('scenarios' | 'classes' | 'items')?][] = [
    ['achievements', 'Achievements'],
    ['unlocked', 'Unlocked scenarios', 'scenarios'],
    ['blocked', 'Blocked scenarios', 'scenarios'],
    ['classes', 'Unlocked classes', 'classes'],
    ['designs', 'Items added to the shop', 'items'],
    ['stash', 'Items to be taken', 'items'],
  ];
  const progress = $derived(progressOf(device.view));
  const named = $derived(
    new Set(
      inEditions(device.position, 'scenarios').flatMap(({ needs = [] }) =>
        needs.flatMap(({ achievements = [], without = [] }) => [...achievements, ...without]),
      ),
    ),
  );

  function add(event: SubmitEvent & { currentTarget: HTMLFormElement }, list: ProgressList): void {
    event.preventDefault();
    const entry = String(new FormData(event.currentTarget).get('entry')).trim();
    if (entry) void device.send({ type: 'adjust-progress', list, entry, on: true });
    event.currentTarget.reset();
  }
</script>

<div class="tiles" style:--tile="9.4rem">
  <Stepper
    label="Reputation"
    value={device.view.reputation}
    min={-LARGEST_TALLY}
    max={LARGEST_TALLY}
    onstep={(by) => device.send({ type: 'adjust-table', field: 'reputation', by })}
  />
  <Stepper
    label="Prosperity"
    value={progress.prosperity}
    onstep={(by) => device.send({ type: 'adjust-prosperity', by })}
  />
</div>
<p class="muted text-sm">
  Prosperity level {prosperityLevel(device.position)} · {counted(
    progress.treasures.length,
    'treasure',
  )} looted
</p>
<datalist id="achievements">
  {#each named as name (name)}<option value={name}></option>{/each}
</datalist>
<div>
  {#each LISTS as [list, title, kind] (list)}
    <details open={list === 'achievements'}>
      <summary>{title}: {progress[list].length}</summary>
      <div class="row">
        {#each progress[list] as entry, index (index)}
          {const name = $derived((kind && device.lookup[kind].find(entry)?.name) ?? entry)}
          <Button
            size="sm"
            aria-label="Remove {name}"
            {...device.button({ type: 'adjust-progress', list, entry, on: false })}
          >
            <span class="truncate">{name}</span><X />
          </Button>
        {/each}
      </div>
      <form class="row" onsubmit={(event) => add(event, list)}>
        {#if kind}
          <select class="grow" name="entry" aria-label="Add to {title}">
            <option value=""></option>
            {#each inEditions(device.position, kind) as { id, name, description } (id)}
              <option value={id}>
                {name}{kind === 'scenarios' && description.length < 30 ? ` · ${description}` : ''}
              </option>
            {/each}
          </select>
        {:else}
          <input
            class="grow"
            type="text"
            name="entry"
            list="achievements"
            maxlength="120"
            aria-label="Add to {title}"
          />
        {/if}
        <Button type="submit">Add</Button>
      </form>
    </details>
  {/each}
</div>

<style>
  summary {
    padding: var(--space-2) 0;
    cursor: pointer;
  }

  form {
    margin-block: var(--space-2);
  }
</style>
