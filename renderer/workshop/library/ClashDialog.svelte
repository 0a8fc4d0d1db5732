<script lang="ts">
  import type { ClashChoice } from '#shared/content/editing';
  import { keyText } from '#shared/content/editing/model';
  import { counted } from '#shared/kernel';
  import { Button, Dialog, Segmented } from '#renderer/ui';
  import { lookOf } from '../kinds';
  import { openClashQuestion, type ClashChoices } from './adding.svelte';

  const OPTIONS: { value: ClashChoice | ''; label: string }[] = [
    { value: 'keep', label: 'Keep mine' },
    { value: 'replace', label: 'Replace' },
    { value: 'both', label: 'Keep both' },
  ];

  const question = $derived(openClashQuestion());
  const forAll = (choice: ClashChoice): ClashChoices =>
    Object.fromEntries(
      question?.clashes.map((clash) => [
        keyText(clash),
        clash.isSection && choice === 'both' ? 'replace' : choice,
      ]) ?? [],
    );
  // The choice that loses nothing comes first.
  let choices = $derived(forAll('both'));
  const shared = $derived(
    new Set(Object.values(choices)).size === 1 ? Object.values(choices)[0] : '',
  );
</script>

{#if question}
  {const count = $derived(question.clashes.length)}
  <Dialog
    title={count === 1 ? 'That id is taken' : `${counted(count, 'id')} are taken`}
    width="42rem"
    onclose={() => question.answer(null)}
  >
    <p class="muted">
      Keep both gives the newcomer another id, and updates what came with it to match. Replace also
      discards your draft of the item.
    </p>
    <ul>
      {#if count > 1}
        <li>
          <b>All of them</b>
          <Segmented
            label="All of them"
            options={OPTIONS}
            value={shared ?? ''}
            onchange={(choice) => choice && (choices = forAll(choice))}
          />
        </li>
      {/if}
      {#each question.clashes as clash (keyText(clash))}
        <li>
          <span class="truncate">
            <b>{clash.theirs}</b>
            <small class="muted">
              {lookOf(question.looks, clash.kind).one} “{clash.id}”{clash.mine === clash.theirs
                ? ''
                : `. Yours is ${clash.mine}`}
            </small>
          </span>
          <Segmented
            label={clash.theirs}
            options={OPTIONS.filter(({ value }) => !clash.isSection || value !== 'both')}
            value={choices[keyText(clash)] ?? ''}
            onchange={(choice) => choice && (choices = { ...choices, [keyText(clash)]: choice })}
          />
        </li>
      {/each}
    </ul>
    {#snippet footer()}
      <Button onclick={() => question.answer(null)}>Cancel</Button>
      <Button variant="primary" data-autofocus onclick={() => question.answer(choices)}>
        Import
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    margin-top: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  small {
    display: block;
  }
</style>
