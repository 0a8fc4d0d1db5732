import type { ItemRef } from '#shared/content/editing';
import { host } from '#renderer/transport';
import { attempt, matchRoute, navigate, toast } from '#renderer/ui';
import type { PlaytestPlan } from '../game-workshop';
import type { EditorSession } from '../session/session.svelte';

export interface Playtest {
  item: ItemRef;
  name: string;
  note: string;
  /** The match and its rematches, which are deleted on the way back. */
  matches: string[];
}

/** Stored in session storage, so it belongs to one window and survives a reload. */
const KEY = 'beadwheel.playtest';
let running = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Playtest | null;
let starting = false;

function setRunning(playtest: Playtest | null): void {
  running = playtest;
  sessionStorage.setItem(KEY, JSON.stringify(playtest));
}

export function currentPlaytest(): Playtest | null {
  return running;
}

export async function startPlaytest(session: EditorSession, plan: PlaytestPlan): Promise<void> {
  if (starting) return;
  session.settle();
  const { ref: item, valid } = session;
  if (!valid) return toast('Fix the errors to playtest. Your draft is kept.', 'warning');
  const { name } = valid.item.value;
  starting = true;
  const match = await attempt('start the playtest', () =>
    host.call('matches.create', {
      game: item.game,
      name: `Playtest: ${name}`.slice(0, 120),
      setup: plan.setup,
      freeUndo: true,
      playtest: true,
      drafts: plan.items ?? [valid.item],
    }),
  );
  starting = false;
  if (!match) return;
  setRunning({ item, name, note: plan.note, matches: [match.id] });
  navigate(matchRoute(match));
}

export function noteMatch(id: string): void {
  if (running && !running.matches.includes(id)) {
    setRunning({ ...running, matches: [...running.matches, id] });
  }
}

/** Returns to the editor. The match is thrown away unless it is to be kept. */
export async function endPlaytest({ keep = false } = {}): Promise<void> {
  if (!running) return;
  const { item, matches } = running;
  setRunning(null);
  navigate({ screen: 'edit', item });
  const kept = keep ? matches.at(-1) : undefined;
  if (kept) await attempt('keep the playtest', () => host.call('matches.keep', { id: kept }));
  for (const id of matches.filter((one) => one !== kept)) {
    await attempt('clear the playtest away', () => host.call('matches.delete', { id }));
  }
}
