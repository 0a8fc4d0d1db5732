import { ItemIndex } from '#shared/content/item-index';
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

/** One story, with the content that it refers to indexed. */
export interface StoryIndex {
  story: Story;
  rules: Ruleset;
  events: ItemIndex<StoryEvent>;
  party: ItemIndex<Hero>;
  monsters: ItemIndex<Monster>;
  items: ItemIndex<Item>;
  /** The items that help just by being carried. */
  charms: Item[];
  /** Rules text by feature, cached because every view lists it. */
  featureRules: Map<Feature, string>;
}

export function indexStory(content: AdventureContent, story: Story): StoryIndex {
  const heroes = new ItemIndex('hero', content.heroes);
  const party = story.party.map((id) => heroes.get(id));
  const rules = new ItemIndex('ruleset', content.rulesets).get(story.ruleset);
  const worded = party.flatMap(({ features, to_hit }) =>
    features.map((feature) => [feature, describeFeature(feature, to_hit, rules)] as const),
  );
  return {
    story,
    rules,
    events: new ItemIndex('event', story.events),
    party: new ItemIndex('hero', party),
    monsters: new ItemIndex('monster', content.monsters),
    items: new ItemIndex('item', content.items),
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
