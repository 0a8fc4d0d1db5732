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
import { describeFeature } from '../text/features';

/** One story, with all that it names at hand. */
export interface Book {
  story: Story;
  rules: Ruleset;
  events: Catalog<StoryEvent>;
  party: Catalog<Hero>;
  monsters: Catalog<Monster>;
  items: Catalog<Item>;
  /** The items that help just by being carried. */
  charms: Item[];
  /** Worded once, since every view lists them all. */
  featureRules: Map<Feature, string>;
}

export function openBook(content: AdventureContent, story: Story): Book {
  const heroes = new Catalog('hero', content.heroes);
  const party = story.party.map((id) => heroes.get(id));
  const rules = new Catalog('ruleset', content.rulesets).get(story.ruleset);
  const worded = party.flatMap(({ features, to_hit }) =>
    features.map((feature) => [feature, describeFeature(feature, to_hit, rules)] as const),
  );
  return {
    story,
    rules,
    events: new Catalog('event', story.events),
    party: new Catalog('hero', party),
    monsters: new Catalog('monster', content.monsters),
    items: new Catalog('item', content.items),
    charms: content.items.filter(({ luck, armour, might }) => luck || armour || might),
    featureRules: new Map(worded),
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
