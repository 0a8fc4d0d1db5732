<script lang="ts">
  import { describeOption, describeOptionCost, describePart } from '#shared/games/battle';
  import { sentences, signed, type Refusal } from '#shared/kernel';
  import { hotkeyOf, Icon, Tooltip } from '#renderer/ui';
  import type { AddOns } from '../input/add-ons';
  import { ADD_ON_KEYS } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import Chip from './Chip.svelte';
  import Payments from './Payments.svelte';
  import Price from './Price.svelte';

  /** The options, parts and ways to pay of the action in hand. `onkey` follows a hotkey. */
  let { controller, onkey }: { controller: InputController; onkey: () => void } = $props();

  const { addOnMenu: menu, addOns } = $derived(controller);
  const { lookup, playback } = $derived(controller.session);

  /** Once needed, its row stays, so that the board does not change size from turn to turn. */
  let needed = $state(false);
  $effect.pre(() => {
    needed ||= menu !== null || playback.view.creatures.some((one) => 'parts' in one);
  });

  const toggles = $derived([
    ...(menu?.switches ?? []).map(({ option, name, on, toggled, refusal }) => ({
      name,
      on,
      refusal,
      option,
      rules: [`Costs: ${describeOptionCost(lookup, option)}.`, ...describeOption(lookup, option)],
      next: { options: toggled.options, part: addOns.part },
    })),
    ...(menu?.parts ?? []).map(({ part, name, target, refusal }, _, all) => {
      const on = addOns.part?.target === target.id && addOns.part.id === part.id;
      const several = all.some((other) => other.target !== target);
      return {
        name: several ? `${target.name}'s ${name}` : name,
        on,
        refusal,
        option: undefined,
        rules: [`Aim at the ${name}.`, ...describePart(lookup, part)],
        next: { ...addOns, part: on ? undefined : { target: target.id, id: part.id } },
      };
    }),
  ]);

  function toggle({ next, refusal }: { next: AddOns; refusal: Refusal | null }): void {
    controller.setAddOns(next, refusal);
  }

  function onkeydown(event: KeyboardEvent): void {
    const chosen = toggles[ADD_ON_KEYS.indexOf(hotkeyOf(event) ?? '')];
    if (!chosen) return;
    toggle(chosen);
    if (!controller.refused) onkey();
  }
</script>

<svelte:window {onkeydown} />

{#if needed}
  <div class="add-ons hstack gap-1" role="group" aria-label="Options and parts">
    {#if menu}
      {#each toggles as chip, place (place)}
        {const { name, on, refusal, option, rules } = $derived(chip)}
        {#if place === 0 && option}<span class="eyebrow">{menu.action.name} with</span>{/if}
        {#if place === menu.switches.length}<span class="eyebrow">Aim at</span>{/if}
        <Tooltip text={on ? undefined : sentences(...rules, refusal?.reason).join(' ')}>
          <Chip
            aria-pressed={on}
            aria-disabled={refusal ? true : undefined}
            aria-keyshortcuts={ADD_ON_KEYS[place]}
            onclick={() => toggle(chip)}
          >
            <kbd aria-hidden="true">{ADD_ON_KEYS[place]}</kbd>
            {name}
            {#if option}<Price {lookup} cost={option} />{/if}
            {#if option?.wheel_cost}
              <span class="hstack" role="img" aria-label="Wheel cost {signed(option.wheel_cost)}">
                <Icon name="hourglass" />{signed(option.wheel_cost)}
              </span>
            {/if}
          </Chip>
        </Tooltip>
      {/each}
      {#if menu.payments.length > 0}<span class="eyebrow">Pay</span>{/if}
      <Payments
        {lookup}
        payments={menu.payments}
        chosen={addOns.pay}
        onchoose={(pay) => controller.setAddOns({ ...addOns, pay })}
      />
    {/if}
  </div>
{/if}

<style>
  .add-ons {
    justify-content: safe center;
    height: 2.4rem;
    padding: var(--space-1) var(--space-1) 0;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  :global(body:has(.add-ons) [role='tooltip']:has(> .action-name)) {
    translate: 0 -7.1rem;
  }
  .eyebrow {
    flex: none;
    &:not(:first-child) {
      margin-left: var(--space-2);
    }
  }
  kbd {
    font: 650 0.7rem var(--font-text);
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
  /* A phone has no room for them all in a row. */
  @media (width < 600px) {
    .add-ons {
      flex-wrap: wrap;
      height: auto;
      min-height: 2.4rem;
      max-height: 6.6rem;
      overflow: hidden auto;
    }
  }
</style>
