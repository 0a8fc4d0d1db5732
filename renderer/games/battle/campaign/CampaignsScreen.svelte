<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Campaign, ContentIndex } from '#shared/games/battle';
  import { campaignBattles } from '#shared/games/battle/campaign';
  import { counted } from '#shared/kernel';
  import type { RosterHero } from '#shared/games/battle/contract';
  import { MatchList } from '#renderer/match/match-list.svelte';
  import { Button, EmptyState, Panel, Portrait, runCommand, Screen } from '#renderer/ui';
  import { bossPortraitOf } from '../board/goals';
  import NewCampaignDialog from './NewCampaignDialog.svelte';
  import SavedCampaign from './SavedCampaign.svelte';

  let { lookup, roster }: { lookup: ContentIndex; roster: RosterHero[] } = $props();
  const list = new MatchList(() => ({ game: 'campaign' }));
  const saves = $derived(list.matches ?? []);
  let chosen = $state.raw<Campaign | null>(null);

  const FOES_SHOWN = 10;
</script>

<Screen title="Campaigns">
  {#snippet actions()}
    <Button onclick={() => runCommand('import')}><FolderOpen />Import</Button>
  {/snippet}
  <div class="layout vstack gap-3">
    <Panel title="Begin a campaign" padding="var(--space-4)" scroll>
      <ul class="tales vstack-fit gap-3">
        {#each lookup.campaigns.all as campaign (campaign.id)}
          {const legs = $derived(campaignBattles(lookup, campaign))}
          {const colour = $derived(bossPortraitOf(lookup, legs.at(-1)!).colour)}
          <li class="tale vstack break-anywhere" aria-label={campaign.name} style:--glow={colour}>
            <Portrait icon={campaign.icon} side="neutral" size="6.5rem" {colour} />
            <div>
              <p class="eyebrow">
                {counted(campaign.chapters.length, 'chapter')} · {counted(legs.length, 'battle')}
              </p>
              <h2 dir="auto">{campaign.name}</h2>
              <p class="muted" dir="auto">{campaign.description}</p>
            </div>
            <footer class="hstack gap-3">
              <span class="foes wrap gap-1" aria-hidden="true">
                {#each legs.slice(0, FOES_SHOWN) as leg (leg.index)}
                  <Portrait {...bossPortraitOf(lookup, leg)} side="monster" size="2.3rem" />
                {/each}
              </span>
              <Button variant="primary" onclick={() => (chosen = campaign)}>Choose a party</Button>
            </footer>
          </li>
        {/each}
      </ul>
    </Panel>
    <Panel title="Your campaigns" padding="var(--space-4)" scroll>
      {#if list.matches?.length === 0}
        <EmptyState
          icon="campfire"
          title="No fires lit yet"
          text="Pick a campaign and a party. It is saved as you play, and you can have several going at once."
        />
      {:else}
        <ul class="vstack-fit gap-3">
          {#each saves as save (save.id)}<SavedCampaign {save} />{/each}
        </ul>
      {/if}
    </Panel>
  </div>
</Screen>
{#if chosen}<NewCampaignDialog
    {lookup}
    {roster}
    campaign={chosen}
    onclose={() => (chosen = null)}
  />{/if}

<style>
  .layout {
    grid-template: 100% / minmax(0, 4fr) minmax(0, 3fr);
    height: 100%;
  }

  .tales {
    min-height: 100%;
  }
  .tale {
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: var(--space-4) var(--space-5);
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background:
      radial-gradient(
        26rem 16rem at 4rem 40%,
        color-mix(in srgb, var(--glow) 32%, transparent),
        transparent
      ),
      var(--surface-raised);
    box-shadow: var(--shadow-sm);
  }
  h2 {
    margin: 0.15rem 0 var(--space-1);
    font-size: 1.8rem;
  }
  footer {
    grid-column: 1 / -1;
    justify-content: space-between;
  }
  .foes {
    display: flex;
  }
</style>
