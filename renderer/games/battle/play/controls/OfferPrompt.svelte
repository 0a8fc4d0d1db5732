<script lang="ts">
  import {
    creatureById,
    describeEffects,
    incomingAttack,
    MOMENTS,
    paidReactionOptions,
    type Payment,
    type ReactionInput,
  } from '#shared/games/battle';
  import type { Camera } from '#renderer/board/camera';
  import { labelsOf } from '../input/annotations';
  import type { Choices } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import { planOf } from '../input/plan';
  import Payments from './Payments.svelte';
  import PromptCard, { type Answer } from './PromptCard.svelte';

  /** Asks whether to use a paid reaction, and says how each answer would end. */
  let {
    controller,
    choices,
    camera,
  }: { controller: InputController; choices: Choices; camera?: Camera } = $props();

  const { lookup, view, seat } = $derived(choices);
  const offers = $derived(paidReactionOptions(lookup, view));
  const attack = $derived(incomingAttack(lookup, view));
  /** The chosen way to pay, by the offer's place. */
  let paying = $state.raw<Record<number, Payment>>({});

  /** Such as "Ada: Guarded." Empty if no attack is in hand, or another question comes first. */
  function outcomeOf(input: ReactionInput): string {
    const plan = attack && planOf(lookup, view, seat, input);
    if (!plan || 'reason' in plan) return '';
    const blow = plan.events.find((event) => event.type === 'attack_resolved');
    if (!blow) return '';
    const results = labelsOf(lookup, plan.events, blow.target).filter(
      ({ tone }) => tone !== 'trigger',
    );
    const { name } = creatureById(plan.after, blow.target);
    return `${name}: ${results.map(({ text }) => text).join(', ') || 'unhurt'}.`;
  }

  function answerOf(
    input: ReactionInput,
    rules: string[],
  ): Pick<Answer, 'text' | 'preview' | 'give'> {
    const text = [...rules, outcomeOf(input)].join(' ').trim() || 'Pay nothing.';
    return { text, preview: input, give: () => controller.send(input) };
  }

  const answers = $derived<Answer[]>([
    ...offers.map(({ input, trigger: { name, when, definition }, payments }, place) => {
      const pay = paying[place] ?? payments[0];
      const rules = definition.text
        ? [definition.text]
        : describeEffects(
            lookup,
            definition.effects,
            'you',
            when === 'part_broken' ? null : MOMENTS[when],
          );
      return { name, icon: 'power-lightning', cost: pay, ...answerOf({ ...input, pay }, rules) };
    }),
    { name: 'Pass', icon: 'hourglass', ...answerOf({ type: 'reaction', reaction: 'pass' }, []) },
  ]);
</script>

{#snippet ways()}
  {#each offers as { trigger, payments }, place (place)}
    {#if payments.length > 1}
      <div class="hstack wrap gap-1" role="group" aria-label="Pay for {trigger.name}">
        <span class="muted">Pay for {trigger.name}</span>
        <Payments
          {lookup}
          {payments}
          chosen={paying[place]}
          onchoose={(pay) => (paying = { ...paying, [place]: pay })}
        />
      </div>
    {/if}
  {/each}
{/snippet}

<PromptCard
  {controller}
  {choices}
  {camera}
  title="may react"
  {answers}
  children={offers.some(({ payments }) => payments.length > 1) ? ways : undefined}
/>
