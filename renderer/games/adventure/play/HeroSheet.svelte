<script lang="ts">
  import { ABILITIES, CONDITIONS, type AdventureView } from '#shared/games/adventure';
  import { signed } from '#shared/kernel';
  import { Dialog, Tabs } from '#renderer/ui';
  import Figure from '../art/Figure.svelte';

  interface Props {
    view: AdventureView;
    /** The hero to open at. */
    id: string;
    onclose: () => void;
  }

  let { view, id, onclose }: Props = $props();
  let selected = $derived(id);
  const hero = $derived(view.heroes.find((other) => other.id === selected));
</script>

<Dialog title="The party" width="48rem" height="40rem" {onclose}>
  <div class="sheet">
    <Tabs label="Heroes" tabs={view.heroes} {selected} onselect={(tab) => (selected = tab.id)}>
      {#snippet children({ name })}{name}{/snippet}
    </Tabs>
    {#if hero}
      <div role="tabpanel" aria-label={hero.name} tabindex="0">
        <div class="about hstack gap-4">
          <span class="portrait"><Figure figure={hero.figure} /></span>
          <div>
            <h3>{hero.name}{hero.calling && `, ${hero.calling}`}</h3>
            <p class="muted">{hero.description}</p>
            <p class="numeric">
              <strong>
                {hero.hp}/{hero.maxHp} HP · AC {hero.ac} · {signed(hero.toHit)} to hit
              </strong>
              · Level {view.level},
              {view.nextLevelXp === null ? view.xp : `${view.xp} of ${view.nextLevelXp}`} XP
            </p>
            {#each hero.conditions as condition (condition)}
              <p class="condition">
                {CONDITIONS[condition].name}. {CONDITIONS[condition].description}
              </p>
            {/each}
          </div>
        </div>
        <dl class="abilities vstack">
          {#each ABILITIES as ability (ability)}
            <div>
              <dt>{ability}</dt>
              <dd>{hero.abilities[ability]}</dd>
            </div>
          {/each}
        </dl>
        <dl class="features vstack text-sm">
          {#each hero.features as { id: key, name, rules, description, uses } (key)}
            <div>
              <dt>
                <strong>{name}</strong>
                <small>{rules}{uses ? ` · ${uses.left} of ${uses.of} left` : ''}</small>
              </dt>
              <dd class="muted">{description}</dd>
            </div>
          {/each}
        </dl>
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .sheet {
    font-size: 1rem;
  }

  .about {
    margin: var(--space-3) 0;
  }

  .portrait {
    flex: none;
    width: min(8rem, 22vw);
    aspect-ratio: 1;
  }

  .condition {
    color: var(--warning);
  }

  dl {
    gap: var(--space-2) var(--space-4);
  }

  .abilities {
    grid-template-columns: repeat(auto-fit, minmax(5.6rem, 1fr));
    margin-bottom: var(--space-4);
    padding: var(--space-2) 0;
    border-block: 1px solid var(--line);
    text-align: center;
  }

  .abilities dt {
    color: var(--text-muted);
    font-size: var(--text-xs);
    text-transform: capitalize;
  }

  .abilities dd {
    font-size: var(--text-lg);
    font-weight: 700;
  }

  .features {
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  }

  small {
    color: #9fd0ff;
    font-size: inherit;
  }
</style>
