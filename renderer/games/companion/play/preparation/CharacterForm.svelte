<script lang="ts">
  import { untrack } from 'svelte';
  import {
    findCharacter,
    healthAt,
    inEditions,
    LEDGER_FIELDS,
    progressOf,
    TOP_CHARACTER_LEVEL,
  } from '#shared/games/companion';
  import { counted, type Seat } from '#shared/kernel';
  import { Button, Choice, Portrait, Switch } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Stepper from '../parts/Stepper.svelte';

  /** With `recruit`, it makes a new character, and says what becomes of the present one. */
  let {
    seat,
    recruit,
    ondone,
  }: { seat: Seat; recruit?: { retire: boolean }; ondone?: () => void } = $props();
  const device = getDevice();
  const before = untrack(() => (recruit ? undefined : findCharacter(device.view, seat)));
  let showsLocked = $state(false);
  const all = $derived(inEditions(device.position, 'classes'));
  const unlocked = $derived(
    all.filter(
      ({ id, locked }) =>
        !locked || id === before?.class || progressOf(device.view).classes.includes(id),
    ),
  );
  const classes = $derived(showsLocked ? all : unlocked);
  const playerOf = (id: string): string | undefined =>
    device.view.characters.find((other) => other.class === id && other.seat !== seat)?.name;

  let picked = $state(before?.class);
  /** Until a class is picked, the default is the first that no other character has. */
  const chosen = $derived(picked ?? (classes.find(({ id }) => !playerOf(id)) ?? classes[0])?.id);
  let level = $state(before?.level ?? 1);
  let name = $state(before?.name ?? '');

  /** The character before a change of class, if it has gold, XP or checks to pass on. */
  const previous = $derived.by(() => {
    const old = findCharacter(device.view, seat);
    return before && old && old.class !== chosen && LEDGER_FIELDS.some((field) => old[field])
      ? old
      : null;
  });
  let inherits = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const named = name.trim() ? { name: name.trim() } : {};
    const forfeited = inherits ? null : previous;
    const character = { class: chosen ?? '', level, ...named };
    const input = recruit
      ? ({ type: 'recruit', ...character, ...recruit } as const)
      : ({ type: 'join', ...character } as const);
    if (!(await device.send(input, seat))) return;
    for (const field of LEDGER_FIELDS) {
      const by = -(forfeited?.[field] ?? 0);
      if (by < 0) await device.send({ type: 'adjust-ledger', character: seat, field, by });
    }
    ondone?.();
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="tiles" role="radiogroup" aria-label="Class" style:--tile="17rem">
    {#each classes as item (item.id)}
      <Choice
        group="class"
        label={item.name}
        checked={item.id === chosen}
        onchoose={() => (picked = item.id)}
      >
        <span class="class hstack gap-3">
          <Portrait icon={item.icon} size="3.8rem" />
          <span class="grow">
            <span class="row">
              <strong>{item.name}</strong>
              <span class="tag">{healthAt(item, level)} HP</span>
              {#if playerOf(item.id)}<span class="tag">In the party</span>{/if}
            </span>
            <span class="muted text-sm">{item.description}</span>
          </span>
        </span>
      </Choice>
    {/each}
  </div>
  {#if unlocked.length < all.length}
    <Switch
      label="Show locked classes"
      checked={showsLocked}
      onchange={(on) => (showsLocked = on)}
    />
  {/if}
  <div class="plate row fields">
    <label class="grow">
      <span class="muted text-sm">Name</span>
      <input
        type="text"
        maxlength="40"
        placeholder={device.lookup.classes.find(chosen)?.name}
        bind:value={name}
      />
    </label>
    <Stepper
      label="Level"
      value={level}
      min={1}
      max={TOP_CHARACTER_LEVEL}
      onstep={(by) => (level += by)}
    />
    {#if previous}
      <Switch
        label="Keep {previous.gold} gold, {previous.xp} XP and {counted(previous.checks, 'check')}"
        hint="Otherwise the new class starts with none."
        checked={inherits}
        onchange={(on) => (inherits = on)}
      />
    {/if}
    <Button type="submit" variant="primary" size="lg">{before ? 'Save' : 'Join the party'}</Button>
  </div>
</form>

<style>
  strong {
    font: 700 var(--text-lg) var(--font-display);
  }

  form .fields.row {
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    align-items: end;
    gap: var(--space-3);
  }

  form .fields label.grow {
    display: grid;
    flex-basis: 7rem;
    gap: 0.15rem;
  }

  @media (width < 32rem) {
    .fields :global([type='submit']) {
      width: 100%;
    }
  }

  input {
    width: 100%;
    height: 2.6rem;
  }
</style>
