import { Catalog } from '../../../kernel';
import type {
  AdventureContent,
  Feature,
  Hero,
  Item,
  Monster,
  Ruleset,
  Story,
  StoryEvent,
} from '../schema';

/** One story, with all that it names at hand. */
export interface Book {
  story: Story;
  rules: Ruleset;
  events: Catalog<StoryEvent>;
  party: Catalog<Hero>;
  monsters: Catalog<Monster>;
  items: Catalog<Item>;
}

export function openBook(content: AdventureContent, story: Story): Book {
  const heroes = new Catalog('hero', content.heroes);
  return {
    story,
    rules: new Catalog('ruleset', content.rulesets).get(story.ruleset),
    events: new Catalog('event', story.events),
    party: new Catalog(
      'hero',
      story.party.map((id) => heroes.get(id)),
    ),
    monsters: new Catalog('monster', content.monsters),
    items: new Catalog('item', content.items),
  };
}

/** The first hero of the party to have the feature. */
export function findFeature(
  party: readonly Hero[],
  id: string | undefined,
): { hero: Hero; feature: Feature } | null {
  for (const hero of party) {
    const feature = hero.features.find((candidate) => candidate.id === id);
    if (feature) return { hero, feature };
  }
  return null;
}
