import type { Spot } from '#shared/games/battle/editing/campaign';
import type { FieldPlan, Section } from '#renderer/workshop/fields/sections';

type Words = Omit<FieldPlan, 'path'>;
type Plan = Record<string, Record<string, Words>>;

const CAMPAIGN: Plan = {
  Campaign: { icon: {}, name: {}, description: { hint: 'Shown in the list of campaigns.' } },
  Purse: {
    starting_gold: {},
    press_on_gold: {
      label: 'Bonus for no rest',
      hint: 'Gold for a victory that a wounded party won without resting.',
    },
  },
  Ending: { epilogue: { hint: 'Read when the last battle is won.' } },
};

const CHAPTER: Plan = {
  Chapter: { name: {}, description: { hint: 'Shown on the journey.' } },
  Shop: { shop: { label: 'On sale from this chapter on' } },
};

const BATTLE: Plan = {
  Battle: {
    scenario: {},
    name: { absent: 'The scenario’s' },
    linked: { label: 'No rest before it', hint: 'It follows straight on from the last battle.' },
  },
  Rewards: { xp: { label: 'XP' }, gold: {}, loot: {} },
  Story: {
    briefing: { hint: 'Read before the battle. An empty line begins a new paragraph.' },
    aftermath: { hint: 'Read after a victory.' },
  },
  'Optional objectives': { objectives: { bare: true } },
  Treasure: { treasure: { bare: true } },
  Lessons: { lessons: { bare: true } },
};

/** The form for the campaign, one of its chapters or one of its battles. */
export function sectionsAt(spot: Spot | null): Section[] {
  const inChapter = spot ? ['chapters', spot.chapter] : [];
  const base = spot?.battle === undefined ? inChapter : [...inChapter, 'battles', spot.battle];
  const plan = !spot ? CAMPAIGN : spot.battle === undefined ? CHAPTER : BATTLE;
  return Object.entries(plan).map(([title, fields]) => ({
    title,
    fields: Object.entries(fields).map(([key, words]) => ({ ...words, path: [...base, key] })),
  }));
}
