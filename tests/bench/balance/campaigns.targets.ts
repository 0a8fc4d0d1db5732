import { levelAt } from '#shared/games/battle';
import { campaignBattles } from '#shared/games/battle/campaign';
import { battle, lookup } from '#tests/support/battle';
import { pressOn, setOut, survey } from './expedition';
import { fightTargets } from './scenarios.targets';

const PARTIES = 12;

export async function measure({ runs }) {
  const measurements = [];
  for (const campaign of lookup.campaigns.all) {
    for (let size = 1; size <= lookup.rules.party.max_heroes; size++) {
      let camps = setOut(battle, campaign, size, PARTIES);
      for (const leg of campaignBattles(lookup, campaign)) {
        const { id, tutorial } = lookup.scenarios.get(leg.battle.scenario);
        const [tactical, random] = ['tactical', 'random'].map((bot) =>
          survey(battle, camps, leg, bot, runs),
        );
        const label = `${id}, ${size} at level ${levelAt(lookup, camps[0].xp)}`;
        measurements.push(...fightTargets(label, tutorial, tactical, random));
        camps = pressOn(battle, camps, leg);
      }
      const value = camps.filter(({ stage }) => stage === 'complete').length;
      measurements.push({
        name: `${campaign.id}, ${size}: parties that finish`,
        value,
        unit: '',
        atLeast: PARTIES,
      });
    }
  }
  return measurements;
}
