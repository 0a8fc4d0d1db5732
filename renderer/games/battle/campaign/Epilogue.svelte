<script lang="ts">
  import { DIFFICULTIES, DIFFICULTY_NAMES } from '#shared/games/battle';
  import { counted, listed, sumOf } from '#shared/kernel';
  import { Panel, Portrait } from '#renderer/ui';
  import { heroColour } from '../board/appearance';
  import type { CampaignSession } from './session.svelte';
  import Story from './Story.svelte';

  let { session }: { session: CampaignSession } = $props();
  const { party, rewards } = $derived(session.state);
  const defeats = $derived(sumOf(rewards, (reward) => reward.defeats));
  const met = $derived(rewards.flatMap((reward) => reward.met).length);
  const offered = $derived(session.legs.flatMap(({ battle }) => battle.objectives).length);
  const levels = $derived(
    DIFFICULTIES.filter((level) =>
      rewards.some(({ difficulty = 'standard' }) => difficulty === level),
    ).map((level) => DIFFICULTY_NAMES[level]),
  );
</script>

<Panel title="The end" padding="var(--space-5)" scroll>
  <div class="epilogue">
    <Story text={session.campaign.epilogue || 'Every battle is won.'} />
    <div class="company">
      {#each party as { build }, place (place)}
        <Portrait
          icon={build.portrait}
          label={build.name}
          size="3.6rem"
          colour={heroColour(place)}
        />
      {/each}
    </div>
    <small class="muted">
      {counted(rewards.length, 'victory', 'victories')} on {listed(levels)} · {counted(
        defeats,
        'defeat',
      )} · {met} of {counted(offered, 'objective')}
    </small>
  </div>
</Panel>

<style>
  .epilogue {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 100%;
  }
  .company {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
    margin-top: auto;
  }
  small {
    text-align: center;
  }
</style>
