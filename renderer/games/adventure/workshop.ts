import { sparringStory, storyWith } from '#shared/games/adventure/editing';
import type { AdventureContent, Story } from '#shared/games/adventure';
import { editorOf, type GameWorkshop } from '#renderer/workshop/game-workshop';
import { looksFrom } from '#renderer/workshop/kinds';
import { cardText } from './editors/card-text';
import { forms } from './editors/form-style';

export const workshop: GameWorkshop<AdventureContent> = {
  kinds: looksFrom({
    stories: ['Story', 'Stories', 'open-book', 'neutral', 'Events, choices and encounters'],
    heroes: ['Hero', 'Heroes', 'cowled', 'hero', 'Features for fights and for checks'],
    monsters: ['Monster', 'Monsters', 'croc-jaws', 'monster', 'Hit points and attacks'],
    items: ['Item', 'Items', 'swap-bag', 'hero', 'A remedy, a charm or a key'],
    rulesets: ['Ruleset', 'Rulesets', 'rule-book', 'neutral', 'Grapples, bleeding and levels'],
  }),
  editors: {
    stories: editorOf<AdventureContent, Story>({
      load: () => import('./editors/StoryEditor.svelte'),
      widthWithDock: 1800,
    }),
  },
  forms,
  cardText,
  playtest(content, item) {
    if (item.kind === 'stories')
      return { setup: { story: item.value.id }, note: 'From the start.' };
    const story = sparringStory(content, item);
    const items = story ? [item, { kind: 'stories', value: story }] : [];
    return story && { setup: { story: story.id }, note: 'One fight on the beach.', items };
  },
  balance(content, item) {
    const own = storyWith(content, item);
    if (own) return { picks: { scenario: own.id }, note: `The bots play ${own.name}.`, items: [] };
    const story = sparringStory(content, item);
    if (!story) return null;
    const note = 'No story has it yet, so the bots play one fight on the beach.';
    return {
      picks: { scenario: story.id },
      note,
      items: [{ kind: 'stories', value: story }],
      hasAims: false,
    };
  },
  dock: () => import('#renderer/workshop/frame/LiveBalance.svelte'),
};
