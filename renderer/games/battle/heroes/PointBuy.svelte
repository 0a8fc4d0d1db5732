<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { ATTRIBUTES, buildSheet, pointsLeft, type Attribute } from '#shared/games/battle';
  import { counted, signed } from '#shared/kernel';
  import { Button, Icon } from '#renderer/ui';
  import Pips from './Pips.svelte';
  import type { StepProps } from './steps';
  import { ATTRIBUTE_WORDS } from '../content/labels';

  let { lookup, build, onchange }: StepProps = $props();

  const { min, max, points } = $derived(lookup.rules.attributes);
  const left = $derived(pointsLeft(lookup, build.attributes));
  /** Without gear, so that each line shows what the attribute alone gives. */
  const bare = $derived(buildSheet(lookup, { ...build, gear: { backpack: [] } }));
  const gains: Record<Attribute, string> = $derived({
    str: `${signed(bare.meleePower)} Power in melee`,
    dex: `Evasion ${bare.stats.evasion.total}, ${signed(bare.agilityBonus)} Agility`,
    mnd: `${signed(bare.mindPower)} Power with magic and beads, ${signed(bare.potency)} to paid heals, wards and moves`,
    spr: `${bare.maxHp} HP, ${counted(bare.openingHand, 'bead')} in the opening hand`,
  });

  function whyNotMore(attribute: Attribute): string | null {
    if (build.attributes[attribute] >= max) return `No attribute goes above ${max}.`;
    return left > 0 ? null : `All ${points} points are spent. Lower another attribute first.`;
  }

  function add(attribute: Attribute, amount: number): void {
    const { attributes } = build;
    onchange({ attributes: { ...attributes, [attribute]: attributes[attribute] + amount } });
  }
</script>

<header class="hstack">
  <h3 class="eyebrow">Attributes</h3>
  <p role="status" class={{ unspent: left !== 0 }}>
    Points left: <b class="numeric">{left}</b> of {points}
  </p>
</header>
{#each ATTRIBUTES as attribute (attribute)}
  {const { name, icon } = $derived(ATTRIBUTE_WORDS[attribute])}
  {const score = $derived(build.attributes[attribute])}
  <div class="attribute hstack gap-2" role="group" aria-label={name} data-repeats>
    <span class="icon"><Icon name={icon} size="1.9rem" /></span>
    <p><strong>{name}</strong><small class="text-sm muted">{gains[attribute]}</small></p>
    <Pips value={score} outOf={max} />
    <Button
      size="sm"
      label="Lower {name}"
      disabledReason={score <= min ? `No attribute goes below ${min}.` : null}
      onclick={() => add(attribute, -1)}
    >
      <Minus />
    </Button>
    <output class="numeric">{score}</output>
    <Button
      size="sm"
      label="Raise {name}"
      disabledReason={whyNotMore(attribute)}
      onclick={() => add(attribute, 1)}
    >
      <Plus />
    </Button>
  </div>
{/each}

<style>
  header {
    justify-content: space-between;
    margin: var(--space-3) 0 var(--space-2);
  }

  header p {
    padding: 0.15rem var(--space-3);
    border-radius: var(--radius-round);
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  header .unspent {
    background: var(--brass-sheen);
    color: var(--on-brass);
  }

  .attribute {
    padding: 0.7rem 0;
    border-top: 1px solid var(--line);
    font-size: 1.25rem;
  }

  .icon {
    display: flex;
    margin-right: var(--space-1);
    color: var(--accent);
  }

  .attribute p {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  .attribute :global(.pips) {
    margin-right: var(--space-4);
  }

  strong {
    font: 700 1.05rem / 1.25 var(--font-display);
  }

  output {
    width: 1.5rem;
    font-weight: 700;
    text-align: center;
  }
</style>
