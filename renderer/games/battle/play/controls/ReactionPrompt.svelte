<script lang="ts">
  import {
    creatureById,
    describeReaction,
    reactionOptions,
    type ReactionChoice,
  } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { centreOf, type Camera } from '#renderer/board/camera';
  import { hotkeyOf, Icon, Kbd } from '#renderer/ui';
  import type { Choices } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import { planOf } from '../input/plan';
  import { labelsOf } from '../input/annotations';

  interface Props {
    controller: InputController;
    choices: Choices;
    /** If given, the prompt floats beside the token; otherwise it is laid out in place. */
    camera?: Camera;
    /** Focuses the board, to pick a tile. */
    onstep: () => void;
  }

  let { controller, choices, camera, onstep }: Props = $props();
  const ICONS = {
    riposte: 'sword-clash',
    reposition: 'footprint',
    brace: 'checked-shield',
    pass: 'hourglass',
  };

  const { lookup, view, seat } = $derived(choices);
  const hero = $derived(creatureById(view, seat));
  const options = $derived(
    reactionOptions(lookup, view).map((option) => {
      const { reaction, refusal, tiles } = option;
      if (refusal || !controller.always) return option;
      const input = { type: 'reaction', reaction, to: tiles[0], always: true } as const;
      const plan = planOf(lookup, view, seat, input);
      return 'reason' in plan ? { ...option, refusal: plan } : option;
    }),
  );
  const centre = $derived(camera && centreOf(camera, hero.at));
  let card = $state<HTMLElement>();
  const onLeft = $derived(centre && centre.x > (card?.parentElement?.clientWidth ?? Infinity) / 2);

  function outcomeOf(reaction: ReactionChoice): string {
    if (reaction !== 'riposte') return describeReaction(lookup, reaction);
    const plan = planOf(lookup, view, seat, { type: 'reaction', reaction });
    const attacker = creatureById(view, choices.reaction?.attacker ?? seat);
    const labels = 'reason' in plan ? [] : labelsOf(lookup, plan.events, attacker.id);
    return `Strike back at ${attacker.name}: ${labels.map(({ text }) => text).join(', ')}`;
  }

  function react({ reaction, refusal, tiles }: (typeof options)[number]): void {
    if (reaction !== 'reposition' || refusal) {
      controller.send({ type: 'reaction', reaction });
      return;
    }
    controller.point(tiles[0] ?? null);
    onstep();
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = hotkeyOf(event);
    const option = options[Number(key) - 1];
    if (option) react(option);
    if (key === 'A') controller.always = !controller.always;
  }
</script>

<svelte:window {onkeydown} />

<div
  class={['prompt', centre ? 'floating' : 'docked', { onLeft }]}
  role="group"
  aria-label="Reaction"
  bind:this={card}
  style:--x={centre && `${centre.x}px`}
  style:--y={centre && `${centre.y}px`}
>
  <h2 class="truncate">{hero.name} dodged</h2>
  {#each options as option, place (option.reaction)}
    {const { reaction, refusal } = $derived(option)}
    <button
      class="hstack gap-2 text-sm"
      aria-disabled={refusal ? true : undefined}
      aria-keyshortcuts={String(place + 1)}
      onclick={() => react(option)}
      onpointerenter={() =>
        controller.hover(reaction === 'reposition' ? null : { type: 'reaction', reaction })}
      onpointerleave={() => controller.hover(null)}
    >
      <Icon name={ICONS[reaction]} size="1.5rem" />
      <span class="what vstack break-anywhere">
        <strong>{capitalised(reaction)}</strong>
        <span class="text-xs">{refusal?.reason ?? outcomeOf(reaction)}</span>
      </span>
      <Kbd>{place + 1}</Kbd>
    </button>
  {/each}
  <label class="hstack gap-2 text-sm">
    <input type="checkbox" bind:checked={controller.always} />
    <span class="what vstack break-anywhere">Always do this</span>
    <Kbd>A</Kbd>
  </label>
</div>

<style>
  .prompt {
    display: grid;
    gap: 0.2rem;
    border: 0.12rem solid var(--dodge);
    border-radius: var(--radius-lg);
    background: var(--surface);
    animation: open 0.18s var(--ease);
  }
  /* Beside the token, clear of the tiles that it may step to. */
  .floating {
    --width: 15rem;
    --gap: calc(var(--tile) * 1.6);
    position: absolute;
    top: clamp(9.6rem, var(--y), 100% - 9.6rem);
    left: clamp(0px, var(--x) + var(--gap), 100% - var(--width));
    grid-template-columns: minmax(0, 1fr);
    width: var(--width);
    padding: var(--space-2);
    box-shadow: var(--shadow-lg);
    translate: 0 -50%;
    pointer-events: auto;
  }
  .onLeft {
    left: clamp(0px, var(--x) - var(--gap) - var(--width), 100% - var(--width));
  }
  h2 {
    color: var(--dodge);
    font-size: var(--text-md);
    text-align: center;
  }
  button,
  label {
    padding: 0.22rem 0.4rem;
    line-height: 1.2;
  }
  button {
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    &:hover:not([aria-disabled]) {
      border-color: var(--accent);
    }
    > :global(svg) {
      color: var(--accent);
    }
    &[aria-disabled] {
      border-color: var(--line);
      background: var(--surface-sunken);
      color: var(--text-faint);
    }
  }
  .what {
    flex: 1;
  }

  .docked {
    flex: 1;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: start;
    min-width: 0;
    padding: var(--space-1);
    label {
      grid-column: 1 / -1;
    }
    label .what {
      flex: none;
    }
    h2 {
      display: none;
    }
    @media (width < 760px), (height < 480px) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      :global(:is(kbd, svg)) {
        display: none;
      }
    }
  }
  @keyframes open {
    from {
      opacity: 0;
      scale: 0.9;
    }
  }
</style>
