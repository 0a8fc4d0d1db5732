import { suggest } from '#shared/kernel';
import type { Diagnostics } from '#shared/content/diagnostics';
import type { Choice, Story, StoryEvent } from '../schema';
import { exitsOf, flagsRead, isOnce, passagesOf } from './links';

/** The events that can follow this one, ignoring flags. */
function nextOf(event: StoryEvent): string[] {
  if (event.ending) return [];
  return exitsOf(event).flatMap(({ kind, branch }) =>
    (kind === 'victory') === (event.encounter !== undefined) ? (branch.to ?? []) : [],
  );
}

function reachableFrom(
  from: Iterable<string>,
  next: (id: string) => readonly string[],
): Set<string> {
  const seen = new Set(from);
  for (const id of seen) for (const other of next(id)) seen.add(other);
  return seen;
}

function flagsSet({ events }: Story): Set<string> {
  return new Set(events.flatMap(passagesOf).flatMap(({ passage }) => passage.sets));
}

function needsNothing(choice: Choice): boolean {
  return choice.if.length + choice.unless.length === 0 && choice.item === undefined;
}

/**
 * Whether some way on is always open: an unconditional choice, or an if/unless pair on one flag.
 */
function hasSureWay({ choices }: StoryEvent, isRevisited: boolean): boolean {
  const ways = choices.filter(
    (choice) =>
      choice.result.to !== undefined &&
      (!choice.check || choice.check.failure.to !== undefined) &&
      !(isRevisited && isOnce(choice)),
  );
  const only = (side: 'if' | 'unless'): string[] =>
    ways.flatMap((way) => (needsNothing({ ...way, [side]: way[side].slice(1) }) ? way[side] : []));
  return ways.some(needsNothing) || only('if').some((flag) => only('unless').includes(flag));
}

/** Warns of unreachable events, dead ends, and flags or items that are never given. */
export function inspectStoryGraph(story: Story, atEvent: (index: number) => Diagnostics): void {
  const { events, start, defeat } = story;
  const next = new Map(events.map((event) => [event.id, nextOf(event)]));
  const after = (id: string): string[] => next.get(id) ?? [];
  const links = [...next].flatMap(([from, tos]) => tos.map((to) => ({ from, to })));
  const before = Map.groupBy(links, ({ to }) => to);
  const reached = reachableFrom([start, defeat], after);
  const endings = events.filter(({ ending }) => ending).map(({ id }) => id);
  const finishing = reachableFrom(endings, (id) => before.get(id)?.map(({ from }) => from) ?? []);
  const flags = flagsSet(story);
  const given = new Set(events.flatMap(passagesOf).flatMap(({ passage }) => passage.gives));

  const deadEnd = (event: StoryEvent): string | null => {
    if (event.ending) return null;
    if (after(event.id).length === 0) return 'nothing leads on from it, and it is no ending';
    // Only the last dead end of a chain is reported.
    const onward = reachableFrom(after(event.id), after);
    const isTrap = !finishing.has(event.id) && [...onward].every((id) => after(id).length > 0);
    if (isTrap) return 'every way from it goes round in a circle';
    if (event.encounter || hasSureWay(event, onward.has(event.id))) return null;
    return 'its ways on can all be closed or used up';
  };

  events.forEach((event, index) => {
    const [diagnostics, cause] = [atEvent(index), deadEnd(event)];
    if (!reached.has(event.id))
      diagnostics.warning('unreachable: no way leads to it from the start');
    if (event.id === start && !events.some(({ ending }) => ending === 'success')) {
      diagnostics.warning('the story cannot be won: no event ends in success');
    }
    if (cause !== null) diagnostics.warning(`dead end: ${cause}`);
    for (const { flag, path } of flagsRead(event).filter(({ flag }) => !flags.has(flag))) {
      const near = suggest(flag, flags);
      const hint = near === null ? '' : `; did you mean \`${near}\`?`;
      diagnostics.at(...path).warning(`the flag \`${flag}\` is never set${hint}`);
    }
    event.choices.forEach(({ item }, choice) => {
      if (item === undefined || given.has(item)) return;
      diagnostics.at('choices', choice, 'item').warning(`the item \`${item}\` is never given`);
    });
  });
}
