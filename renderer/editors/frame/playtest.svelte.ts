import type { ItemRef } from '../../../shared/editing';
import type { Trial } from '../../../shared/editing/battle/trial';
import { host } from '../../transport';
import { attempt, navigate } from '../../ui';

export interface Playtest {
  item: ItemRef;
  name: string;
  note: string;
  /** The fight and its rematches, which are deleted on the way back. */
  matches: string[];
}

let running = $state.raw<Playtest | null>(null);
let starting = false;

export function currentPlaytest(): Playtest | null {
  return running;
}

export async function startPlaytest(item: ItemRef, name: string, trial: Trial): Promise<void> {
  if (starting) return;
  starting = true;
  const match = await attempt('start the playtest', () =>
    host.call('matches.create', {
      game: item.game,
      name: `Playtest: ${name}`.slice(0, 120),
      setup: trial.setup,
      freeUndo: true,
      drafts: trial.items,
    }),
  );
  starting = false;
  if (!match) return;
  running = { item, name, note: trial.note, matches: [match.id] };
  navigate({ screen: 'fight', matchId: match.id });
}

export function noteMatch(id: string): void {
  if (running && !running.matches.includes(id)) {
    running = { ...running, matches: [...running.matches, id] };
  }
}

/** Returns to the editor. The fight is thrown away unless it is to be kept. */
export async function endPlaytest({ keep = false } = {}): Promise<void> {
  if (!running) return;
  const { item, matches } = running;
  running = null;
  navigate({ screen: 'edit', item });
  for (const id of keep ? matches.slice(0, -1) : matches) {
    await attempt('clear the playtest away', () => host.call('matches.delete', { id }));
  }
}
