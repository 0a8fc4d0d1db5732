<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { removePhase, setStart } from '#shared/games/battle/editing/monster';
  import { compileMonster, describeEffects } from '#shared/games/battle';
  import { Button } from '#renderer/ui';
  import {
    Field,
    FieldGrid,
    Fields,
    placeOf,
    RulesText,
    SelectInput,
  } from '#renderer/workshop/fields';
  import { DiagnosticList, Section } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import EffectList from './EffectList.svelte';
  import MemberList from './MemberList.svelte';
  import { stateOptions } from './moves';
  import OverrideList from './OverrideList.svelte';
  import StatFields from './StatFields.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();

  const { session, monster, machine, phase, phaseIndex: index } = $derived(editor);
  const path = $derived(['phases', index]);
  const written = $derived(monster.phases[index]);
  const before = $derived(machine.phases[index - 1]);
  const usual = $derived(
    (before ?? compileMonster(editor.lookup.rules, { ...monster, phases: [] }).phases[0])?.stats,
  );
  const hp = $derived(Math.floor((machine.hp * phase.threshold) / 100));
  const hasThreshold = $derived(before || session.diagnosticsAt([...path, 'threshold']).length > 0);
  const summary = $derived([
    before ? `Begins at ${hp} of its ${machine.hp} HP, with a full bag.` : 'The fight begins here.',
    ...editor.textOf(phase.onEnter, () => describeEffects(editor.lookup, phase.onEnter, 'it')),
  ]);

  function remove(): void {
    editor.edit(`deleting ${phase.name}`, (all) => removePhase(all, index));
  }
</script>

<Section>
  {#if written}
    <FieldGrid>
      <Field {session} path={[...path, 'name']} label="Phase name" absent="Phase {index + 1}" />
      {#if hasThreshold}
        <Field
          {session}
          path={[...path, 'threshold']}
          label="At % of HP"
          hint="It begins at or below this share of full HP."
        />
      {/if}
    </FieldGrid>
    <RulesText lines={summary} />
  {:else}
    <p class="muted">
      It fights the same way from start to finish. Add a phase, above the graph, to change its bag,
      states or stats once it is wounded.
    </p>
  {/if}
</Section>

<Section title="Begins in">
  <div class="vstack" {...placeOf(['start_state'])}>
    <SelectInput
      label="Begins in"
      value={phase.startState}
      options={stateOptions(editor)}
      onchange={(id) => editor.edit('the start state', (all) => setStart(all, index, String(id)))}
    />
  </div>
  {#if !before}<DiagnosticList diagnostics={session.diagnosticsAt(['start_state'])} />{/if}
</Section>

{#if written && usual}
  <Section title="States"><MemberList {editor} /></Section>

  {#if before || Object.keys(written.stats).length > 0}
    <Section title="Stats" note="Those left empty stay as they were.">
      <StatFields {session} path={[...path, 'stats']} {usual} />
    </Section>
  {/if}

  <OverrideList {editor} />

  {#if before || written.on_enter.length > 0}
    <Section title="On entering"><EffectList {editor} path={[...path, 'on_enter']} /></Section>
  {/if}

  <Section title="Triggers" note="In force during this phase only.">
    <Field {session} path={[...path, 'triggers']} bare />
  </Section>

  <Section>
    <Fields {session} {path} keys={['description']} />
    {#if monster.phases.length > 1}
      <span>
        <Button size="sm" variant="danger" onclick={remove}><Trash />Delete phase</Button>
      </span>
    {/if}
  </Section>
{/if}
