import { ItemIndex } from '#shared/content/item-index';
import { refuse, unchangedUpTo } from '#shared/kernel';
import type { Context, Game, GameModule, Refusal } from '#shared/kernel';
import { inputsOf, optionsOf } from './choices/options';
import { describeStanding, viewOf } from './choices/view';
import { indexStory, type StoryIndex } from './content/story-index';
import type { AdventureEvent } from './events';
import { applyInput, checkInput, promptsOf } from './rules/inputs';
import { gainXp, giveItems, newHero, partySprites } from './rules/party';
import { enter, failIfStuck } from './rules/story';
import { contentSchema, inputSchema, setupSchema } from './schema';
import type { AdventureContent, AdventureSetup } from './schema';
import { cloneState, type AdventureState } from './state';
import type { AdventureTypes } from './types';

const RULES = { id: 'adventure', rulesVersion: 1 };

function start(lookup: StoryIndex, { from }: AdventureSetup, context: Context<AdventureEvent>) {
  const state: AdventureState = {
    story: lookup.story.id,
    event: from?.event ?? lookup.story.start,
    heroes: lookup.party.all.map(newHero),
    xp: 0,
    flags: [...new Set(from?.flags)],
    items: [],
    visited: [],
    chosen: [],
    fight: null,
    victory: null,
    ending: null,
  };
  const play = { lookup, state, context };
  context.emit({ type: 'party', heroes: partySprites(play) });
  giveItems(play, from?.items ?? []);
  gainXp(play, from?.xp ?? 0);
  enter(play, state.event);
  failIfStuck(play);
  return state;
}

function checkStart({ events, items }: StoryIndex, { from }: AdventureSetup): Refusal | null {
  if (!from) return null;
  if (!events.find(from.event)) return refuse(`The story has ${events.missing(from.event)}`);
  const unknown = from.items.find((id) => !items.find(id));
  return unknown === undefined ? null : refuse(`There is ${items.missing(unknown)}`);
}

export function createAdventure(content: AdventureContent): Game<AdventureTypes> {
  const stories = new ItemIndex('story', content.stories);
  const lookups = new Map<string, StoryIndex>();
  const storyIndexOf = ({ story }: { story: string }): StoryIndex => {
    if (!lookups.has(story)) lookups.set(story, indexStory(content, stories.get(story)));
    return lookups.get(story)!;
  };
  const at = (state: AdventureState) => ({ lookup: storyIndexOf(state), state });
  return {
    ...RULES,
    schemas: { setup: setupSchema, input: inputSchema },
    seating: {
      describe: ({ heroes }, seat) => ({
        name: heroes.find(({ id }) => id === seat)?.name ?? seat,
      }),
      // Guests need only their view; the stories would spoil the plot.
      guestContent: () => ({ ...content, stories: [] }),
      guestSetup: (setup) => setup,
    },
    checkSetup: (setup) =>
      stories.find(setup.story)
        ? checkStart(storyIndexOf(setup), setup)
        : refuse(`There is ${stories.missing(setup.story)}`),
    seats: (setup) => [...storyIndexOf(setup).story.party],
    start: (setup, context) => start(storyIndexOf(setup), setup, context),
    prompts: promptsOf,
    check: (state, seat, input) => checkInput(at(state), seat, input),
    apply: (state, _seat, input, context) => applyInput({ ...at(state), context }, input),
    view: (state, seats) => viewOf(at(state), seats),
    viewEvent: (event) => event,
    outcome: ({ ending, heroes }) =>
      ending && { ending, winners: ending === 'success' ? heroes.map(({ id }) => id) : [] },
    describeStanding,
    imagine: ({ state }) => cloneState(state),
    randomInput(state, _seat, random) {
      const open = optionsOf(at(state)).map(inputsOf);
      return random.pick(random.pick(open.filter((inputs) => inputs.length > 0)));
    },
    clone: cloneState,
    migrate: unchangedUpTo(RULES.rulesVersion, 'adventure'),
  };
}

export const adventureModule: GameModule<AdventureTypes, AdventureContent> = {
  ...RULES,
  contentSchema,
  create: createAdventure,
};
