<script lang="ts">
  import { Panel, Segmented } from '../../../ui';
  import type { Bench } from './bench.svelte';
  import Field from './Field.svelte';
  import { partySizes, written } from './looks';
  import Pick from './Pick.svelte';
  import { ask, askAbout, BOTS, HEROES, question, RUN_COUNTS, type Question } from './question';
  import TriedNumbers from './TriedNumbers.svelte';
  import WholeNumber from './WholeNumber.svelte';

  let { bench }: { bench: Bench } = $props();
  const MAX_SEED = 999_999_999;
  const { codex, scenario, plan } = $derived(bench);
  const asked = $derived(question.value);
  const ownBoss = $derived(scenario.monsters[0]?.monster ?? '');
  const bosses = $derived(
    codex.monsters.all.filter(({ id, definition }) => !definition.minion || id === ownBoss),
  );

  const named = (names: object) => Object.entries(names).map(([id, name]) => ({ id, name }));
  const unless = (own: string, id: string) => (id === own ? undefined : id);
</script>

<Panel title="The fight" scroll>
  <div class="fields">
    <Pick label="Scenario" options={codex.scenarios.all} value={scenario.id} onchange={askAbout} />
    <Pick
      label="Boss"
      options={bosses}
      value={plan.monster ?? ownBoss}
      onchange={(id) => ask({ monster: unless(ownBoss, id) })}
    />
    <Pick
      label="Map"
      options={codex.maps.all}
      value={plan.map ?? scenario.map}
      onchange={(id) => ask({ map: unless(scenario.map, id) })}
    />
    <Field label="Party size">
      <Segmented
        label="Party size"
        options={partySizes(codex.rules.party.max_heroes).map((value) => ({
          value,
          label: String(value),
        }))}
        value={plan.players}
        onchange={(players) => ask({ players })}
      />
    </Field>
    <Pick
      label="Heroes"
      options={named(HEROES)}
      value={asked.heroes}
      onchange={(id) => {
        const players =
          id === 'party' && bench.party.length > 0 ? bench.party.length : plan.players;
        ask({ heroes: id as Question['heroes'], players });
      }}
    />
    <Pick
      label="Played by"
      options={named(BOTS)}
      value={plan.bot ?? ''}
      onchange={(bot) => ask({ bot })}
    />
    <div class="pair">
      <Pick
        label="Runs"
        options={RUN_COUNTS.map((runs) => ({ id: String(runs), name: written(runs) }))}
        value={String(asked.runs)}
        onchange={(runs) => ask({ runs: Number(runs) })}
      />
      <Field label="Seed">
        <WholeNumber
          label="Seed"
          value={asked.seed}
          min={0}
          max={MAX_SEED}
          onchange={(seed) => ask({ seed })}
        />
      </Field>
    </div>

    <h3 class="eyebrow">What if</h3>
    <TriedNumbers
      label="Try another number"
      codex={bench.staging?.battle.codex ?? codex}
      dials={bench.dials}
      changes={asked.changes}
      onchange={(changes) => ask({ changes })}
    />
    <p>Numbers tried here change only these simulations, never your content.</p>
  </div>
</Panel>

<style>
  .fields,
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .pair {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  h3 {
    margin-top: var(--space-3);
  }

  p {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
