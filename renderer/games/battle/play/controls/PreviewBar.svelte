<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { MediaQuery } from 'svelte/reactivity';
  import {
    creatureAt,
    creatureById,
    describeResolution,
    incomingAttack,
    listBeads,
  } from '#shared/games/battle';
  import { counted, listed } from '#shared/kernel';
  import { Button, Icon, Kbd } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import { TARGET_PROMPTS } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import { isBrief } from '../input/plan';
  import Cost from './Cost.svelte';

  /** Shows what a click would do, or why it is illegal. */
  let { controller, onhint }: { controller: InputController; onhint: () => void } = $props();

  const { choices, plan, option, armed, landing, refused, previewRefusal } = $derived(controller);
  const { view, busy } = $derived(controller.session.playback);
  const { prompts, myPrompts } = $derived(controller.session.match);
  const isRemoteTurn = $derived(!busy && myPrompts.length < prompts.length);
  const actor = $derived(
    view.creatures.find(
      ({ id }) => id === (choices?.seat ?? (isRemoteTurn ? prompts[0]?.seat : view.turn?.actor)),
    ),
  );
  const hand = $derived(actor?.kind === 'hero' ? listBeads(actor.hand) : []);
  const between = $derived(
    landing?.before.map((id) => creatureById(plan?.after ?? view, id).name) ?? [],
  );

  const onMonster = $derived(
    controller.cursor && creatureAt(view, controller.cursor)?.kind === 'monster',
  );
  const incoming = $derived(
    choices?.question === 'offer' && incomingAttack(choices.lookup, choices.view),
  );
  const touch = new MediaQuery('(pointer: coarse)');
  const MOST_NAMES = 3;

  const turnOrderText = $derived.by(() => {
    if (between.length === 0) return `${actor?.name} acts again at once.`;
    const names =
      between.length > MOST_NAMES
        ? [...between.slice(0, MOST_NAMES - 1), `${between.length - MOST_NAMES + 1} others`]
        : between;
    return `${listed(names)} ${between.length === 1 ? 'acts' : 'act'} in between.`;
  });
</script>

<div class="slot">
  {#key refused}
    <div
      class={['readout gap-3 text-sm', { refused, live: plan }]}
      role="status"
      aria-label="Preview"
    >
      <div class="text">
        {#if view.ending}
          <p class="head">
            <strong>
              {view.ending === 'victory' ? 'The heroes have won.' : 'The heroes have lost.'}
            </strong>
          </p>
        {:else if !choices}
          <p class="head">
            <strong>{actor?.name}</strong>
            {#if isRemoteTurn}is played on another device{:else if actor && controller.session.bots.has(actor.id)}played
              by the bot{/if}
          </p>
          {#if busy}<p class="muted">
              {touch.current ? 'Tap' : 'Click or press a key'} to skip ahead.
            </p>{/if}
        {:else if refused}
          <p class="head reason" role="alert"><Ban /> {refused.reason}</p>
        {:else if plan || option}
          <p class="head">
            {#if controller.advised}<span>The expert would play</span>{/if}
            <Icon name={plan?.icon ?? option?.icon} fallback="sword-clash" />
            <strong>{plan?.name ?? option?.name}</strong>
            {#if landing}<Cost wheel={landing.cost} beads={plan?.beads ?? option?.beads} />{/if}
            {#if plan?.movement}<span>{counted(plan.movement, 'point')} of movement</span>{/if}
            {#if plan?.draws}<span>Draws {counted(plan.draws, 'bead')}.</span>{/if}
            {#if landing && !plan?.after.ending}<span class="sequel">
                Lands on {landing.segment}. {turnOrderText}
              </span>{/if}
          </p>
          {#if controller.hintReason}<p>{controller.hintReason}</p>{/if}
          {#if plan?.upshot}
            <p data-tone="warning">{plan.upshot}</p>
          {:else if plan && plan.lines.length > 0}
            <p>
              {#each isBrief(plan) ? plan.lines : plan.lines.slice(0, 1) as { index, text, tone } (index)}
                <span data-tone={tone}>{`${text} `}</span>
              {/each}
            </p>
          {:else if previewRefusal}
            <p class="reason">{previewRefusal.reason}</p>
          {:else if plan?.movement && !controller.advised}
            <p class="muted">
              The monster's odds show what could strike you there.{#if touch.current}&nbsp;Tap again
                to go.{:else}&nbsp;<Kbd>Shift</Kbd> sets a waypoint.{/if}
            </p>
          {:else if option && (armed || option.target !== 'none')}
            <p class="muted">
              {TARGET_PROMPTS[option.target]}
              {#if armed && !touch.current}<Kbd>Esc</Kbd> cancels.{/if}
            </p>
          {/if}
        {:else}
          <p class="head">
            <strong>
              {actor?.name}
              {choices.question === 'keep'
                ? 'has drawn'
                : choices.question
                  ? 'may react'
                  : 'to act'}
            </strong>
          </p>
          {#if incoming}
            <p>
              {creatureById(view, incoming.attacker).name}'s {incoming.name} on {creatureById(
                view,
                incoming.target,
              ).name}: {describeResolution(incoming.resolution)}
            </p>
          {:else if choices.question === 'offer'}
            <p class="muted">Pay for a reaction, or pass.</p>
          {:else if choices.question === 'keep'}
            <p class="muted">Choose the beads to keep. The rest are discarded.</p>
          {:else if previewRefusal}
            <p class="muted">
              {previewRefusal.reason}
              {#if onMonster}Red tiles, if any, are in its reach.{/if}
            </p>
          {:else if choices.reaction}
            <p class="muted">Choose a reaction, or a blue tile to step to.</p>
          {:else}
            <p class="muted">
              {touch.current ? 'Tap' : 'Click'} a blue tile to move, a dotted one to run, or a marked
              enemy to attack.
            </p>
          {/if}
        {/if}
      </div>
      {#if armed?.action.rest && hand.length > 0}
        <div class="discards" role="group" aria-label="Discard first">
          <span class="muted">Discard first?</span>
          <div>
            {#each hand as colour, place (place)}
              {const chosen = $derived(controller.discards.includes(place))}
              <button
                class="ring-toggle"
                style:--ring="var(--danger)"
                aria-pressed={chosen}
                onclick={() => controller.toggleDiscard(place)}
              >
                <Bead {colour} size="1.6rem" spent={chosen} />
              </button>
            {/each}
          </div>
        </div>
      {/if}
      {#if armed?.target === 'none'}
        <Button variant="primary" size="sm" onclick={() => controller.confirm()}>
          {armed.name}
        </Button>
      {:else if controller.advised}
        <Button variant="primary" size="sm" tooltip="Enter" onclick={() => controller.confirm()}>
          Play it
        </Button>
      {:else if choices && !armed}
        <Button
          variant="ghost"
          size="sm"
          tooltip="What would the expert do, and why? (H)"
          aria-keyshortcuts="H"
          onclick={onhint}
        >
          <Lightbulb />
          {controller.session.expert.isThinking ? 'Thinking…' : 'Hint'}
        </Button>
      {/if}
    </div>
  {/key}
</div>

<style>
  /* A long preview grows over the board instead of resizing it. */
  .slot {
    position: relative;
    height: 4.3rem;
  }
  .readout {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    min-height: 100%;
    padding: 0.3rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-sm);
    line-height: 1.3;
    pointer-events: none;
    :global(button) {
      pointer-events: auto;
    }
  }
  .live {
    border-color: var(--brass-dark);
  }
  .refused {
    border-color: var(--danger);
    animation: refuse 0.3s;
  }
  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
    strong {
      color: var(--accent);
      font: 700 1.05rem / 1.3 var(--font-display);
    }
  }
  .sequel {
    color: var(--move);
  }
  .reason {
    flex-wrap: nowrap;
    color: var(--danger);
    font-weight: 600;
  }
  .discards {
    font-size: var(--text-xs);
    text-align: center;
    div {
      display: flex;
    }
  }
  @keyframes refuse {
    25% {
      translate: -0.35rem;
    }
    70% {
      translate: 0.35rem;
    }
  }
</style>
