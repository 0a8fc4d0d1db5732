<script lang="ts">
  import { contentSchema, EDITION_KINDS, PARTY, PARTY_SIZES } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import { attempt, Button, Icon, navigate, Screen, Segmented, Switch } from '#renderer/ui';
  import { followContent } from '#renderer/ui/current-content.svelte';
  import art from '../art/home.webp';
  import '../companion.css';
  import { startCampaign } from '../play/start-campaign';

  const POINTS = [
    [
      'Keep the board on the table',
      'broadsword',
      'The companion minds hit points, monster cards, conditions and the order of play.',
    ],
    [
      'One screen, or one each',
      'lighthouse',
      'Run it all from here, or press Share table and let players join from their phones.',
    ],
    [
      'A whole campaign',
      'scroll-unfurled',
      'Gold, experience and the city and road decks carry from one scenario to the next.',
    ],
  ];

  let name = $state('');
  let characters = $state<number>(PARTY.min);
  let chosenRuleset = $state<string>();
  let chosenEditions = $state.raw<string[]>();

  const current = followContent('companion');
  const content = $derived(current.value ? contentSchema.parse(current.value) : null);
  const rulesets = $derived(content?.rulesets ?? []);
  const ruleset = $derived(rulesets.find(({ id }) => id === chosenRuleset)?.id);
  const scenarios = $derived(content?.scenarios ?? []);
  const offered = $derived([
    ...new Set(EDITION_KINDS.flatMap((kind) => content?.[kind].map(editionOf) ?? [])),
  ]);
  const editions = $derived.by(() => {
    if (offered.length < 2) return undefined;
    // Whoever has imported a campaign most likely wants to play it.
    const latest = scenarios.findLast(editionOf)?.edition ?? '';
    return chosenEditions?.filter((edition) => offered.includes(edition)) ?? [latest];
  });

  function editionOf({ edition = '' }: { edition?: string }): string {
    return edition;
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!content) await attempt('read the content', () => current.read());
    await startCampaign(name.trim() || 'A new campaign', {
      characters,
      ...(ruleset && { ruleset }),
      ...(editions && { editions }),
    });
  }
</script>

<Screen title="Table companion">
  {#snippet actions()}
    <Button onclick={() => navigate({ screen: 'saves', game: 'companion' })}>
      Saved campaigns
    </Button>
  {/snippet}
  <div class="companion page">
    <form class="plate stack" onsubmit={start}>
      <img src={art} alt="" />
      <ul class="tiles">
        {#each POINTS as [title, icon, text] (title)}
          <li>
            <h2 class="eyebrow"><Icon name={icon} size="1.8em" /> {title}</h2>
            <p class="muted text-sm">{text}</p>
          </li>
        {/each}
      </ul>
      {#if editions}
        <div class="tiles" role="group" aria-label="Editions to play with">
          {#each offered as edition (edition)}
            <Switch
              label={edition || 'The samples and your own'}
              hint={counted(scenarios.filter((it) => editionOf(it) === edition).length, 'scenario')}
              checked={editions.includes(edition)}
              onchange={(on) =>
                (chosenEditions = on
                  ? [...editions!, edition]
                  : editions!.filter((it) => it !== edition))}
            />
          {/each}
        </div>
      {/if}
      <div class="row fields">
        <label class="stack grow">
          Campaign name
          <input type="text" maxlength="80" placeholder="A new campaign" bind:value={name} />
        </label>
        {#if rulesets.length > 1}
          <label class="stack">
            Rules
            <select bind:value={() => ruleset ?? rulesets[0]!.id, (id) => (chosenRuleset = id)}>
              {#each rulesets as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          </label>
        {/if}
        <div class="stack">
          Characters
          <Segmented
            label="Characters"
            options={PARTY_SIZES.map((value) => ({ value, label: String(value) }))}
            value={characters}
            onchange={(value) => (characters = value)}
          />
        </div>
        <Button
          type="submit"
          variant="primary"
          size="lg"
          disabledReason={editions?.length === 0 ? 'Choose an edition.' : null}
        >
          Set the table
        </Button>
      </div>
    </form>
  </div>
</Screen>

<style>
  .page {
    display: grid;
    place-items: safe center;
    height: 100%;
    overflow: auto;
  }

  .page form {
    gap: var(--space-5);
    width: min(100%, 58rem);
  }

  img {
    width: 100%;
    aspect-ratio: 3.1;
    border-radius: var(--radius-md);
    object-fit: cover;
  }

  h2 {
    margin-bottom: var(--space-1);
  }

  .page .fields {
    align-items: end;
    gap: var(--space-4);
  }

  .page .fields .stack {
    gap: var(--space-1);
  }
</style>
