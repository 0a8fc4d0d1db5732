<script lang="ts">
  import { setAttacking, setMember } from '#shared/games/battle/editing/monster';
  import { describeMove } from '#shared/games/battle';
  import { Switch } from '#renderer/ui';
  import { Field, FieldGrid, Fields, placeOf, RulesText } from '#renderer/workshop/fields';
  import { folded } from '#renderer/workshop/fields/sections';
  import { DiagnosticList, Section } from '#renderer/workshop/graph';
  import AreaPreview from './AreaPreview.svelte';
  import type { MonsterEditorState } from './state.svelte';
  import EffectList from './EffectList.svelte';
  import { moveOf } from './moves';
  import StateName from './StateName.svelte';
  import TransitionList from './TransitionList.svelte';

  let { editor, id }: { editor: MonsterEditorState; id: string } = $props();

  const { session, phase } = $derived(editor);
  const path = $derived(['states', id]);
  const move = $derived(moveOf(editor, id));
  const isMember = $derived(phase.states.has(id));
  const needsTarget = $derived(
    move?.definition.range !== undefined || move?.definition.effects.length !== 0,
  );
  const ownDiagnostics = $derived(
    session.diagnosticsAt(path).filter((diagnostic) => diagnostic.path.length === 2),
  );
</script>

{#if move}
  <div {...placeOf(path)}>
    <Section>
      <StateName {editor} {id} />
      <RulesText lines={editor.textOf(move.definition, () => describeMove(editor.lookup, move))} />
      <DiagnosticList diagnostics={ownDiagnostics} />
    </Section>

    <Section title="Next draw">
      {#if isMember}<TransitionList {editor} {move} />{/if}
      {#if editor.monster.phases.length > 0 && (!isMember || phase.states.size > 1)}
        <Switch
          label="Part of {phase.name}"
          checked={isMember}
          onchange={(on) =>
            editor.edit('the states of the phase', (all) =>
              setMember(all, editor.phaseIndex, id, on),
            )}
        />
      {/if}
    </Section>

    <Section title="Attack">
      <Switch
        label="Attacks"
        checked={move.attack !== null}
        onchange={(on) => session.edit('the attack', setAttacking(editor.monster, id, on))}
      />
      {#if move.attack}
        <FieldGrid>
          <Field {session} path={[...path, 'damage']} />
          <Field {session} path={[...path, 'power']} absent="any" />
          <Field {session} path={[...path, 'agility']} absent="any" />
        </FieldGrid>
      {/if}
      {#if move.attack || needsTarget || ownDiagnostics.length > 0}
        <FieldGrid>
          <Field {session} path={[...path, 'range']} absent="1" />
          {#if move.attack}
            <Field {session} path={[...path, 'push']} absent="0" />
            <Field {session} path={[...path, 'crush']} />
          {/if}
        </FieldGrid>
      {/if}
      {#if move.attack || move.reach.area}
        <Field {session} path={[...path, 'area']} />
        <AreaPreview lookup={editor.lookup} reach={move.reach} machine={editor.machine} />
        {#if move.reach.area}<Fields {session} {path} keys={['spares_allies']} />{/if}
      {/if}
      {#if move.attack || ownDiagnostics.length > 0}
        <Fields
          {session}
          {path}
          label="Attack"
          keys={['modifiers', 'applies', ...folded(['min_range', 'melee'], path)]}
        />
      {/if}
    </Section>

    <Section title="The turn">
      <Fields
        {session}
        {path}
        keys={(move.definition.if ?? move.definition.else) === undefined ? ['if'] : ['if', 'else']}
      />
      <FieldGrid>
        <Field
          {session}
          path={[...path, 'wheel_cost']}
          absent={String(editor.lookup.rules.monsters.wheel_cost)}
        />
        <Field
          {session}
          path={[...path, 'speed']}
          hint="Replaces the monster’s speed in this state."
          absent={String(phase.stats.speed)}
        />
        <Field {session} path={[...path, 'guard']} hint="Added until the state changes." />
        <Field {session} path={[...path, 'targeting']} label="Goes for" />
        <Field {session} path={[...path, 'windup']} />
      </FieldGrid>
      <Field {session} path={[...path, 'goes_to']} label="Walks to a tile" />
    </Section>

    <Section title="Effects" note="Carried out after the attack, in this order.">
      <EffectList {editor} path={[...path, 'effects']} />
    </Section>

    <Section>
      <Fields
        {session}
        {path}
        label="the state"
        keys={['description', ...folded(['text'], path)]}
      />
    </Section>
  </div>
{/if}
