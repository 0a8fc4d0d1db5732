import { didYouMean, quote } from '../../shared/formats';
import {
  counted,
  describePlace,
  percent,
  sentences,
  type ContentChange,
} from '../../shared/kernel';
import {
  answerDocument,
  describeVerdict,
  medianOf,
  prepareStudy,
  settledPicks,
  changedContent,
  type Answer,
  type Chart,
  type Choice,
  type Dial,
  type Inquiry,
  type Measure,
  type Picks,
} from '../../shared/simulation';
import { loadGameContent } from './session';
import {
  describeOutcomes,
  describeRate,
  type Commission,
  type Refuse,
  type SimulateOptions,
} from './simulate-commission';

const SHOWN_OF_A_CHART = 5;
const FLAGS = ['scenario', 'monster', 'map', 'players', 'builds', 'bot'] as const;

function choose(what: string, choices: Choice[], wanted: string, refuse: Refuse): Choice['value'] {
  const known = choices.map(({ value }) => String(value));
  const choice = choices[known.indexOf(wanted)];
  return choice
    ? choice.value
    : refuse(`${what} must be one of ${known.join(', ')}, not ${quote(wanted)}`);
}

function changeOf(dial: Dial, wanted: string, refuse: Refuse): ContentChange {
  const what = describePlace(dial.place);
  if ('choices' in dial)
    return { ...dial.place, value: choose(what, dial.choices, wanted, refuse) };
  const value = wanted.trim() === '' ? NaN : Number(wanted);
  if (value >= dial.least && value <= dial.most) return { ...dial.place, value };
  return refuse(
    `${what} must be a number from ${dial.least} to ${dial.most}, not ${quote(wanted)}`,
  );
}

/** Sorts the flags and each `--set` into the plan's picks and changes to the content. */
function readWishes(
  inquiry: Inquiry,
  content: unknown,
  options: SimulateOptions,
  refuse: Refuse,
): { picks: Picks; changes: ContentChange[] } {
  const flagged = FLAGS.flatMap((key): [string, string][] =>
    key in options ? [[key, String(options[key])]] : [],
  );
  const wishes = new Map([...flagged, ...(options.set ?? [])]);
  const picks = settledPicks(inquiry, content, Object.fromEntries(wishes));
  const fields = new Map(inquiry.fields(content, picks).map((field) => [field.key, field]));
  const dials = new Map(inquiry.dials(content).map((dial) => [describePlace(dial.place), dial]));
  const changes: ContentChange[] = [];
  for (const [key, wanted] of wishes) {
    const [field, dial] = [fields.get(key), dials.get(key)];
    const isFlag = flagged.some(([flag]) => flag === key);
    if (field) choose(isFlag ? `--${key}` : key, field.choices, wanted, refuse);
    else if (dial) changes.push(changeOf(dial, wanted, refuse));
    else if (isFlag) refuse(`--${key} does not apply to ${inquiry.game}`);
    else {
      const hint =
        didYouMean(key, [...fields.keys(), ...dials.keys()]) || '; --settings lists them';
      refuse(`${inquiry.game} has no setting ${quote(key)}${hint}`);
    }
  }
  return { picks, changes };
}

/** All that `--set` can set, with the values that each takes. */
export function settingsOf(
  inquiry: Inquiry,
  options: SimulateOptions,
): Record<'key' | 'name' | 'values', string>[] {
  const { content } = loadGameContent(options, inquiry.game);
  const listed = (choices: Choice[]): string => choices.map(({ value }) => value).join(', ');
  const fields = inquiry.fields(content, settledPicks(inquiry, content, {}));
  return [
    ...fields.map(({ key, name, choices }) => ({ key, name, values: listed(choices) })),
    ...inquiry.dials(content).map((dial) => ({
      key: describePlace(dial.place),
      name: `${dial.group}: ${dial.name}`,
      values: 'choices' in dial ? listed(dial.choices) : `${dial.least} to ${dial.most}`,
    })),
  ];
}

function describeMeasure(measure: Measure): string {
  if (measure.runs === 0) return 'no such run';
  return sentences(describeRate(measure), describeVerdict(measure)).join('. ');
}

function describeChart(chart: Chart): string {
  if (chart.type === 'spread') return `${chart.axis}, median ${medianOf(chart.counts)}`;
  const parts =
    chart.type === 'rates'
      ? chart.rates.map(({ name, rate }) => `${name} ${percent(rate, 1)}`)
      : chart.amounts.map(({ name, value }) => `${name} ${value.toFixed(1)}`);
  const rest = parts.length - SHOWN_OF_A_CHART;
  const more = rest > 0 ? ` and ${counted(rest, 'other')}` : '';
  return parts.slice(0, SHOWN_OF_A_CHART).join(', ') + more || 'none';
}

function rowsOfAnswer({ inquiry, content, picks, tally }: Answer): [string, string][] {
  const measures = inquiry.measures(tally, content, picks);
  const charts = inquiry.charts(tally, content, picks);
  return [
    ...measures.map((one): [string, string] => [one.name, describeMeasure(one)]),
    ['Outcomes', describeOutcomes(tally.outcomes)],
    ...charts.map((one): [string, string] => [one.title, describeChart(one)]),
  ];
}

export function commissionInquiry(
  inquiry: Inquiry,
  options: SimulateOptions,
  refuse: Refuse,
): Commission {
  const { game } = inquiry;
  const { content: original } = loadGameContent(options, game);
  const { picks, changes } = readWishes(inquiry, original, options, refuse);
  const study = { game, content: original, plan: inquiry.planOf(picks), changes };
  const prepared = prepareStudy(study);
  if ('reason' in prepared) throw new Error(prepared.reason);
  const content = changedContent(study);
  const settings = [
    ...Object.entries(picks),
    ...changes.map((change) => [describePlace(change), change.value]),
  ];
  return {
    study,
    title: `${game}: ${settings.map((setting) => setting.join(' ')).join(', ')}`,
    about: { ...picks, changes },
    document: (tally) => answerDocument({ inquiry, content, picks, tally }),
    rows: (tally) => rowsOfAnswer({ inquiry, content, picks, tally }),
  };
}
