import { refuse, type Context, type Refusal } from '#shared/kernel';
import { findGear, type ContentIndex } from '../content/content-index';
import { buildSheet } from '../rules/build';
import { checkGear } from '../rules/inventory';
import { levelAt } from '../rules/levels';
import { nextBattle, pressOnBonus, treasureOf } from './progress';
import type { BattleResult, CampaignEvent, CampaignState, Member, Reward } from './state';

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function goldOf({ gold }: Reward): number {
  return sum(Object.values(gold));
}

/** An imported journal is replayed, so a result is not taken on trust. */
export function checkResult(
  lookup: ContentIndex,
  state: CampaignState,
  { heroes, dropped }: BattleResult,
): Refusal | null {
  const fits =
    heroes.length === state.party.length &&
    heroes.every(({ gear }) => !checkGear(lookup, gear)) &&
    heroes.every(({ conditions }) => conditions.every((id) => lookup.conditions.find(id))) &&
    dropped.every((id) => findGear(lookup, id));
  return fits ? null : refuse('That result is not of this party.');
}

function rewardFor(lookup: ContentIndex, state: CampaignState, result: BattleResult): Reward {
  const { battle } = nextBattle(lookup, state);
  const met = [...battle.objectives.keys()].filter((index) => result.met.includes(index));
  const found = treasureOf(lookup, battle).filter((_, index) => result.found.includes(index));
  return {
    xp: battle.xp,
    gold: {
      victory: battle.gold,
      objectives: sum(met.map((index) => battle.objectives[index]!.gold)),
      treasure: sum(found.map(({ gold = 0 }) => gold)),
      pressedOn: pressOnBonus(lookup, state),
    },
    items: [...battle.loot, ...found.flatMap(({ item }) => item ?? [])],
    met,
    defeats: state.defeats,
    ...(state.difficulty && { difficulty: state.difficulty }),
  };
}

/** A defeat changes nothing but the count, so the party tries again from before the battle. */
export function settle(
  lookup: ContentIndex,
  state: CampaignState,
  result: BattleResult,
  emit: Context<CampaignEvent>['emit'],
): CampaignState {
  const battle = state.rewards.length;
  if (result.ending === 'defeat') {
    emit({ type: 'battle_lost', battle });
    return { ...state, stage: 'camp', match: null, defeats: state.defeats + 1 };
  }
  const reward = rewardFor(lookup, state, result);
  const xp = state.xp + reward.xp;
  const level = levelAt(lookup, xp);
  emit({ type: 'battle_won', battle, reward });
  if (level > levelAt(lookup, state.xp)) emit({ type: 'level_reached', level });
  const party = state.party.map((member, place): Member => {
    const { wounds, conditions, gear } = result.heroes[place]!;
    const build = { ...member.build, gear, training: { ...member.build.training, level } };
    // The fallen get up again with 1 HP.
    return { build, conditions, wounds: Math.min(wounds, buildSheet(lookup, build).maxHp - 1) };
  });
  return {
    ...state,
    stage: 'reward',
    party,
    xp,
    gold: state.gold + goldOf(reward),
    spoils: [...state.spoils, ...reward.items, ...result.dropped],
    rewards: [...state.rewards, reward],
    defeats: 0,
    match: null,
  };
}
