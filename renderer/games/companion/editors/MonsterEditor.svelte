<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import {
    layerAt,
    pathOfLayer,
    withLevel,
    type Layer,
  } from '#shared/games/companion/editing/levels';
  import { PARTY, type CompanionContent, type Monster } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import DraftPreview from '#renderer/workshop/forms/DraftPreview.svelte';
  import FormPage from '#renderer/workshop/forms/FormPage.svelte';
  import FormSection from '#renderer/workshop/forms/FormSection.svelte';
  import { section } from '#renderer/workshop/fields/sections';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { openEditor } from '#renderer/workshop/windows';
  import { FORMULA_HINT } from './forms';
  import LevelTable from './LevelTable.svelte';
  import MonsterCard from './MonsterCard.svelte';
  import PartySize from './PartySize.svelte';

  let { session }: { session: EditorSession<Monster> } = $props();
  const ATTRIBUTES = [
    'shield',
    'retaliate',
    'retaliate_range',
    'targets',
    'pierce',
    'flying',
    'advantage',
    'conditions',
    'immunities',
    'traits',
    'on_death',
    'specials',
  ];

  let picked = $state.raw<Layer>({ level: null, rank: 'normal' });
  let characters = $state<number>(PARTY.min);
  const layer = $derived<Layer>(session.value.boss ? { ...picked, rank: 'normal' } : picked);
  const holder = $derived(pathOfLayer(session.value, layer));
  const isBase = $derived(layer.level === null && layer.rank === 'normal');
  const whose = $derived(
    `${session.value.boss ? 'the boss' : `${layer.rank}s`} at ${layer.level === null ? 'every level' : `level ${layer.level}`}`,
  );

  $effect(() => session.onReveal((path) => (picked = layerAt(session.value, path) ?? picked)));
</script>

<FormPage>
  <FormSection
    {session}
    {...section('', ['icon', 'name', 'description', 'deck', 'standees', 'standees_of', 'boss'])}
  />
  <FormSection
    {session}
    title="Numbers"
    note="{FORMULA_HINT} Fill in a level only where it differs."
  >
    <LevelTable
      {session}
      lastValid={session.lastValid?.item.value as Monster | undefined}
      {characters}
      bind:layer={picked}
    />
    <div class="tools hstack wrap gap-2">
      <PartySize bind:value={characters} />
      <Button
        size="sm"
        onclick={() =>
          openEditor({ ...session.ref, kind: 'ability_decks', id: session.value.deck })}
      >
        <Pencil />Edit its deck
      </Button>
    </div>
  </FormSection>
  <FormSection
    {session}
    title="Attributes of {whose}"
    note={isBase
      ? 'Click a row above for what an elite or a level has of its own.'
      : 'What is left empty stays as at every level.'}
    fields={holder ? ATTRIBUTES.map((key) => ({ path: [...holder, key] })) : []}
  >
    {#if !holder}
      <Button
        size="sm"
        onclick={() => session.edit('adding a level', withLevel(session.value, layer.level ?? 0))}
      >
        Give level {layer.level} attributes of its own
      </Button>
    {/if}
  </FormSection>
  {#snippet preview()}
    <DraftPreview {session}>
      {#if session.lastValid}
        <MonsterCard
          content={session.lastValid.content as CompanionContent}
          item={session.lastValid.item}
          scale={{ C: characters, L: layer.level ?? 1 }}
        />
      {/if}
    </DraftPreview>
  {/snippet}
</FormPage>

<style>
  .tools {
    justify-content: space-between;
  }
</style>
