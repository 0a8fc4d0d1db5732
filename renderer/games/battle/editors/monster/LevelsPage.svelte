<script lang="ts">
  import { changeState, stateName, statesAtLevels } from '#shared/games/battle/editing/monster';
  import {
    BEADS,
    changeOf,
    describeMonsterAt,
    DIFFICULTY_NAMES,
    monsterStateSchema,
    triggerName,
    type BattleContent,
  } from '#shared/games/battle';
  import { listed } from '#shared/kernel';
  import { Button, Segmented, Switch } from '#renderer/ui';
  import { Field, Fields, placeOf, RulesText } from '#renderer/workshop/fields';
  import AddMenu from '#renderer/workshop/fields/AddMenu.svelte';
  import { folded } from '#renderer/workshop/fields/sections';
  import { DiagnosticList, Section } from '#renderer/workshop/graph';
  import { lookupOf } from '../../content/lookup';
  import type { MonsterEditorState } from './state.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();

  const LEVELS = (['story', 'heroic'] as const).map((value) => ({
    value,
    label: DIFFICULTY_NAMES[value],
  }));
  const STATE_KEYS = Object.keys(monsterStateSchema.shape).filter(
    (key) => key !== 'transitions' && key !== 'position',
  );
  /** No id has a space at its start. */
  const NEW_STATE = { value: ' new', label: 'A new state' };

  const { session, monster, lookup, level } = $derived(editor);
  const path = $derived(['difficulty', level]);
  const own = $derived(monster.difficulty?.[level] ?? {});
  const usual = $derived(changeOf(lookup.rules, { ...monster, difficulty: undefined }, level));
  const usualTriggers = $derived(
    listed((usual.triggers ?? []).map((one) => triggerName(one) ?? 'the usual trigger')),
  );
  const changed = $derived(Object.keys(own.states ?? {}));
  const states = $derived(
    statesAtLevels(monster, [level]).map((id) => ({
      value: id,
      label: own.states?.[id]?.name ?? stateName(monster, id),
    })),
  );
  const lines = $derived.by(() => {
    const valid = session.lastValid && lookupOf(session.lastValid.content as BattleContent);
    const told = valid?.monsters.find(monster.id) && describeMonsterAt(valid, monster.id, level);
    return told?.length === 0 ? ['The same as Standard.'] : (told ?? []);
  });

  function stateFields(id: string) {
    const at = [...path, 'states', id];
    const transitions = BEADS.map((bead) => ({
      path: [...at, 'transitions', bead],
      label: `Next on ${bead}`,
      options: states,
      folded: true,
    }));
    return [...folded(STATE_KEYS, at), ...transitions].map((plan) => ({
      ...plan,
      absent: 'usual',
    }));
  }

  function add(id: unknown): void {
    const edited = changeState(monster, level, id === NEW_STATE.value ? undefined : String(id));
    session.edit(`the change to ${DIFFICULTY_NAMES[level]}`, edited);
  }
</script>

<Section>
  <Segmented label="Level" options={LEVELS} value={level} onchange={(to) => (editor.level = to)} />
  <RulesText {lines} />
</Section>

{#key level}
  <Section title="Numbers" note="What is left empty follows the rules, as for every boss.">
    <Fields
      {session}
      label={DIFFICULTY_NAMES[level]}
      keys={[
        { path: [...path, 'hp_percent'], absent: String(usual.hp_percent ?? 100) },
        ...folded(['stats', 'beads', 'starts_with', 'text'], path),
      ]}
    />
  </Section>

  <Section title="Triggers" note="Added to its own.">
    {#if usualTriggers && !own.triggers?.length}
      <Switch
        label="Has {usualTriggers}"
        hint="From the rules. A trigger of its own takes its place."
        checked={!own.triggers}
        onchange={(on) =>
          session.set([...path, 'triggers'], on ? undefined : [], { label: 'the usual trigger' })}
      />
    {/if}
    <Field {session} path={[...path, 'triggers']} bare />
  </Section>

  {#each changed as id (id)}
    {const { label } = $derived(states.find(({ value }) => value === id)!)}
    <Section title={label}>
      <div class="vstack gap-2" {...placeOf([...path, 'states', id])}>
        <Fields {session} {label} keys={stateFields(id)} />
        <DiagnosticList
          diagnostics={session
            .diagnosticsAt([...path, 'states', id])
            .filter((one) => one.path.length === 4)}
        />
        <Button
          size="sm"
          variant="ghost"
          onclick={() =>
            session.set([...path, 'states', id], undefined, { label: `removing ${label}` })}
        >
          Remove this change
        </Button>
      </div>
    </Section>
  {/each}

  <Section>
    <AddMenu
      label="Add a changed state"
      noun="a changed state"
      options={[...states.filter(({ value }) => !changed.includes(value)), NEW_STATE]}
      onadd={add}
    />
  </Section>
{/key}
