<script lang="ts">
  import { progressOf, rulesOf, type Character } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import CharacterForm from '../preparation/CharacterForm.svelte';

  let { character }: { character: Character } = $props();
  const device = getDevice();
  let recruit = $state.raw<{ retire: boolean }>();
  const { bench, retired } = $derived(progressOf(device.view));
  const gain = $derived(rulesOf(device.position).campaign?.retirement_prosperity ?? 0);
  const describe = (it: Pick<Character, 'name' | 'level' | 'class'>): string =>
    `${it.name}, level ${it.level} ${device.lookup.classes.find(it.class)?.name ?? ''}`;
</script>

{#if recruit}
  <div class="row">
    <p class="grow">
      Who takes over? <bdi>{character.name}</bdi> will {recruit.retire
        ? 'retire'
        : 'wait on the bench'}.
    </p>
    <Button onclick={() => (recruit = undefined)}>Back</Button>
  </div>
  <CharacterForm seat={character.seat} {recruit} ondone={() => (recruit = undefined)} />
{:else}
  <h3 class="eyebrow">On the bench</h3>
  {#each bench as other (other.name)}
    <div class="row">
      <bdi class="grow">{describe(other)}</bdi>
      <Button
        aria-label="Play {other.name}"
        {...device.button({ type: 'swap', name: other.name }, character.seat)}
      >
        Play
      </Button>
    </div>
  {:else}
    <p class="muted">Characters who sit out keep all that they have, and can return at any seat.</p>
  {/each}
  <Button onclick={() => (recruit = { retire: false })}>Sit out, and make a new character</Button>
  <h3 class="eyebrow">Retirement</h3>
  <p class="muted">
    Its items go to the shop, prosperity rises by {gain}, and this seat’s next characters start with
    one more perk.
  </p>
  {#each retired as other, index (index)}<p><bdi>{describe(other)}</bdi>, retired</p>{/each}
  <Button variant="danger" onclick={() => (recruit = { retire: true })}>
    Retire, and make a new character
  </Button>
{/if}
