import { isRecord } from '#shared/kernel';
import type { Scenario } from '../schema';

/**
 * The scenario with its rooms or rules in a new order, given as their old indices. Every mention
 * follows, and that of one which is left out goes with it.
 */
export function reordered(scenario: Scenario, list: 'rooms' | 'rules', order: number[]): Scenario {
  const keys = list === 'rooms' ? ['rooms', 'behind'] : ['rules'];
  const renumber = (value: unknown, key: string): unknown => {
    if (Array.isArray(value))
      return value
        .map((item) => renumber(item, key))
        .filter((item) => !keys.includes(key) || item !== 0);
    if (!isRecord(value))
      return typeof value === 'number' && keys.includes(key) ? order.indexOf(value - 1) + 1 : value;
    return Object.fromEntries(
      Object.entries(value).map(([inner, item]) => [inner, renumber(item, inner)]),
    );
  };
  return renumber(
    { ...scenario, [list]: order.map((index) => scenario[list]?.[index]) },
    '',
  ) as Scenario;
}
