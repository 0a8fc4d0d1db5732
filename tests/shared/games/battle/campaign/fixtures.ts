import { mergePacks, packSchema } from '#shared/games/battle';
import {
  afterInput,
  bareVictory,
  createCampaignGame,
  startCampaign,
} from '#shared/games/battle/campaign';
import { content } from '#tests/support/battle';
import { TRIAL_PACK } from '#tests/support/campaign';

export const trialContent = mergePacks([content, packSchema.parse(TRIAL_PACK)]);
export const game = createCampaignGame(trialContent);
export const { lookup } = game;

const { id: _id, ...brannoch } = lookup.heroes.get('brannoch');

export function hero(name, changes = {}) {
  const attributes = { str: 6, dex: 2, mnd: 1, spr: 3 };
  return { ...brannoch, name, attributes, gear: { weapon: 'dagger', backpack: [] }, ...changes };
}

export function begin(heroes = [hero('Ana'), hero('Bo')]) {
  return startCampaign(lookup, { campaign: 'trial', heroes });
}

export function play(state, ...inputs) {
  return inputs.reduce((now, input) => {
    const after = afterInput(lookup, now, input);
    if ('reason' in after) throw new Error(after.reason);
    return after;
  }, state);
}

/** Fights the next battle with this result, and stops at its rewards. */
export function fight(state, result = {}) {
  const match = 'match';
  return play(
    state,
    { type: 'embark', match },
    { type: 'result', match, result: { ...bareVictory(state), ...result } },
  );
}

export const win = (state, result = {}) => play(fight(state, result), { type: 'proceed' });
