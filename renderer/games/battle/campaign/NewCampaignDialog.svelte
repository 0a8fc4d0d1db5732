<script lang="ts">
  import { untrack } from 'svelte';
  import type { Campaign, ContentIndex, Difficulty } from '#shared/games/battle';
  import { createCampaignGame, suggestedHeroIds } from '#shared/games/battle/campaign';
  import { listed } from '#shared/kernel';
  import { battleRequests, type RosterHero } from '#shared/games/battle/contract';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog, navigate } from '#renderer/ui';
  import { heroColour } from '../board/appearance';
  import { candidatesOf, readyMadeKey } from '../heroes/candidates';
  import HeroLine from '../heroes/HeroLine.svelte';
  import LevelPicker from '../setup/LevelPicker.svelte';
  import Problems from '#renderer/ui/Problems.svelte';

  /** Chooses a party and starts the campaign. */
  interface Props {
    lookup: ContentIndex;
    roster: RosterHero[];
    campaign: Campaign;
    onclose: () => void;
  }

  let { lookup, roster, campaign, onclose }: Props = $props();

  const UNPICKED_COLOUR = '#4a5568';
  const longest = battleRequests['campaigns.start'].shape.name.maxLength ?? Infinity;

  let keys = $state.raw(
    untrack(() => [...new Set(suggestedHeroIds(lookup, campaign))].map(readyMadeKey)),
  );
  let difficulty = $state<Difficulty>('standard');
  let typed = $state('');
  let isStarting = false;

  const game = $derived(createCampaignGame(lookup.content));
  const candidates = $derived(candidatesOf(lookup, roster));
  const heroes = $derived(
    keys.flatMap((key) => candidates.find((one) => one.key === key)?.build ?? []),
  );
  const usualName = $derived(
    `${campaign.name}: ${listed(heroes.map(({ name }) => name))}`.slice(0, longest),
  );
  const refusal = $derived(game.checkSetup({ campaign: campaign.id, heroes })?.reason);

  async function start(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    const request = { campaign: campaign.id, name: typed.trim() || usualName, heroes, difficulty };
    const save = await attempt('begin the campaign', () => host.call('campaigns.start', request));
    isStarting = false;
    if (save) navigate({ screen: 'match', game: 'campaign', matchId: save.id });
  }
</script>

<Dialog title={campaign.name} width="50rem" {onclose}>
  <p class="muted">
    Choose up to {lookup.rules.party.max_heroes} heroes, in the order they act. The campaign takes its
    own copy of each, and its battles adjust to their number. The difficulty can be changed between battles.
  </p>
  <div class="heroes vstack gap-2" role="group" aria-label="Heroes">
    {#each candidates as { key, build } (key)}
      {const place = $derived(keys.indexOf(key))}
      <label class={{ checked: place >= 0 }}>
        <HeroLine {lookup} {build} colour={place < 0 ? UNPICKED_COLOUR : heroColour(place)} />
        {#if place >= 0}<span class="order numeric">{place + 1}</span>{/if}
        <input
          class="covering"
          type="checkbox"
          aria-label={build.name}
          checked={place >= 0}
          onchange={() => (keys = place < 0 ? [...keys, key] : keys.toSpliced(place, 1))}
        />
      </label>
    {/each}
  </div>
  <LevelPicker {lookup} level={difficulty} onchange={(level) => (difficulty = level)} />
  <div aria-live="polite"><Problems reasons={refusal?.split('\n') ?? []} /></div>
  {#snippet footer()}
    <input
      type="text"
      dir="auto"
      aria-label="Name of this campaign"
      placeholder={usualName}
      maxlength={longest}
      bind:value={typed}
    />
    <Button variant="primary" disabledReason={refusal} onclick={start}>Set out</Button>
  {/snippet}
</Dialog>

<style>
  .heroes {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin: var(--space-4) 0 var(--space-2);
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
  }
  label:hover {
    border-color: var(--line-strong);
  }
  label.checked {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .order {
    flex: none;
    width: 1.6rem;
    border-radius: 50%;
    background: var(--brass-sheen);
    color: var(--on-brass);
    font-weight: 700;
    line-height: 1.6rem;
    text-align: center;
  }
  input[type='text'] {
    flex: 1;
  }
</style>
