<script lang="ts">
  import Sailboat from '@lucide/svelte/icons/sailboat';
  import { contentSchema } from '#shared/games/adventure';
  import { followContent } from '#renderer/ui/current-content.svelte';
  import { MatchList } from '#renderer/match/match-list.svelte';
  import SavedGame from '#renderer/match/SavedGame.svelte';
  import { Button, Panel, Screen } from '#renderer/ui';
  import { uiOf } from '#renderer/games/catalog';
  import { startMatch } from '#renderer/match/starting';
  import Figure from '../art/Figure.svelte';
  import ScenePicture from '../art/ScenePicture.svelte';

  const game = 'adventure';
  const saves = new MatchList(() => ({ game }));
  const current = followContent(game);
  let chosen = $state<string>();

  const content = $derived(current.value ? contentSchema.parse(current.value) : null);
  const story = $derived(content?.stories.find(({ id }) => id === chosen) ?? content?.stories[0]);
  const party = $derived(
    (story?.party ?? []).flatMap((id) => content?.heroes.find((hero) => hero.id === id) ?? []),
  );
  const shelves = $derived.by(() => {
    const all = saves.matches ?? [];
    if (all.length === 0) return [];
    const latest = all.find(({ kept, outcome }) => !kept && !outcome);
    return [
      { title: 'Under way', matches: latest ? [latest] : [] },
      {
        title: 'Named saves',
        matches: all.filter(({ kept }) => kept),
        empty: '“Save as” during play keeps a copy here, to load as often as you like.',
      },
      {
        title: 'Other adventures',
        matches: all.filter((match) => !match.kept && match !== latest),
      },
    ].filter(({ matches, empty }) => matches.length > 0 || empty);
  });

  function begin(): void {
    if (!story) return;
    void startMatch('begin the adventure', { game, name: story.name, setup: { story: story.id } });
  }
</script>

<Screen title={uiOf(game).name}>
  <div class={['vstack gap-4', 'start', { first: shelves.length === 0 }]}>
    <section class="poster" data-theme="dark" aria-label="New adventure">
      <div class="art"><ScenePicture image="voyage" /></div>
      {#if story && saves.matches}
        <div class="words vstack gap-2">
          <h2 dir="auto">{story.name}</h2>
          <p dir="auto">{story.description}</p>
          <ul aria-label="The party">
            {#each party as hero (hero.id)}
              <li>
                <span class="portrait"><Figure figure={hero.figure} /></span>
                <strong class="truncate">{hero.name}</strong>
                <small class="muted">{hero.calling}</small>
              </li>
            {/each}
          </ul>
          <div class="go">
            {#if content && content.stories.length > 1}
              <select aria-label="Story" bind:value={() => story.id, (id) => (chosen = id)}>
                {#each content.stories as { id, name } (id)}<option value={id}>
                    {name}
                  </option>{/each}
              </select>
            {/if}
            <Button variant="primary" size="lg" onclick={begin}><Sailboat />New adventure</Button>
          </div>
          <small class="muted">It is saved after every choice.</small>
        </div>
      {/if}
    </section>
    <div class="shelves">
      {#each shelves as { title, matches, empty } (title)}
        <Panel {title} padding="var(--space-3)">
          {#if matches.length === 0}
            <p class="muted">{empty}</p>
          {:else}
            <ul>
              {#each matches as match (match.id)}<SavedGame {match} />{/each}
            </ul>
          {/if}
        </Panel>
      {/each}
    </div>
  </div>
</Screen>

<style>
  .start {
    grid-template: 100% / minmax(0, 1fr) minmax(44rem, 1.15fr);
    height: 100%;
  }

  .poster {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    overflow: hidden;
    border: 1px solid #fff;
    background: #000;
    box-shadow: var(--shadow-md);
    color: var(--text);
    text-align: center;
  }

  .art {
    display: grid;
    overflow: hidden;
    mask: linear-gradient(#000 80%, transparent);
  }

  .art > :global(.picture) {
    aspect-ratio: auto;
  }

  .words {
    grid-template-columns: 100%;
    padding: 0 var(--space-5) var(--space-5);
  }

  h2 {
    font-size: var(--text-2xl);
  }

  .words p {
    max-height: 6em;
    overflow: hidden;
  }

  .words ul {
    display: grid;
    grid-auto-columns: minmax(0, 8rem);
    grid-auto-flow: column;
    justify-content: center;
  }

  .words li {
    display: grid;
    align-content: start;
    grid-template-columns: 100%;
  }

  .portrait {
    height: 6rem;
  }

  .go {
    display: flex;
    justify-content: center;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  .first {
    grid-template-columns: 100%;
  }

  .first .poster {
    grid-template: 100% / 2fr minmax(29rem, 1fr);
  }

  .first .art {
    mask: linear-gradient(90deg, #000 88%, transparent);
  }

  .first .words {
    align-content: center;
    gap: var(--space-4);
  }

  .first .shelves {
    display: none;
  }

  .shelves {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: 100%;
    gap: var(--space-3);
    overflow: auto;
  }
</style>
