import { refuse, type Refusal, type Seat, type Seating } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { campaignBattleSchema, type BattleContent, type CampaignBattle } from '../schema';
import { contentFor } from '../seating';
import { campaignBattles, nextBattle, planCampaignBattle, type NumberedBattle } from './progress';
import { PARTY, type CampaignInput, type CampaignState, type CampaignTypes } from './state';

/** In party order. They are the heroes' seats in battle, so a guest keeps its hero throughout. */
export function heroSeats(lookup: ContentIndex, state: CampaignState): Seat[] {
  return planCampaignBattle(lookup, state.party, nextBattle(lookup, state)).heroes.map(
    ({ id }) => id,
  );
}

/** What the player of one hero may do: anything that touches no other hero. Gold and spoils are shared. */
export function checkOwnHero(
  { party }: CampaignState,
  own: number,
  input: CampaignInput,
): Refusal | null {
  if (!party[own]) return refuse('Take a hero’s seat first.');
  if (!('hero' in input || 'holding' in input))
    return refuse('The host decides that for the party.');
  const touched = [
    'hero' in input ? input.hero : own,
    'holding' in input ? input.holding.hero : own,
  ];
  const isOwn = touched.every((hero = own) => hero === own);
  return isOwn ? null : refuse('You can change only your own hero.');
}

/** Of a battle that lies ahead, the journey shows the name, and the briefing warns of a link. */
function shownOf({ index, name, battle }: NumberedBattle, won: number): CampaignBattle {
  const { scenario, linked } = battle;
  if (index > won) return campaignBattleSchema.parse({ scenario, name, linked });
  return { ...battle, lessons: [], aftermath: index < won ? battle.aftermath : '' };
}

/** The story so far and the next battle's briefing. */
function campContent(lookup: ContentIndex, state: CampaignState): BattleContent {
  const campaign = lookup.campaigns.get(state.campaign);
  const legs = campaignBattles(lookup, campaign);
  const won = state.rewards.length;
  const reached = nextBattle(lookup, state).chapterIndex;
  const chapters = campaign.chapters.map((chapter, number) => ({
    ...chapter,
    ...(number > reached && { description: '', shop: [] }),
    battles: legs.filter((leg) => leg.chapterIndex === number).map((leg) => shownOf(leg, won)),
  }));
  const known = new Set(legs.slice(0, won + 1).map(({ battle }) => battle.scenario));
  const scenarios = lookup.content.scenarios.filter(({ id }) => known.has(id));
  return {
    ...contentFor(lookup.content, scenarios),
    scenarios,
    maps: lookup.content.maps.filter(({ id }) => scenarios.some(({ map }) => map === id)),
    campaigns: [{ ...campaign, chapters, epilogue: won < legs.length ? '' : campaign.epilogue }],
  };
}

export function campSeating(lookup: ContentIndex): Seating<CampaignTypes> {
  return {
    hostSeat: PARTY,
    describe(view, seat) {
      const build = view.party[heroSeats(lookup, view).indexOf(seat)]?.build;
      return { name: build?.name ?? seat, icon: build?.portrait };
    },
    guestContent: (_setup, view) => campContent(lookup, view),
    disclosed: (view) => view.rewards.length,
  };
}
