import { didYouMean, quote } from '#shared/content';
import { describePlace, type ContentChange } from '#shared/content/changes';
import { idSchema } from '#shared/kernel';
import { ANY_SPAN, parameterFor, settledPicks } from '#shared/simulation';
import type { Choice, Parameter, Picks, SimulationSpec, Value } from '#shared/simulation';

/** The fields that have a flag of their own. */
const FLAGS = ['scenario', 'monster', 'map', 'players', 'builds', 'difficulty', 'bot'] as const;

export type SettingOptions = Partial<Record<(typeof FLAGS)[number], Value>> & {
  set?: [key: string, value: string][];
};

/** Ends the command as wrong usage. */
export type Refuse = (message: string) => never;

function listChoices(choices: Choice[]): string {
  return choices.map(({ value }) => value).join(', ');
}

function choose(what: string, choices: Choice[], wanted: string, refuse: Refuse): Value {
  const choice = choices.find(({ value }) => String(value) === wanted);
  return (
    choice?.value ?? refuse(`${what} must be one of ${listChoices(choices)}, not ${quote(wanted)}`)
  );
}

function valueFor(key: string, parameter: Parameter, wanted: string, refuse: Refuse): Value {
  if ('choices' in parameter) return choose(key, parameter.choices, wanted, refuse);
  const [least, most] = parameter.range(ANY_SPAN);
  const value = wanted.trim() === '' ? NaN : Number(wanted);
  if (value >= least && value <= most) return value;
  return refuse(`${key} must be a number from ${least} to ${most}, not ${quote(wanted)}`);
}

/** Sorts the flags and each `--set` into the plan's picks and changes to the content. */
export function readSettings(
  spec: SimulationSpec,
  content: unknown,
  options: SettingOptions,
  refuse: Refuse,
): { picks: Picks; changes: ContentChange[] } {
  const flags = new Map<string, string>(
    FLAGS.flatMap((key) => (key in options ? [[key, String(options[key])]] : [])),
  );
  const given = new Map([...flags, ...(options.set ?? [])]);
  const picks = { ...settledPicks(spec, content, Object.fromEntries(given)) };
  const fields = spec.fields(content, picks);
  for (const { key, choices, takesAnyId } of fields) {
    const wanted = given.get(key);
    if (wanted === undefined) continue;
    const id = takesAnyId ? idSchema.safeParse(wanted).data : undefined;
    picks[key] = id ?? choose(flags.has(key) ? `--${key}` : key, choices, wanted, refuse);
    given.delete(key);
  }

  const parameters = given.size > 0 ? spec.parameters(content, picks) : [];
  const keys = parameters.map(({ place }) => describePlace(place!));
  const changes = [...given].map(([key, wanted]) => {
    const parameter = parameterFor(parameters, key);
    if (parameter) return { ...parameter.place!, value: valueFor(key, parameter, wanted, refuse) };
    if (flags.has(key)) refuse(`--${key} does not apply to ${spec.game}`);
    const hint = didYouMean(key, [...fields.map((field) => field.key), ...keys]);
    return refuse(`this ${spec.noun} has no setting ${quote(key)}${hint}; --settings lists them`);
  });
  return { picks, changes };
}

/** All that `--set` can set, with the values that each takes. */
export function listSettings(
  spec: SimulationSpec,
  content: unknown,
  picks: Picks,
): Record<'key' | 'name' | 'values', string>[] {
  const fields = spec.fields(content, picks);
  return [
    ...fields.map(({ key, name, choices }) => ({ key, name, values: listChoices(choices) })),
    ...spec.parameters(content, picks).map((one) => ({
      key: describePlace(one.place!),
      name: `${one.group}: ${one.name}`,
      values: 'choices' in one ? listChoices(one.choices) : one.range(ANY_SPAN).join(' to '),
    })),
  ];
}
