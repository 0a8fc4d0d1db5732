import { itemsOf, usersOf, type ContentModel, type ItemKey } from '#shared/content/editing';
import type { Picks } from './parameters';
import { settledPicks, type SimulationSpec } from './spec';

const MOST = 4;

/**
 * What to play to learn what some changes did: the first few scenarios that use a changed item and
 * are in both contents, or else the game's usual set-up.
 */
export function affectedBy(
  spec: SimulationSpec,
  model: ContentModel,
  { before, after }: { before: unknown; after: unknown },
  changes: ItemKey[],
): Picks[] {
  const users = usersOf(model, itemsOf(model, after), changes).map(({ value }) => value);
  const touched = new Set([...changes, ...users].map(({ id }) => id));
  const [earlier, later] = [before, after].map((content) => {
    const field = spec.fields(content, {}).find(({ key }) => key === 'scenario');
    return field?.choices.map(({ value }) => String(value)) ?? [];
  });
  const scenarios = later!.filter((id) => touched.has(id) && earlier!.includes(id));
  const wanted = scenarios.slice(0, MOST).map((scenario) => ({ scenario }));
  return (wanted.length > 0 ? wanted : [{}]).map((picks) => settledPicks(spec, before, picks));
}
