import { counted, percent, sentences } from '#shared/kernel';
import { describeStalls, describeVerdict, medianOf } from '#shared/simulation';
import type { Chart, Measure, SimulationSpec, StudyResult } from '#shared/simulation';

type Row = [label: string, text: string];

const SHOWN_OF_A_CHART = 5;

export function columns(rows: Row[], indent = ''): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `${indent}${label.padEnd(width)}  ${text}`);
}

export function describeMeasure(measure: Measure): string {
  if (measure.runs === 0) return 'no such run';
  const [low, high] = measure.interval.map((bound) => percent(bound, 1));
  const rate = `${percent(measure.rate, 1)} (95% interval ${low} to ${high})`;
  return sentences(rate, describeVerdict(measure)).join('. ');
}

function describeChart(chart: Chart): string {
  if (chart.type === 'spread') return `${chart.axis}, median ${medianOf(chart.counts)}`;
  const parts =
    chart.type === 'rates'
      ? chart.rates.map(({ name, rate }) => `${name} ${percent(rate, 1)}`)
      : chart.amounts.map(
          ({ name, note, value }) => `${name}${note ? ` (${note})` : ''} ${value.toFixed(1)}`,
        );
  const rest = parts.length - SHOWN_OF_A_CHART;
  const more = rest > 0 ? ` and ${counted(rest, 'other')}` : '';
  return parts.slice(0, SHOWN_OF_A_CHART).join(', ') + more || 'none';
}

export function describeResult(
  spec: SimulationSpec,
  { content, picks, tally }: StudyResult,
): string[] {
  const endings = Object.entries(tally.outcomes).sort(([, a], [, b]) => b - a);
  const rows: Row[] = [
    ...spec.measures(tally, content, picks).map((one): Row => [one.name, describeMeasure(one)]),
    ['Outcomes', endings.map((ending) => ending.join(' ')).join(', ')],
    ...spec.charts(tally, content, picks).map((one): Row => [one.title, describeChart(one)]),
  ];
  return [...columns(rows, '  '), ...describeStalls(tally)];
}
