import { writeCsv, type Cell } from './csv';
import type { Chart, SimulationSpec, StudyResult } from './spec';
import { isHopeless, stallsOf } from './stalls';
import { estimateDocument, medianOf, type Estimate } from './statistics';

function namedDocument(rate: Estimate & { name: string }): object {
  return { name: rate.name, ...estimateDocument(rate) };
}

function chartDocument(chart: Chart): unknown {
  switch (chart.type) {
    case 'rates':
      return chart.rates.map(namedDocument);
    case 'spread':
      return { median: medianOf(chart.counts), counts: Object.fromEntries(chart.counts) };
    case 'amounts':
      return chart.amounts;
  }
}

function figuresDocument(spec: SimulationSpec, { content, picks, tally }: StudyResult): object {
  const measures = spec.measures(tally, content, picks);
  const charts = spec.charts(tally, content, picks);
  return {
    ...estimateDocument(measures[0]),
    outcomes: tally.outcomes,
    ...spec.document?.(tally, content, picks),
    measures: Object.fromEntries(
      measures.map((measure) => [measure.id, { ...namedDocument(measure), aim: measure.aim }]),
    ),
    tables: Object.fromEntries(charts.map((chart) => [chart.id, chartDocument(chart)])),
    sample_runs: tally.samples,
  };
}

/** A study as the command line prints it and the app exports it. Its keys are a contract. */
export function resultDocument(spec: SimulationSpec, result: StudyResult): object {
  const stalls = stallsOf(result.tally);
  return {
    ...(spec.formats?.document(result) ?? figuresDocument(spec, result)),
    ...(stalls.length > 0 && { stalls, hopeless: isHopeless(result.tally) }),
  };
}

const COLUMNS = ['study', 'measure', 'name', 'value', 'runs', 'low', 'high'];

function rowsOfResult(spec: SimulationSpec, { content, picks, tally }: StudyResult): Cell[][] {
  const rate = (measure: string, name: string, { rate, runs, interval }: Estimate): Cell[] => {
    return [measure, name, rate, runs, ...interval];
  };
  const figure = (measure: string, name: Cell, value: number): Cell[] => {
    return [measure, name, value, tally.runs, null, null];
  };
  const rowsOfChart = (chart: Chart): Cell[][] => {
    if (chart.type === 'rates') return chart.rates.map((one) => rate(chart.title, one.name, one));
    if (chart.type === 'spread') return chart.counts.map((row) => figure(chart.title, ...row));
    return chart.amounts.map(({ name, note, value }) =>
      figure(chart.title, note ? `${name} (${note})` : name, value),
    );
  };
  return [
    ...spec.measures(tally, content, picks).map((one) => rate(one.name, '', one)),
    ...Object.entries(tally.outcomes).map((row) => figure('Runs by outcome', ...row)),
    ...spec.charts(tally, content, picks).flatMap(rowsOfChart),
  ];
}

/** One figure a row, so that a spreadsheet can filter and pivot it. */
export function resultsCsv(
  spec: SimulationSpec,
  results: readonly (StudyResult & { label: string })[],
): string {
  if (spec.formats) return spec.formats.csv(results);
  const rows = results.flatMap((one) => rowsOfResult(spec, one).map((row) => [one.label, ...row]));
  return writeCsv([COLUMNS, ...rows]);
}
