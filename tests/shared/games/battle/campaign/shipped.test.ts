import { expect, test } from 'vitest';
import { checkFight, levelAt } from '#shared/games/battle';
import { campaignBattles, planCampaignBattle, projectParty } from '#shared/games/battle/campaign';
import { battle, lookup } from '#tests/support/battle';

const main = lookup.campaigns.get('long-afternoon');
const legs = campaignBattles(lookup, main);
const scenarios = legs.map((leg) => lookup.scenarios.get(leg.battle.scenario));

test('the main campaign has three chapters and all five goals, and ends in three phases', () => {
  expect(main.chapters).toHaveLength(3);
  expect(legs.length).toBeGreaterThanOrEqual(9);
  expect(new Set(scenarios.map(({ goal }) => goal.kind)).size).toBe(5);
  expect(lookup.monsters.get(scenarios.at(-1).monsters[0].monster).phases).toHaveLength(3);
});

test('a party that wins them all is level 5 before the last battle', () => {
  expect(levelAt(lookup, projectParty(lookup, main, 1).at(-1).xp)).toBe(5);
});

test('a victory pays 50 to 150, a chapter’s boss 200 or more, and an objective 25 to 50', () => {
  for (const { battle: one, chapter } of legs) {
    const [least, most] = one === chapter.battles.at(-1) ? [200, Infinity] : [50, 150];
    expect(one.gold >= least && one.gold <= most, one.scenario).toBe(true);
    expect(one.objectives.filter(({ gold }) => gold < 25 || gold > 50)).toEqual([]);
  }
});

test('every class has two specialisations and an advanced ability', () => {
  for (const one of lookup.classes.all) {
    expect([one.specialisations.length, one.advanced.length]).toEqual([2, 1]);
  }
});

test('campaign battles stay out of the list of single battles', () => {
  expect(scenarios.filter((one) => lookup.scenarios.all.includes(one))).toEqual([]);
});

test.each(lookup.campaigns.all.map(({ id }) => id))(
  'each battle of %s can begin for 1 to 4 heroes, and its boss can hurt and be hurt by every new hero',
  (id) => {
    const campaign = lookup.campaigns.get(id);
    for (const size of [1, 2, 3, 4]) {
      const parties = projectParty(lookup, campaign, size);
      for (const leg of campaignBattles(lookup, campaign)) {
        const setup = planCampaignBattle(lookup, parties[leg.index].party, leg);
        expect(battle.checkSetup(setup)).toBeNull();
        if (size !== 2) continue;
        const [{ immune, harmless }] = checkFight(lookup, setup);
        expect([leg.name, immune.count, harmless.count]).toEqual([leg.name, 0, 0]);
      }
    }
  },
);
