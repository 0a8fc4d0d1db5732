<script lang="ts">
  import { hpPath, setReaction } from '#shared/games/battle/editing/monster';
  import { compileMonster, describeMonster, REACTIONS, type Reaction } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { Button, Switch } from '#renderer/ui';
  import {
    Field,
    FieldGrid,
    Fields,
    placeOf,
    RulesText,
    SelectInput,
  } from '#renderer/workshop/fields';
  import { PRINTED_CARD, folded } from '#renderer/workshop/fields/sections';
  import { Section } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import { RANKS } from './NewMinionDialog.svelte';
  import StatFields from './StatFields.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();

  const REACTION_OPTIONS = REACTIONS.map((value) => ({ value, label: capitalised(value) }));
  const RIPOSTE_KEYS = ['damage', 'power', 'agility', 'range', 'push', 'modifiers', 'applies'];
  const AURA = [
    { path: ['aura', 'if'] },
    { path: ['aura', 'self'], label: 'For itself' },
    { path: ['aura', 'allies'], label: 'For its allies' },
    { path: ['aura', 'enemies'], label: 'For its enemies' },
    { path: ['aura', 'range'], absent: 'any' },
    ...folded(['where', 'text'], ['aura']),
  ];
  const RANK_OPTIONS = RANKS.map(({ value, label }) => ({ value, label: `${label} minion` }));

  const { session, monster, machine, lookup } = $derived(editor);
  const usual = $derived(
    compileMonster(lookup.rules, { ...monster, stats: {}, phases: [] }).phases[0]?.stats,
  );

  function react(reaction: Reaction | undefined): void {
    session.edit('the change to the reaction', setReaction(monster, reaction));
  }

  function setAura(isOn: boolean): void {
    const aura = isOn ? { self: {}, allies: {}, enemies: {} } : undefined;
    session.set(['aura'], aura, { label: 'the change to the aura' });
  }
</script>

<Section>
  <Fields {session} keys={['name', 'icon', 'description', 'question']} />
  <FieldGrid>
    <Field {session} path={hpPath(monster)} />
    <Field {session} path={['minion']} label="Kind" absent="Boss" options={RANK_OPTIONS} />
    <Field {session} path={['side']} />
  </FieldGrid>
  <Field {session} path={['scales_with_party']} />
  <RulesText lines={editor.textOf(monster, () => describeMonster(lookup, machine))} />
</Section>

<Section title="Stats">
  {#if usual}<StatFields {session} path={['stats']} {usual} />{/if}
  <Fields {session} keys={['immune']} />
</Section>

<Section title="After a dodge">
  <div class="vstack" {...placeOf(['reaction'])}>
    <SelectInput
      label="Reaction"
      value={machine.reaction ?? undefined}
      options={REACTION_OPTIONS}
      absent="No reaction"
      onchange={(next) => react(next as Reaction | undefined)}
    />
  </div>
  {#if monster.reaction === 'riposte'}
    <Button size="sm" onclick={() => react('riposte')}>Set the riposte’s numbers</Button>
  {:else if machine.reaction === 'riposte'}
    <Fields {session} path={['reaction']} keys={RIPOSTE_KEYS} />
  {/if}
</Section>

<Section title="Aura">
  <Switch
    label="Has an aura"
    hint="Changes its own stats or those of others while it stands."
    checked={monster.aura !== undefined}
    onchange={setAura}
  />
  {#if monster.aura}
    <Fields {session} label="Aura" keys={AURA} />
  {/if}
</Section>

<Section title="Reward" note="For the hero who defeats it.">
  <Field {session} path={['reward']} bare />
</Section>

<Section>
  <Fields
    {session}
    label="the monster"
    keys={['rulebook_notes', 'campaign_only', ...folded(['text'])]}
  />
</Section>

<Section title={PRINTED_CARD.title}>
  <Fields {session} keys={PRINTED_CARD.fields} />
</Section>
