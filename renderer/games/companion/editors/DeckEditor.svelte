<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isError } from '#shared/content/editing';
  import {
    indexContent,
    type AbilityCard,
    type AbilityDeck,
    type CompanionContent,
  } from '#shared/games/companion';
  import { listed } from '#shared/kernel';
  import { Button, Choice, Panel } from '#renderer/ui';
  import FormSection from '#renderer/workshop/forms/FormSection.svelte';
  import { section } from '#renderer/workshop/fields/sections';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import AbilityFace from './AbilityFace.svelte';

  let { session }: { session: EditorSession<AbilityDeck> } = $props();
  const PLAIN: AbilityCard = {
    initiative: 50,
    shuffle: false,
    actions: [
      { action: 'move', value: 0 },
      { action: 'attack', value: 0 },
    ],
  };

  let picked = $state(0);
  const lookup = $derived(indexContent(session.content as CompanionContent));
  const { cards } = $derived(session.value);
  // An undo can remove the picked card.
  const shown = $derived(Math.min(picked, cards.length - 1));
  const users = $derived(lookup.monsters.all.filter(({ deck }) => deck === session.ref.id));

  function add(card: AbilityCard, label: string): void {
    const place = shown + 1;
    session.set(['cards'], cards.toSpliced(place, 0, card), { label });
    picked = place;
  }

  $effect(() =>
    session.onReveal(([key, index]) => {
      if (key === 'cards' && typeof index === 'number') picked = index;
    }),
  );
</script>

<div class="editor vstack gap-3">
  <Panel scroll padding="var(--space-4)" aria-label="The deck">
    <FormSection {session} {...section('', ['icon', 'name', 'description'])} />
    <FormSection
      {session}
      title="Cards"
      note={users.length > 0
        ? `Drawn by ${listed(users.map(({ name }) => name))}.`
        : 'No monster uses this deck yet.'}
    >
      <div class="cards" role="radiogroup" aria-label="Cards">
        {#each cards as card, index (index)}
          <div
            class={[
              'box-raised',
              'card',
              { faulty: session.diagnosticsAt(['cards', index]).some(isError) },
            ]}
          >
            <Choice
              group="card"
              look="row"
              label="Card {index + 1}"
              checked={index === shown}
              onchoose={() => (picked = index)}
            >
              <AbilityFace {lookup} {card} />
            </Choice>
          </div>
        {/each}
      </div>
      <Button size="sm" onclick={() => add(PLAIN, 'adding a card')}><Plus />Add a card</Button>
    </FormSection>
  </Panel>
  {#if cards[shown]}
    {const card = $derived(cards[shown])}
    {const here = $derived(['cards', shown])}
    <Panel scroll padding="var(--space-4)" aria-label="The card">
      {#key shown}
        <FormSection
          {session}
          title="Card {shown + 1}"
          fields={['initiative', 'name', 'shuffle', 'actions'].map((key) => ({
            path: [...here, key],
          }))}
        />
      {/key}
      <footer class="wrap gap-2">
        <Button size="sm" onclick={() => add(card, 'copying a card')}><Copy />Copy the card</Button>
        <Button
          size="sm"
          disabledReason={cards.length > 1 ? null : 'A deck needs at least one card.'}
          onclick={() => session.set(here, undefined, { label: 'removing a card' })}
        >
          <Trash />Remove the card
        </Button>
      </footer>
    </Panel>
  {/if}
</div>

<style>
  .editor {
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 48rem));
    justify-content: center;
    height: 100%;
    padding: var(--space-3);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: var(--space-2);
    margin-bottom: var(--space-3);
  }

  .card {
    display: grid;
  }

  .faulty {
    border-color: var(--danger);
  }

  footer {
    display: flex;
    justify-content: end;
    margin-top: var(--space-4);
  }
</style>
