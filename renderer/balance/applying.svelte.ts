import { itemIn, sameData, type Item } from '#shared/content/editing';
import { listed } from '#shared/kernel';
import type { LibraryStep } from '#shared/protocol';
import { contentWith, describeValue, parameterAt } from '#shared/simulation';
import type { TriedValue } from '#shared/simulation';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';
import type { BalanceSession } from './session.svelte';

interface Applied {
  game: string;
  /** What changed, in words. */
  summary: string;
  /** The items as they were saved. */
  items: Item[];
  undo: LibraryStep;
}

/** The latest last. It outlives the screen, so that a visit to a replay keeps the way back. */
let steps = $state.raw<Applied[]>([]);
let isBusy = false;

/** Ignores the second click of a double click. */
async function once(what: string, work: () => Promise<void>): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  await attempt(what, work);
  isBusy = false;
}

async function save(game: string, step: LibraryStep): Promise<LibraryStep> {
  const result = await host.call('library.apply', { game, ...step });
  if (result.outcome === 'refused') throw new Error(result.reasons.join(' '));
  return result.undo;
}

/** Saves tried values to the library as one step, and stops trying them. */
export function applyValues(session: BalanceSession, changes: TriedValue[]): Promise<void> {
  const { game, spec, content, parameters } = session;
  return once('apply the change', async () => {
    const changed = contentWith(spec, content, changes);
    if ('reason' in changed) throw new Error(changed.reason);
    const all = changes.map(({ kind, id }) => ({ kind, value: itemIn(changed, kind, id)! }));
    const items = all.filter(({ value }, at) => all.findIndex((one) => one.value === value) === at);
    for (const { kind, value } of items) {
      // Saving that draft later would put the old value back.
      const { draft } = await host.call('library.open', { game, kind, id: value.id });
      if (draft)
        throw new Error(
          `${value.name} has unsaved edits in the Workshop. Save or discard them first.`,
        );
    }
    const undo = await save(game, { items, deleted: [] });
    const { content: now } = await host.call('content.get', { game });
    const saved = items.map(({ kind, value }) => ({
      kind,
      value: itemIn(now, kind, value.id)!,
    }));
    const hidden = saved.find(({ kind, value }) =>
      sameData(value, itemIn(content, kind, value.id)),
    );
    if (hidden) {
      await save(game, undo);
      throw new Error(
        `${hidden.value.name} comes from a pack given with \`--pack\`. Change it in that file.`,
      );
    }
    const words = changes.map((change) => {
      const [was, value] = [change.was, change.value].map((one) =>
        describeValue(parameterAt(parameters, change), one),
      );
      return `${change.label} from ${was} to ${value}`;
    });
    steps = [...steps, { game, summary: listed(words), items: saved, undo }];
    session.ask({ changes: [] });
  });
}

/** The game's latest step, unless its items have been changed since. */
export function lastApplied({ game, content }: BalanceSession): Applied | undefined {
  const step = steps.findLast((one) => one.game === game);
  const isIntact = step?.items.every(({ kind, value }) =>
    sameData(itemIn(content, kind, value.id), value),
  );
  return isIntact ? step : undefined;
}

export function undoApplied(session: BalanceSession): Promise<void> {
  return once('undo the change', async () => {
    const step = lastApplied(session);
    if (!step) return;
    await save(step.game, step.undo);
    steps = steps.filter((one) => one !== step);
  });
}
