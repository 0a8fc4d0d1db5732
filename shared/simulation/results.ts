import type { Picks } from './parameters';
import { settledPicks, type SimulationSpec } from './spec';

/**
 * What people's results are filed under: the set-up without its bots. A scenario's own boss and map
 * are left out, so that its results stay together when a later version changes them.
 */
export function filedPicks(spec: SimulationSpec, content: unknown, wanted: Picks): Picks {
  const picks = { ...settledPicks(spec, content, wanted), ...wanted };
  const fields = spec.fields(content, picks);
  const dependent = fields.flatMap(({ resets = [] }) => resets);
  const filed = fields.filter(({ key, initial, takesAnyId }) => {
    const isOwn = takesAnyId && dependent.includes(key) && picks[key] === initial;
    return !isOwn && key !== 'bot' && spec.ladderPicks?.[key] === undefined;
  });
  return Object.fromEntries(filed.map(({ key }) => [key, picks[key]!]));
}
