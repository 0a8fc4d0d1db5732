<script lang="ts">
  import Field from '../../../balance/Field.svelte';
  import Pick from '../../../balance/Pick.svelte';
  import StudyForm from '../../../balance/StudyForm.svelte';
  import { Segmented } from '../../../ui';
  import type { FightBench } from './bench.svelte';
  import { partySizes } from './looks';
  import { ask, askAbout, BOTS, HEROES, question, type Question } from './question';

  let { bench }: { bench: FightBench } = $props();
  const { codex, scenario, plan } = $derived(bench);
  const asked = $derived(question.value);
  const ownBoss = $derived(scenario.monsters[0]?.monster ?? '');
  const bosses = $derived(
    codex.monsters.all.filter(({ id, definition }) => !definition.minion || id === ownBoss),
  );

  const named = (names: object) => Object.entries(names).map(([id, name]) => ({ id, name }));
  const unless = (own: string, id: string) => (id === own ? undefined : id);
</script>

<StudyForm {bench}>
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
      const players = id === 'party' && bench.party.length > 0 ? bench.party.length : plan.players;
      ask({ heroes: id as Question['heroes'], players });
    }}
  />
  <Pick
    label="Played by"
    options={named(BOTS)}
    value={plan.bot ?? ''}
    onchange={(bot) => ask({ bot })}
  />
</StudyForm>
