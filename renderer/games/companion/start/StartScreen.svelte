<script lang="ts">
  import { contentSchema, EDITION_KINDS, PARTY, PARTY_SIZES } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import { host } from '#renderer/transport';
  import { attempt, Button, Icon, navigate, Screen, Segmented, Switch } from '#renderer/ui';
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
  let ruleset = $state<string>();
  /** Each edition in the library, with its number of scenarios. */
  let offered = $state.raw<[string, number][]>([]);
  let editions = $state.raw<string[]>();

  const loading = attempt('read the content', async () => {
    const { content } = await host.call('content.get', { game: 'companion' });
    const all = contentSchema.parse(content);
    const names = new Set(EDITION_KINDS.flatMap((kind) => all[kind].map((it) => it.edition ?? '')));
    offered = [...names].map((name) => [
      name,
      all.scenarios.filter(({ edition = '' }) => edition === name).length,
    ]);
    // Whoever has imported a campaign most likely wants to play it.
    if (names.size > 1) editions = [all.scenarios.findLast((it) => it.edition)?.edition ?? ''];
    return all;
  });

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await loading;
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
          {#each offered as [edition, scenarios] (edition)}
            <Switch
              label={edition || 'The samples and your own'}
              hint={counted(scenarios, 'scenario')}
              checked={editions.includes(edition)}
              onchange={(on) =>
                (editions = on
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
        {#await loading then content}
          {#if content && content.rulesets.length > 1}
            <label class="stack">
              Rules
              <select bind:value={ruleset}>
                {#each content.rulesets as { id, name } (id)}<option value={id}>
                    {name}
                  </option>{/each}
              </select>
            </label>
          {/if}
        {/await}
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
