<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { createBattle, lookupAt, planBattle, type ContentIndex } from '#shared/games/battle';
  import type { RosterHero } from '#shared/games/battle/contract';
  import { Button, Panel, Screen } from '#renderer/ui';
  import Problems from '#renderer/ui/Problems.svelte';
  import Briefing from './Briefing.svelte';
  import { choices, chosenParty, chosenScenario } from './choices';
  import Options from './Options.svelte';
  import PartyPicker from './PartyPicker.svelte';
  import ScenarioList from './ScenarioList.svelte';
  import { startBattle } from './start';

  let { lookup, roster }: { lookup: ContentIndex; roster: RosterHero[] } = $props();
  /** Not remembered: a forgotten seed would make every later battle the same one. */
  let seed = $state<number | undefined>();

  const battle = $derived(createBattle(lookup.content));
  const scenario = $derived(chosenScenario(lookup));
  const party = $derived(chosenParty(lookup, roster));
  const monster = $derived(lookup.monsters.find(choices.value.monster)?.id);
  const map = $derived(lookup.maps.find(choices.value.map)?.id);
  const setup = $derived(
    planBattle(lookup, {
      scenario: scenario.id,
      heroes: party.map(({ build }) => build),
      monster,
      map,
      difficulty: choices.value.difficulty,
      houseRules: { draw_each_turn: choices.value.drawEachTurn },
    }),
  );
  const refusal = $derived(battle.checkSetup(setup)?.reason);
</script>

<Screen title="New battle">
  <div class="layout vstack gap-3">
    <ScenarioList {lookup} chosen={scenario} />
    <Briefing {lookup} {scenario} {setup} {monster} {map} />
    <PartyPicker
      lookup={lookupAt(lookup, setup.difficulty)}
      {roster}
      {scenario}
      {monster}
      {party}
    />
    <Panel class="launch" aria-label="Options" padding="0.6rem var(--space-4)">
      <div class="hstack gap-5">
        <Options {lookup} bind:seed />
        <div class="refusal" aria-live="polite">
          <Problems reasons={refusal ? [refusal] : []} />
        </div>
        <Button
          variant="primary"
          size="lg"
          disabledReason={refusal}
          onclick={() => startBattle(setup, { seed, freeUndo: choices.value.freeUndo })}
        >
          <Swords />Start battle
        </Button>
      </div>
    </Panel>
  </div>
</Screen>

<style>
  .layout {
    grid-template: minmax(0, 1fr) auto / minmax(15rem, 19%) minmax(0, 1fr) minmax(22.5rem, 27%);
    height: 100%;
  }

  .layout :global(.launch) {
    grid-column: 1 / -1;
  }

  .refusal {
    display: flex;
    flex: 1;
    justify-content: end;
  }
</style>
