import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

/** One figure. With `atLeast` or `atMost` it is a target; without, it is only reported. */
export interface Measurement {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
  /** What it was worked out from. */
  detail?: string;
}

export interface Section {
  measure(options: { runs: number }): Promise<Measurement[]> | Measurement[];
}

function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Measurement) {
  return value >= atLeast && value <= atMost;
}

function targetOf({ atLeast, atMost }: Measurement) {
  if (atLeast === undefined) return atMost === undefined ? '' : `≤ ${atMost}`;
  return atMost === undefined ? `≥ ${atLeast}` : `${atLeast} to ${atMost}`;
}

function printTable(section: string, measurements: Measurement[]) {
  const rows = measurements.map((one) => [
    one.name,
    `${Number(one.value.toPrecision(3))} ${one.unit}`.trim(),
    targetOf(one),
    isMet(one) ? '' : 'MISSED',
    one.detail ?? '',
  ]);
  console.log(`\n${section}`);
  for (const row of rows) {
    const cells = row.map((cell, column) =>
      cell.padEnd(Math.max(...rows.map((other) => other[column].length))),
    );
    console.log(`  ${cells.join('  ')}`.trimEnd());
  }
}

/** Runs the sections that the command line names, or all. A missed target gives exit status 1. */
export async function runSections(modules: Record<string, () => Promise<unknown>>) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, runs: { type: 'string', default: '2000' } },
  });
  const sections = new Map(
    Object.entries(modules).map(([path, load]) => [/([\w-]+)\.\w+\.ts$/.exec(path)[1], load]),
  );
  const unknown = positionals.find((name) => !sections.has(name));
  const runs = Number(values.runs);
  if (unknown || !Number.isInteger(runs) || runs < 1) {
    console.error(`Usage: [--json] [--runs N] [${[...sections.keys()].join('|')}]…`);
    process.exit(2);
  }

  const results = [];
  for (const name of positionals.length > 0 ? positionals : sections.keys()) {
    const section = (await sections.get(name)()) as Section;
    const measurements = await section.measure({ runs });
    results.push(...measurements.map((one) => ({ section: name, ...one, met: isMet(one) })));
    if (!values.json) printTable(name, measurements);
  }
  const missed = results.filter(({ met }) => !met).length;
  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`;
  if (values.json) console.log(JSON.stringify({ machine, measurements: results, missed }, null, 2));
  else console.log(`\n${machine}\nTargets missed: ${missed}`);
  process.exitCode = missed > 0 ? 1 : 0;
}
