import type { Random } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { ATTRIBUTES } from '../schema';
import { holdingsOf, stockOf } from './belongings';
import { afterCampInput, openSpecialisations, type CampInput } from './camp';
import type { BattleResult, CampaignInput, CampaignState, Holding } from './state';

/** Everything that may be done in camp now. */
export function campInputs(lookup: ContentIndex, state: CampaignState): CampInput[] {
  const holdings: Holding[] = [
    ...state.spoils.map((item) => ({ item })),
    ...state.party.flatMap((_, hero) => holdingsOf(state, hero)),
  ];
  const stock = stockOf(lookup, state);
  const inputs: CampInput[] = [{ type: 'rest' }];
  for (const holding of holdings) inputs.push({ type: 'sell', holding });
  state.party.forEach(({ build }, hero) => {
    for (const attribute of ATTRIBUTES) inputs.push({ type: 'train', hero, attribute });
    for (const { id } of openSpecialisations(lookup, build)) {
      inputs.push({ type: 'specialise', hero, specialisation: id });
    }
    for (const item of stock) {
      inputs.push({ type: 'buy', hero, item }, { type: 'buy', hero, item, wear: true });
    }
    for (const holding of holdings) {
      for (const type of ['give', 'equip', 'use'] as const) inputs.push({ type, holding, hero });
    }
  });
  return inputs.filter((input) => !('reason' in afterCampInput(lookup, state, input)));
}

/** A victory at no cost, with no objective met and nothing found. */
export function bareVictory(state: CampaignState): BattleResult {
  const heroes = state.party.map(({ build }) => ({ wounds: 0, conditions: [], gear: build.gear }));
  return { ending: 'victory', heroes, met: [], found: [], dropped: [] };
}

export function embarkInput(state: CampaignState): CampaignInput {
  return { type: 'embark', match: `battle-${state.rewards.length + 1}-${state.defeats + 1}` };
}

/** Each kind of input is as likely as any other. A battle's result is made up. */
export function randomCampaignInput(
  lookup: ContentIndex,
  state: CampaignState,
  random: Random,
): CampaignInput {
  if (state.match !== null) {
    const { heroes, ...bare } = bareVictory(state);
    const result: BattleResult = {
      ...bare,
      ending: random.below(4) === 0 ? 'defeat' : 'victory',
      heroes: heroes.map((hero) => ({ ...hero, wounds: random.below(4) })),
      met: [random.below(2)],
      found: [random.below(2)],
    };
    return { type: 'result', match: state.match, result };
  }
  if (state.stage !== 'camp') return { type: 'proceed' };
  const kinds = Map.groupBy([embarkInput(state), ...campInputs(lookup, state)], ({ type }) => type);
  return random.pick(random.pick([...kinds.values()]));
}
