import type { ContentIndex } from '../content/content-index';
import { DIFFICULTY_NAMES } from '../difficulty-names';
import { planBattle } from '../planning';
import { buildSheet } from '../rules/build';
import { levelAt } from '../rules/levels';
import { meetsObjective, partyOf } from '../rules/quest';
import type {
  BattleSetup,
  Campaign,
  CampaignBattle,
  Chapter,
  Difficulty,
  Treasure,
} from '../schema';
import type { BattleView } from '../state';
import { PARTY, type BattleResult, type CampaignState, type Member } from './state';

/** A battle with its place in the campaign. */
export interface NumberedBattle {
  index: number;
  name: string;
  chapter: Chapter;
  chapterIndex: number;
  /** Its place in the chapter. */
  battleIndex: number;
  battle: CampaignBattle;
}

export function campaignBattles(lookup: ContentIndex, campaign: Campaign): NumberedBattle[] {
  return campaign.chapters
    .flatMap((chapter, chapterIndex) =>
      chapter.battles.map((battle, battleIndex) => {
        const name = battle.name ?? lookup.scenarios.find(battle.scenario)?.name ?? battle.scenario;
        return { name, chapter, chapterIndex, battleIndex, battle };
      }),
    )
    .map((entry, index) => ({ ...entry, index }));
}

/** The battle that comes next; the last one, once all are won. */
export function nextBattle(lookup: ContentIndex, state: CampaignState): NumberedBattle {
  const entries = campaignBattles(lookup, lookup.campaigns.get(state.campaign));
  return entries[Math.min(state.rewards.length, entries.length - 1)]!;
}

/** The map's treasure, then the campaign's own. */
export function treasureOf(lookup: ContentIndex, battle: CampaignBattle): Treasure[] {
  const map = lookup.maps.get(lookup.scenarios.get(battle.scenario).map);
  return [...(map.treasure ?? []), ...battle.treasure];
}

export function healthOf(
  lookup: ContentIndex,
  { build, wounds }: Member,
): { hp: number; maxHp: number } {
  const { maxHp } = buildSheet(lookup, build);
  return { hp: maxHp - wounds, maxHp };
}

export function isWeary({ wounds, conditions }: Member): boolean {
  return wounds > 0 || conditions.length > 0;
}

/** What a victory would add for going on as the party is. Where rest is forbidden it is no choice. */
export function pressOnBonus(lookup: ContentIndex, state: CampaignState): number {
  const isChosen = state.party.some(isWeary) && !nextBattle(lookup, state).battle.linked;
  return isChosen ? lookup.campaigns.get(state.campaign).press_on_gold : 0;
}

/** The opening position of a battle for the party as it stands. */
export function planCampaignBattle(
  lookup: ContentIndex,
  party: readonly Member[],
  entry: NumberedBattle,
  difficulty?: Difficulty,
): BattleSetup {
  const { scenario, objectives, lessons } = entry.battle;
  const setup = planBattle(lookup, {
    scenario,
    heroes: party.map(({ build }) => build),
    difficulty,
  });
  const heroes = setup.heroes.map((hero, place) => {
    const { wounds, conditions } = party[place]!;
    // A hero keeps its seat in camp, where `PARTY` is taken. No name gives an id with a `_`.
    const id = hero.id === PARTY ? `${PARTY}_1` : hero.id;
    return { ...hero, id, hp: (hero.max_hp ?? 1) - wounds, conditions: [...conditions] };
  });
  const quest = { objectives, lessons, treasure: treasureOf(lookup, entry.battle) };
  return { ...setup, title: entry.name, heroes, quest };
}

/** Of a battle that has ended. Boons end with it. */
export function resultOf(lookup: ContentIndex, view: BattleView): BattleResult {
  const objectives = view.quest?.objectives ?? [];
  return {
    ending: view.ending ?? 'defeat',
    heroes: partyOf(view).map(({ hp, maxHp, conditions, gear }) => ({
      wounds: maxHp - hp,
      conditions: conditions
        .flatMap(({ id, stacks = 1 }) => Array<string>(stacks).fill(id))
        .filter((id) => !lookup.conditions.get(id).boon),
      gear,
    })),
    met: objectives.flatMap((one, index) => (meetsObjective(lookup, view, one) ? index : [])),
    found: [...(view.found ?? [])],
    dropped: view.dropped.map(({ item }) => item),
  };
}

/** One line for a list of campaigns. */
export function describeProgress(lookup: ContentIndex, state: CampaignState): string {
  const { length } = campaignBattles(lookup, lookup.campaigns.get(state.campaign));
  const won = state.rewards.length;
  const place = won === length ? 'Complete' : `Next: ${nextBattle(lookup, state).name}`;
  const level =
    state.difficulty && state.difficulty !== 'standard'
      ? `${DIFFICULTY_NAMES[state.difficulty]} · `
      : '';
  return `${level}${place} · ${won} of ${length} won · level ${levelAt(lookup, state.xp)}`;
}
