<script lang="ts">
  import { FACE_DOWN, nameCards } from '#shared/games/kingdoms';
  import type { Pile, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { counted } from '#shared/kernel';
  import { Icon, Tooltip } from '#renderer/ui';
  import Stack from '../cards/Stack.svelte';

  /** The decks, the artifact stack and the graveyard. */
  let { rules, view }: { rules: ContentIndex; view: KingdomsState } = $props();
  const { decks, discards, stack, graveyard } = $derived(view);
  const discarded = (pile: Pile): string => `. Discarded: ${nameCards(rules, pile)}`;
  const piles = $derived([
    { name: 'Hordes', pile: decks.hordes, more: discarded(discards.hordes) },
    { name: 'Resources', pile: decks.resources, more: discarded(discards.resources) },
    { name: 'Artifacts', pile: stack, more: '' },
  ]);
  const fallen = $derived(`Graveyard: ${nameCards(rules, graveyard)}`);
</script>

<ul aria-label="Decks">
  {#each piles as { name, pile, more } (name)}
    {const label = $derived(`${name}: ${counted(pile.length, 'card')} left${more}`)}
    <li class="vstack text-xs muted">
      <Tooltip text={label}>
        <span class="pile text-sm">
          <Stack {rules} id={FACE_DOWN} count={pile.length} {label} />
        </span>
      </Tooltip>
      <span aria-hidden="true">{name}</span>
    </li>
  {/each}
  <li class="vstack text-xs muted">
    <Tooltip text={fallen}>
      <span class="pile grave numeric text-sm" role="img" aria-label={fallen}>
        <Icon name="tombstone" size="2rem" />{graveyard.length}
      </span>
    </Tooltip>
    <span aria-hidden="true">Graveyard</span>
  </li>
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, 5.4rem);
    gap: var(--space-3) var(--space-1);
  }
  li {
    justify-items: center;
    gap: 0.55rem;
  }
  .pile {
    display: block;
    width: 4.3rem;
  }
  .grave {
    display: grid;
    place-content: center;
    justify-items: center;
    aspect-ratio: 5 / 7;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--well);
    font-weight: 700;
  }
  @media (width < 760px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 5.4rem));
    }
    .pile {
      width: 2.8rem;
    }
  }
</style>
