import { counted, listed, sentences, sumOf } from '#shared/kernel';
import type { Scenario } from '../schema';
import type { PartKind } from './parts';

const NOUNS: [PartKind, string, string?][] = [
  ['scenario', 'scenario'],
  ['monster', 'monster'],
  ['deck', 'ability deck'],
  ['character', 'class', 'classes'],
  ['item', 'item'],
  ['event', 'event'],
  ['goal', 'battle goal'],
];

/** What came with an import and what did not, in a few sentences. */
export function summaryOf(
  made: { kind: PartKind; value: object }[],
  notedRules: number,
  leftOut: string[],
): string {
  const byKind = Map.groupBy(made, ({ kind }) => kind);
  const came = NOUNS.flatMap(([kind, ...noun]) =>
    byKind.has(kind) ? counted(byKind.get(kind)!.length, ...noun) : [],
  );
  const scenarios = (byKind.get('scenario') ?? []).map(({ value }) => value as Partial<Scenario>);
  const rules = sumOf(scenarios, (scenario) => scenario.rules?.length ?? 0);
  return sentences(
    `From Secretariat came ${listed(came)}.`,
    rules > 0 &&
      `Scenario rules: ${rules - notedRules} understood, ${notedRules} kept as notes in whole or part.`,
    leftOut.length > 0 && `Left out: ${leftOut.join('; ')}.`,
    'Its scenarios have no introduction, goal or map picture.',
  ).join(' ');
}
