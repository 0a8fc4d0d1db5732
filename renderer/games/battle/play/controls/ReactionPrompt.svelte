<script lang="ts">
  import {
    creatureById,
    describeReaction,
    reactionOptions,
    type ReactionChoice,
  } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import type { Camera } from '#renderer/board/camera';
  import { hotkeyOf, Kbd } from '#renderer/ui';
  import type { Choices } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import { planOf } from '../input/plan';
  import { labelsOf } from '../input/annotations';
  import PromptCard, { type Answer } from './PromptCard.svelte';

  interface Props {
    controller: InputController;
    choices: Choices;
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
  const options = $derived(
    reactionOptions(lookup, view).map((option) => {
      const { reaction, refusal, tiles } = option;
      if (refusal || !controller.always) return option;
      const input = { type: 'reaction', reaction, to: tiles[0], always: true } as const;
      const plan = planOf(lookup, view, seat, input);
      return 'reason' in plan ? { ...option, refusal: plan } : option;
    }),
  );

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

  const answers = $derived(
    options.map((option): Answer => {
      const { reaction, refusal } = option;
      return {
        name: capitalised(reaction),
        icon: ICONS[reaction],
        text: refusal?.reason ?? outcomeOf(reaction),
        refused: refusal !== null,
        preview: reaction === 'reposition' ? undefined : { type: 'reaction', reaction },
        give: () => react(option),
      };
    }),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (hotkeyOf(event) === 'A') controller.always = !controller.always;
  }
</script>

<svelte:window {onkeydown} />

<PromptCard {controller} {choices} {camera} title="dodged" {answers}>
  <label class="hstack gap-2">
    <input type="checkbox" bind:checked={controller.always} />
    Always do this
    <Kbd>A</Kbd>
  </label>
</PromptCard>
