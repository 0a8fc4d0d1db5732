import { counted, listed, percent, sumOf } from '#shared/kernel';
import type { Downfall } from './experiment';
import type { Defeat, Effect, Explanation, Lever, Removal } from './explanation';
import type { SimulationSpec } from './spec';
import { stallsOf } from './stalls';
import { estimateWithin } from './statistics';

/** One plain sentence, with a run that shows it, and the change to play that run with. */
export interface Finding {
  text: string;
  run?: number;
  lever?: Lever;
  removal?: Removal;
}

const FINDINGS = 3;
/** The largest share is picked out of many, so it must pass a stricter test than 95%. */
const STRICT = 3;
/** An effect whose whole interval lies within this is too small to matter. */
const NEGLIGIBLE = 0.05;
const DOMINANT = 0.2;
const UNUSED_NAMED = 3;

const SYMMETRIC =
  'All seats play alike, so most changes help them alike. Change the other seats, or watch another rate.';
const NO_LEVER = 'No single step of a number stands out from the noise. More runs may show one.';
const NO_REMOVAL = 'No single part stands out from the noise when it is taken away.';

/** Such as "Tail Sweep in phase 2". */
export function describeDownfall({ cause, phase, place }: Omit<Downfall, 'who'>): string {
  return `${cause}${phase ? ` in phase ${phase}` : ''}${place ? ` at ${place}` : ''}`;
}

/** The defeats added up by a name, the commonest first, each with an example. */
export function defeatsBy(
  defeats: Defeat[],
  nameOf: (defeat: Defeat) => string,
): { name: string; runs: number; example: number }[] {
  return [...Map.groupBy(defeats, nameOf)]
    .map(([name, alike]) => ({
      name,
      runs: sumOf(alike, ({ runs }) => runs),
      example: alike[0]!.example,
    }))
    .sort((a, b) => b.runs - a.runs);
}

/** A word for a mechanic that a designer should look at. */
export function flagOf({
  uses,
  clear,
  mechanic,
  runs,
  turned = 0,
  interval: [low, high],
}: Removal): 'never used' | 'dominant' | 'dead weight' | null {
  if (uses === 0) return 'never used';
  if (clear && !mechanic.basic && Math.max(low, -high) >= DOMINANT) return 'dominant';
  return Math.max(-low, high, turned / runs) <= NEGLIGIBLE ? 'dead weight' : null;
}

function defeatFinding(defeats: Defeat[]): Finding[] {
  const runs = sumOf(defeats, (one) => one.runs);
  const [exact] = defeatsBy(defeats, describeDownfall);
  const [loose] = defeatsBy(defeats, ({ cause }) => cause);
  if (!exact || !loose) return [];
  const most = [exact, loose].find(
    (one) => estimateWithin(STRICT, { wins: one.runs, runs }).interval[0] > 0.5,
  );
  // The phase is left out where it splits one cause into much smaller shares.
  const {
    name,
    runs: some,
    example: run,
  } = most ?? (3 * exact.runs < 2 * loose.runs ? loose : exact);
  if (most) return [{ text: `Most defeats begin with ${name} (${percent(some / runs)}).`, run }];
  const share = `${some.toLocaleString('en')} of ${runs.toLocaleString('en')} defeats`;
  return [{ text: `${runs === 1 ? 'The one defeat' : share} began with ${name}.`, run }];
}

function worth({ change }: Effect): string {
  return `${change > 0 ? 'adds' : 'costs'} ${counted(Math.round(Math.abs(change) * 100), 'point')}`;
}

function leverFinding(lever: Lever): Finding {
  const { parameter, step, value, example } = lever;
  const move = `${step > 0 ? 'Raising' : 'Lowering'} “${parameter.label}” from ${parameter.value} to ${value}`;
  return { text: `${move} ${worth(lever)}.`, run: example, lever };
}

/** Such as "turns the result of 31 of 100 games". */
export function describeTurned({ turned = 0, runs }: Removal, noun: string): string {
  return `turns the result of ${turned.toLocaleString('en')} of ${counted(runs, noun)}`;
}

/** The removals that turn more than a few results of a symmetric rate, the most first. */
export function turningRemovals(without: Removal[]): Removal[] {
  const share = ({ turned = 0, runs }: Removal): number => turned / runs;
  return without.filter((one) => share(one) > NEGLIGIBLE).sort((a, b) => share(b) - share(a));
}

/** The three things most worth knowing. A difference is named only if it is clear. */
export function findingsOf({ noun }: SimulationSpec, explanation: Explanation): Finding[] {
  const { defeats, levers, without, provisional, tally, rate } = explanation;
  const clear = levers.filter((one) => one.clear);
  const [first] = clear;
  const opposite = first && clear.find(({ change }) => change * first.change < 0);
  const removal = without.find((one) => one.clear && !one.mechanic.basic);
  const [turning] = turningRemovals(without);
  const unused = without.flatMap(({ uses, mechanic }) =>
    uses === 0 && !mechanic.basic ? mechanic.name : [],
  );
  const rest = unused.length - UNUSED_NAMED;
  const names = listed([...unused.slice(0, UNUSED_NAMED), ...(rest > 0 ? [`${rest} more`] : [])]);
  const [stall] = stallsOf(tally);
  const findings: (Finding | Finding[] | false | undefined)[] = [
    stall &&
      2 * stall.runs > tally.runs && {
        text: `Most ${noun}s never end: ${stall.reason}.`,
        run: tally.samples.stalled?.[0],
      },
    defeatFinding(defeats),
    first && leverFinding(first),
    removal && {
      text: `Taking away ${removal.mechanic.name} ${worth(removal)}.`,
      run: removal.example,
      removal,
    },
    turning && {
      text: `Taking away ${turning.mechanic.name} ${describeTurned(turning, noun)}.`,
      run: turning.example,
      removal: turning,
    },
    opposite && leverFinding(opposite),
    rate.isSymmetric && { text: SYMMETRIC },
    !provisional && !first && levers.length > 0 && { text: NO_LEVER },
    !provisional && !removal && !turning && without.length > 0 && { text: NO_REMOVAL },
    unused.length > 0 && { text: `Never used in ${counted(tally.runs, noun)}: ${names}.` },
  ];
  return findings.flatMap((one) => one || []).slice(0, FINDINGS);
}

/** An explanation as the command line prints it and the app exports it. Its keys are a contract. */
export function explanationDocument(spec: SimulationSpec, explanation: Explanation): object {
  const { rate, tally, defeats, levers, without, games } = explanation;
  const lost = sumOf(defeats, ({ runs }) => runs);
  const effectDocument = ({ change, interval, clear, runs, example }: Effect): object => {
    return { change, interval, clear, runs, run: example ?? null };
  };
  return {
    measure: rate.id,
    runs: tally.runs,
    win_rate: rate.rate,
    interval: rate.interval,
    games,
    findings: findingsOf(spec, explanation).map(({ text, run = null }) => ({ text, run })),
    defeats: defeats.map(({ example, ...defeat }) => ({
      ...defeat,
      share: defeat.runs / lost,
      run: example,
    })),
    levers: levers.map((lever) => {
      const { key, parameter, step, value } = lever;
      return {
        key,
        name: parameter.label,
        from: parameter.value,
        to: value,
        step,
        ...effectDocument(lever),
      };
    }),
    without: without.map((removal) => {
      const { kind, id, owner, name } = removal.mechanic;
      return {
        kind,
        id,
        owner,
        name,
        ...effectDocument(removal),
        uses: removal.uses,
        turned: removal.turned,
        flag: flagOf(removal),
      };
    }),
    ...spec.details?.(tally),
  };
}
