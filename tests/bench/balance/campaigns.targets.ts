import { contentAt, createBattle, levelAt } from '#shared/games/battle';
import { campaignBattles } from '#shared/games/battle/campaign';
import { battle, content, lookup } from '#tests/support/battle';
import { pressOn, setOut, survey } from './expedition';
import { storyTarget } from './figures';
import { fightTargets } from './scenarios.targets';

const PARTIES = 12;

export async function measure({ runs }) {
  const atStory = createBattle(contentAt(content, 'story'));
  const measurements = [];
  for (const campaign of lookup.campaigns.all) {
    for (let size = 1; size <= lookup.rules.party.max_heroes; size++) {
      let camps = setOut(battle, campaign, size, PARTIES);
      for (const leg of campaignBattles(lookup, campaign)) {
        const { id, tutorial } = lookup.scenarios.get(leg.battle.scenario);
        const [tactical, random, story] = [
          survey(battle, camps, leg, 'tactical', Math.ceil(runs / 10)),
          survey(battle, camps, leg, 'random', Math.ceil(runs / 100)),
          survey(atStory, camps, leg, 'tactical', Math.ceil(runs / 50)),
        ];
        const label = `${id}, ${size} at level ${levelAt(lookup, camps[0].xp)}`;
        measurements.push(
          ...fightTargets(label, tutorial, tactical, random),
          storyTarget(label, story),
        );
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
