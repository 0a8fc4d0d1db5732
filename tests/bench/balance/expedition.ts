import { battleBots } from '#shared/games/battle';
import {
  afterBattle,
  madeReady,
  planCampaignBattle,
  resultOf,
  startCampaign,
  suggestedParty,
} from '#shared/games/battle/campaign';
import { playOut } from '#shared/kernel';
import { runSeed } from '#shared/simulation';

const MAX_INPUTS = 1000;
const MAX_ATTEMPTS = 200;

function fight(battle, bot, setup, seed) {
  const boss = setup.monsters[0].id;
  let draws = 0;
  const onEvent = (event) => {
    if (event.type === 'beads_drawn' && event.creature === boss) draws++;
  };
  const end = playOut(battle, { setup, seed, botFor: () => bot, maxInputs: MAX_INPUTS, onEvent });
  return { end, draws };
}

/** Several parties that play one campaign side by side, each with its own luck, wounds and purse. */
export function setOut({ lookup }, campaign, size, parties) {
  const heroes = suggestedParty(lookup, campaign, size);
  return Array(parties).fill(
    madeReady(lookup, startCampaign(lookup, { campaign: campaign.id, heroes })),
  );
}

/** How a bot fares in a battle, the runs shared out among the parties as they now stand. */
export function survey(battle, camps, leg, botName, runs, seed = 1) {
  const bot = battleBots[botName](battle);
  const setups = camps.map(({ party }) => planCampaignBattle(battle.lookup, party, leg));
  const outcomes = { victory: 0, defeat: 0, stalled: 0 };
  const draws = [];
  for (let run = 0; run < runs; run++) {
    const setup = { ...setups[run % setups.length], map: setups[0].map };
    const fought = fight(battle, bot, setup, runSeed(seed, run));
    outcomes[fought.end.ending ?? 'stalled']++;
    draws.push(fought.draws);
  }
  const median = draws.sort((a, b) => a - b)[Math.floor((runs - 1) / 2)];
  return { runs, outcomes, rate: outcomes.victory / runs, bossDraws: { median } };
}

/** Each party fights until the tactical bot wins, and then makes camp. */
export function pressOn(battle, camps, leg) {
  const { lookup } = battle;
  const bot = battleBots.tactical(battle);
  return camps.map((camp, party) => {
    const setup = planCampaignBattle(lookup, camp.party, leg);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { end } = fight(battle, bot, setup, runSeed(100 * leg.index + party, attempt));
      if (end.ending !== 'victory') continue;
      const after = afterBattle(lookup, camp, resultOf(lookup, end));
      return after.stage === 'camp' ? madeReady(lookup, after) : after;
    }
    throw new Error(`A party of ${camp.party.length} cannot get past ${leg.name}.`);
  });
}
