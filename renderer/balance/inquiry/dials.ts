import { valueAt } from '../../../shared/editing/data';
import { clamp, describePlace, type ContentPlace } from '../../../shared/kernel';
import type { Inquiry, Picks, PlanField } from '../../../shared/simulation';
import { valueOf, stepsOf, type Dial, type NumberDial } from '../dial';

function valueIn(content: object, { kind, id, path }: ContentPlace): unknown {
  const items = (valueAt(content, [kind]) ?? []) as { id: string }[];
  return valueAt(
    items.find((item) => item.id === id),
    path,
  );
}

/** Of a text such as `2d6`, a change replaces the first number. */
function numberOf(value: unknown): number {
  return Number(typeof value === 'string' ? /\d+/.exec(value)?.[0] : (value ?? 0));
}

export function contentDials(inquiry: Inquiry, content: object): Dial[] {
  return inquiry.dials(content).map((dial): Dial => {
    const { group, name, place } = dial;
    const named = { key: describePlace(place), group, name, place, label: `${group}: ${name}` };
    const written = valueIn(content, place);
    if ('choices' in dial) {
      const value = typeof written === 'number' ? written : String(written);
      return { ...named, value, choices: dial.choices };
    }
    const { least, most, step = 1 } = dial;
    const value = numberOf(written);
    const within = (end: number): number =>
      valueOf(turned, stepsOf(turned, clamp(end, least, most)));
    const turned: NumberDial = {
      ...named,
      value,
      step,
      range: (span) => [within(value - span), within(value + span)],
    };
    return turned;
  });
}

export function setupDials(fields: PlanField[], picks: Picks): Dial[] {
  return fields.map(({ key, name, choices, initial }) => {
    return { key, group: 'Set-up', name, label: name, choices, value: picks[key] ?? initial };
  });
}
