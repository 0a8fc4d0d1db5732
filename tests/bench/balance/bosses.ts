import { lookup, content, scenarios } from '#tests/support/battle';

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The win rate in points, averaged over every scenario at its intended party. */
export async function overAllBosses(pool, planFor, runs, played = content) {
  const reports = await Promise.all(
    scenarios.map((scenario) =>
      pool.simulate({ scenario: scenario.id, ...planFor(scenario) }, runs, played),
    ),
  );
  return 100 * mean(reports.map(({ rate }) => rate));
}

/** The intended party, with a build in the first hero's place. */
export function partyLedBy(build, { party, intended_heroes }) {
  return [build, ...party.slice(1, intended_heroes).map((id) => lookup.heroes.get(id))];
}
