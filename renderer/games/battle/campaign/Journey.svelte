<script lang="ts">
  import type { NumberedBattle } from '#shared/games/battle/campaign';
  import { Dialog } from '#renderer/ui';
  import { bossPortraitOf } from '../board/goals';
  import type { CampaignSession } from './session.svelte';
  import Story from './Story.svelte';
  import Waypoint from './Waypoint.svelte';

  let { session, onbrief }: { session: CampaignSession; onbrief?: () => void } = $props();
  let reviewed = $state.raw<NumberedBattle | null>(null);

  const reached = $derived(session.next.chapterIndex);
</script>

<ol class="journey">
  {#each session.campaign.chapters as chapter, number (number)}
    {const legs = $derived(session.legs.filter(({ chapterIndex }) => chapterIndex === number))}
    <li
      class={['chapter vstack gap-3', { ahead: number > reached }]}
      style:--glow={bossPortraitOf(session.lookup, legs.at(-1)!).colour}
    >
      <header>
        <p class="eyebrow">Chapter {number + 1}</p>
        <h2 dir="auto">{chapter.name}</h2>
        <p class="muted text-sm" dir="auto">{chapter.description}</p>
      </header>
      <ol class="road">
        {#each legs as leg (leg.index)}
          <Waypoint
            {session}
            {leg}
            onopen={() =>
              leg.index < session.state.rewards.length ? (reviewed = leg) : onbrief?.()}
          />
        {/each}
      </ol>
    </li>
  {/each}
</ol>

{#if reviewed}
  <Dialog title={reviewed.name} width="42rem" onclose={() => (reviewed = null)}>
    <Story text={reviewed.battle.briefing} />
    <hr />
    <Story text={reviewed.battle.aftermath || 'The party won.'} />
  </Dialog>
{/if}

<style>
  .journey {
    display: grid;
    min-height: 100%;
    overflow: hidden;
    border-radius: var(--radius-lg);
  }
  .chapter {
    grid-template-columns: minmax(11rem, 24%) minmax(0, 1fr);
    align-items: center;
    padding: var(--space-2) var(--space-5);
    background: radial-gradient(
      60% 130% at 88% 50%,
      color-mix(in srgb, var(--glow) 28%, transparent),
      transparent
    );
  }
  .chapter + .chapter {
    border-top: 1px solid var(--line);
  }
  .ahead {
    background: var(--surface-sunken);
  }
  h2 {
    margin: 0.1rem 0 var(--space-1);
    font-size: 1.35rem;
  }
  .ahead h2 {
    color: var(--text-muted);
  }
  .muted {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .road {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    overflow: hidden;
  }
  hr {
    width: 30%;
    margin: var(--space-4) auto;
    border: 0;
    border-top: 1px solid var(--brass-dark);
  }
  @media (width < 600px) {
    .chapter {
      grid-template-columns: minmax(0, 1fr);
      padding: var(--space-3);
    }
  }
</style>
