<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Scale from '@lucide/svelte/icons/scale';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { checkBuild, describePartySize, type ContentIndex } from '#shared/games/battle';
  import type { Scenario } from '#shared/games/battle/schema';
  import type { RosterHero } from '#shared/games/battle/contract';
  import { Button, IconButton, Panel } from '#renderer/ui';
  import { heroColour } from '../board/appearance';
  import { candidatesOf, type Candidate } from '../heroes/candidates';
  import { openCreator } from '../heroes/drafts';
  import HeroLine from '../heroes/HeroLine.svelte';
  import { choices, choose } from './choices';

  interface Props {
    lookup: ContentIndex;
    roster: RosterHero[];
    scenario: Scenario;
    /** Overrides the scenario's. */
    monster: string | undefined;
    party: Candidate[];
  }

  let { lookup, roster, scenario, monster, party }: Props = $props();
  /** Heroes outside the party are grey; members have their token's colour. */
  const UNPICKED_COLOUR = '#4a5568';
  let picker: HTMLElement;

  const most = $derived(lookup.rules.party.max_heroes);
  const keys = $derived(party.map(({ key }) => key));
  const bench = $derived(candidatesOf(lookup, roster).filter(({ key }) => !keys.includes(key)));
  const adjustments = $derived(
    party.length > 0 ? describePartySize(lookup, scenario.id, party.length, monster) : [],
  );

  function whyNotJoin({ build }: Candidate): string | undefined {
    if (party.length >= most) return `A party has at most ${most} heroes. Remove one first.`;
    const [problem] = checkBuild(lookup, build);
    return problem && `${problem.reason} Edit this hero under Heroes.`;
  }

  /** Reordering removes the pressed button, so focus moves to the same hero's row. */
  async function arrange(order: string[], moved: string): Promise<void> {
    choose({ party: order });
    await tick();
    picker.querySelector<HTMLElement>(`[data-hero="${CSS.escape(moved)}"] button`)?.focus();
  }
</script>

<div class="picker vstack gap-3" bind:this={picker}>
  <Panel title="Party · {party.length} of {most}" aria-label="Party">
    {#snippet actions()}
      {#if choices.value.party}
        <button class="reset" onclick={() => choose({ party: undefined })}>Use suggested</button>
      {/if}
    {/snippet}
    <ol class="vstack-fit">
      {#each party as { key, build }, index (key)}
        <li data-hero={key} aria-label={build.name}>
          <span class="order numeric">{index + 1}</span>
          <HeroLine {lookup} {build} colour={heroColour(index)} />
          <IconButton
            icon={ArrowUp}
            size="sm"
            label="Move {build.name} earlier"
            disabledReason={index === 0 ? 'This hero acts first already.' : null}
            onclick={() => arrange(keys.toSpliced(index, 1).toSpliced(index - 1, 0, key), key)}
          />
          <IconButton
            icon={X}
            size="sm"
            label="Remove {build.name}"
            onclick={() => arrange(keys.toSpliced(index, 1), key)}
          />
        </li>
      {:else}
        <li class="nobody text-sm muted">Nobody yet. Add up to {most} heroes from below.</li>
      {/each}
    </ol>
    {#if adjustments.length > 0}
      <p class="adjustments muted" role="note"><Scale /><span>{adjustments.join(' ')}</span></p>
    {/if}
  </Panel>

  <Panel title="Available" aria-label="Available heroes" scroll>
    {#snippet actions()}
      <Button size="sm" onclick={() => openCreator('setup')}><Plus />Create a hero</Button>
    {/snippet}
    <ul class="vstack-fit">
      {#each bench as candidate (candidate.key)}
        {const { key, build, own } = $derived(candidate)}
        <li data-hero={key} aria-label={build.name}>
          <HeroLine {lookup} {build} colour={UNPICKED_COLOUR} />
          {#if own}<small>Yours</small>{/if}
          <Button
            size="sm"
            label="Add {build.name}"
            disabledReason={whyNotJoin(candidate)}
            onclick={() => arrange([...keys, key], key)}
          >
            <Plus />
          </Button>
        </li>
      {/each}
    </ul>
  </Panel>
</div>

<style>
  .picker {
    grid-template: max-content minmax(0, 1fr) / minmax(0, 1fr);
  }

  ol,
  ul {
    gap: 0.6rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
  }

  .order {
    position: absolute;
    top: 0;
    left: -0.2rem;
    width: 1.15rem;
    border-radius: 50%;
    background: var(--brass-sheen);
    box-shadow: var(--shadow-sm);
    color: var(--on-brass);
    font: 700 0.72rem / 1.15rem var(--font-text);
    text-align: center;
  }

  .nobody {
    padding: var(--space-4) var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
  }

  small,
  .reset {
    color: var(--accent);
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  small {
    margin: 0 var(--space-2);
  }

  .reset:hover {
    text-decoration: underline;
  }

  .adjustments {
    display: flex;
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: 0.8rem;
    line-height: 1.3;
  }
</style>
