import { z } from 'zod';
import type { BattleContent, StudyPlan } from '#shared/games/battle';
import { battleReport } from '#shared/games/battle/simulation/report';
import { triedSchema, type Picks, type SimulationSpec } from '#shared/simulation';
import { battleSpec, planMechanics, planParameters } from '#shared/games/battle/simulation/spec';
import { library } from '../library.svelte';
import type { GameBalance } from '#renderer/balance/game-balance';
import { questionSchema, type Question } from '#renderer/balance/question';
import { lookupOf } from '../content/lookup';
import { Remembered } from '#renderer/ui';
import { chosenParty } from '../setup/choices';
import Defeats from './Defeats.svelte';
import Builds from './tabs/Builds.svelte';
import Checks from './tabs/Checks.svelte';
import Overview from './tabs/Overview.svelte';

const PARTY = { value: 'party', name: 'My party from New battle' };

function partyFor(content: BattleContent, { builds }: Picks) {
  const party = builds === PARTY.value ? chosenParty(lookupOf(content), library.heroes) : [];
  return party.map(({ build }) => build);
}

/** Adds the party from New battle as a choice; it is stored only in the window. */
const spec: SimulationSpec<BattleContent> = {
  ...battleSpec,
  fields: (content, picks) =>
    battleSpec.fields(content, picks).map((field) => {
      const { key, choices, initial } = field;
      if (key === 'builds') return { ...field, choices: [...choices, PARTY] };
      if (key !== 'players') return field;
      return {
        ...field,
        initial: Math.min(partyFor(content, picks).length, choices.length) || initial,
      };
    }),
  planOf(picks, content, changes) {
    const plan = battleSpec.planOf(picks, content, changes) as StudyPlan;
    if (picks.builds !== PARTY.value) return plan;
    const party = partyFor(content, picks);
    return { ...plan, builds: party.length > 0 ? party : 'ready' };
  },
  parameters: (content, picks) =>
    planParameters(content, spec.planOf(picks, content, []) as StudyPlan),
  mechanics: (content, picks) =>
    planMechanics(content, spec.planOf(picks, content, []) as StudyPlan),
};

/** Version 0.1.0 kept the battle's picks beside the rest of its question, under another name. */
function firstQuestion(): Question {
  const version = z.looseObject({ changes: z.array(triedSchema).default([]) });
  const schema = version.extend({ other: version.prefault({ bot: 'plain' }) });
  const old = new Remembered('balance', schema, schema.parse({})).value;
  const withPicks = (from: Record<string, unknown>) => {
    const { scenario, monster, map, players, bot, heroes: builds } = from;
    const picks = Object.entries({ scenario, monster, map, players, bot, builds });
    return { ...from, picks: Object.fromEntries(picks.filter(([, value]) => value !== undefined)) };
  };
  const question = { runs: 500, ...withPicks(old), other: withPicks(old.other) };
  return questionSchema.safeParse(question).data ?? questionSchema.parse({});
}

export async function load(): Promise<GameBalance> {
  await library.open();
  return {
    spec,
    question: firstQuestion(),
    tabs: [
      { id: 'overview', name: 'Overview', Body: Overview },
      { id: 'builds', name: 'Builds', Body: Builds },
      { id: 'checks', name: 'Checks', Body: Checks },
    ],
    Defeats,
    icon: ({ content, picks }) =>
      lookupOf(content as BattleContent).monsters.find(String(picks.monster))?.icon,
    figures({ content, tally }) {
      const { rotations, bossDraws } = battleReport(lookupOf(content as BattleContent), tally);
      return { 'Median rotations': rotations.median, 'Median boss draws': bossDraws.median };
    },
  };
}
