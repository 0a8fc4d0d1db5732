<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { actionOptions, describeUsage, type ActionOption } from '#shared/games/battle';
  import { Button } from '#renderer/ui';
  import type { InputController } from '../input/controller.svelte';
  import ActionCard from './ActionCard.svelte';
  import Cost from './Cost.svelte';
  import Price from './Price.svelte';
  import { ACTION_KEYS, barOptions } from '../input/choices';

  interface Props {
    controller: InputController;
    /** Takes the place of the cards. */
    instead?: Snippet;
    /** By keyboard or touch, `seen` is false: nothing has been previewed yet. */
    onpick: (option: ActionOption, seen: boolean) => void;
    oninventory: () => void;
    onundo: () => void;
    onconcede: () => void;
  }

  let { controller, instead, onpick, oninventory, onundo, onconcede }: Props = $props();

  const { lookup, match } = $derived(controller.session);
  const live = $derived(controller.choices !== null && !controller.choices.question);
  /** Between turns the last hero's cards stay, dimmed, so that the bar does not flicker. So do those of a hero who reacts. */
  let options = $state.raw<ActionOption[]>([]);
  $effect.pre(() => {
    const { choices } = controller;
    if (!choices) return;
    const { view, seat, question } = choices;
    options = barOptions(question ? actionOptions(lookup, view, seat) : choices.options);
  });
  /** A finger previews with one tap and confirms with the next, however quickly. */
  let byTouch = $state(false);
  const byMouse = (event: MouseEvent): boolean =>
    event instanceof PointerEvent && event.pointerType === 'mouse';
</script>

<div class={['bar hstack gap-2', { instead }]}>
  {@render instead?.()}
  <div class="cards" role="toolbar" aria-label="Actions" inert={!live}>
    {#each options as option, place (option.action.id)}
      <ActionCard
        name={option.name}
        icon={option.icon}
        hotkey={ACTION_KEYS[place]}
        rules={describeUsage(lookup, option.action).join(' ')}
        disabledReason={option.refusal?.reason}
        aria-pressed={controller.armed === option}
        data-repeats={byTouch && option.target === 'none' ? true : undefined}
        onpointerdown={({ pointerType }) => (byTouch = pointerType !== 'mouse')}
        onclick={(event) => onpick(option, byMouse(event))}
        onpointerenter={() => controller.hover(option)}
        onpointerleave={() => controller.hover(null)}
        onfocus={() => controller.hover(option)}
        onblur={() => queueMicrotask(() => controller.hover(null))}
      >
        <Cost wheel={option.wheelCost} beads={option.beads} />
        {#if option.action.spends}<Price {lookup} cost={{ spends: option.action.spends }} />{/if}
      </ActionCard>
    {/each}
    {#if options.length > 0}
      <ActionCard
        name="Inventory"
        icon="knapsack"
        hotkey="I"
        rules="Swap, use, drop or pick up an item."
        aria-pressed={Boolean(controller.armed?.action.inventory)}
        onclick={oninventory}
      />
    {/if}
  </div>
  <div class="aside vstack gap-1">
    <Button
      size="sm"
      tooltip="Take back the last move (Z)"
      disabledReason={match.whyNotUndo}
      onclick={onundo}
    >
      <Undo2 /> Undo
    </Button>
    <Button
      size="sm"
      variant="ghost"
      disabledReason={match.seats.length > 0 ? null : 'Only someone with a seat can concede.'}
      onclick={onconcede}
    >
      <Flag /> Concede
    </Button>
  </div>
</div>

<style>
  .bar {
    height: 5.3rem;
  }
  .instead {
    height: auto;
    .cards {
      display: none;
    }
  }
  .cards {
    display: flex;
    flex: 1;
    justify-content: safe center;
    gap: 0.22rem;
    min-width: 0;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow: auto hidden;
    transition: opacity var(--gentle);
    &[inert] {
      opacity: 0.45;
    }
  }

  @media (width < 600px), (height < 480px) {
    .aside :global(button) {
      padding: 0 var(--space-2);
      font-size: var(--text-xs);
    }
    .cards {
      padding-right: var(--space-3);
      mask: linear-gradient(to left, transparent, #000 var(--space-3));
    }
  }
  @media (width < 960px) and (height < 480px) {
    .bar {
      flex-direction: column;
      align-items: stretch;
      height: 100%;
    }
    .cards {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      overflow: hidden auto;
      padding-right: 0.3rem;
      mask: none;
    }
    .aside {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
