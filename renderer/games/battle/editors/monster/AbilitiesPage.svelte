<script lang="ts">
  import { ARCS } from '#shared/games/battle';
  import { Field, Fields } from '#renderer/workshop/fields';
  import { folded } from '#renderer/workshop/fields/sections';
  import { Section } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();

  const { session, machine } = $derived(editor);
  const SIZE = {
    path: ['size'],
    absent: 'One tile',
    options: [2, 3].map((value) => ({ value, label: `${value} by ${value} tiles` })),
  };
  const FACING = { path: ['facing'], absent: 'South, as usual' };
</script>

<Section title="Triggers" note="What it does by itself when something happens.">
  <Field {session} path={['triggers']} bare />
  <Fields {session} keys={['starts_with']} />
</Section>

<Section title="Body">
  <Fields {session} keys={machine.facing ? [SIZE, FACING] : [SIZE]} />
</Section>

<Section
  title="Arcs"
  note="Added to its stats against attacks from one side. It turns to its target."
>
  <Fields {session} label="Arcs" keys={folded(ARCS, ['arcs'])} />
</Section>

<Section title="Parts" note="What heroes can aim at and break.">
  <Field {session} path={['parts']} bare />
</Section>
