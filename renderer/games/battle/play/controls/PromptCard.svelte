<script lang="ts" module>
  import type { BattleInput, Cost } from '#shared/games/battle';

  export interface Answer {
    name: string;
    icon: string;
    /** What it would do, or why it cannot be given. */
    text: string;
    refused?: boolean;
    cost?: Cost;
    /** Shown on the board while the answer is pointed at. */
    preview?: BattleInput;
    give: () => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { creatureById } from '#shared/games/battle';
  import { centreOf, type Camera } from '#renderer/board/camera';
  import { hotkeyOf, Icon, Kbd } from '#renderer/ui';
  import type { Choices } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import Price from './Price.svelte';

  /** A question to a hero, with a number key for each answer. */
  interface Props {
    controller: InputController;
    choices: Choices;
    /** If given, the prompt floats beside the token; otherwise it is laid out in place. */
    camera?: Camera;
    label?: string;
    /** Follows the hero's name. */
    title: string;
    answers?: Answer[];
    children?: Snippet;
  }

  let {
    controller,
    choices,
    camera,
    label = 'Reaction',
    title,
    answers = [],
    children,
  }: Props = $props();

  const hero = $derived(creatureById(choices.view, choices.seat));
  const centre = $derived(camera && centreOf(camera, hero.at));
  let card = $state<HTMLElement>();
  const onLeft = $derived(centre && centre.x > (card?.parentElement?.clientWidth ?? Infinity) / 2);
</script>

<svelte:window onkeydown={(event) => answers[Number(hotkeyOf(event)) - 1]?.give()} />

<div
  class={['prompt', centre ? 'floating' : 'docked', { onLeft }]}
  role="group"
  aria-label={label}
  bind:this={card}
  style:--x={centre && `${centre.x}px`}
  style:--y={centre && `${centre.y}px`}
>
  <h2 class="truncate">{hero.name} {title}</h2>
  {#each answers as { name, icon, text, refused, cost, preview, give }, place (place)}
    <button
      class="hstack gap-2 text-sm"
      aria-disabled={refused ? true : undefined}
      aria-keyshortcuts={String(place + 1)}
      onclick={give}
      onpointerenter={() => controller.hover(preview ?? null)}
      onpointerleave={() => controller.hover(null)}
    >
      <Icon name={icon} size="1.5rem" />
      <span class="what vstack break-anywhere">
        <strong class="hstack gap-1">
          {name}{#if cost}<Price lookup={choices.lookup} {cost} />{/if}
        </strong>
        <span class="text-xs">{text}</span>
      </span>
      <Kbd>{place + 1}</Kbd>
    </button>
  {/each}
  {#if children}<div class="extra text-sm">{@render children()}</div>{/if}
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
  .extra {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-1);
    padding: 0.22rem 0.4rem;
    line-height: 1.25;
  }
  button {
    padding: 0.22rem 0.4rem;
    line-height: 1.2;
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
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    align-content: start;
    min-width: 0;
    padding: var(--space-1);
    h2 {
      display: none;
    }
    @media (width < 760px), (height < 480px) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      :global(kbd),
      button > :global(svg) {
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
