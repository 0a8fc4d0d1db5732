import { quickBattle, type BattleSetup, type ContentIndex } from '#shared/games/battle';
import { host } from '#renderer/transport';
import { attempt, navigate } from '#renderer/ui';

/** A double click starts one battle, not two. */
let starting = false;

export async function startBattle(
  setup: BattleSetup,
  options: { seed?: number; freeUndo?: boolean } = {},
): Promise<void> {
  if (starting) return;
  starting = true;
  const match = await attempt('start the battle', () =>
    host.call('matches.create', { game: 'battle', name: setup.title, setup, ...options }),
  );
  starting = false;
  if (match) navigate({ screen: 'match', game: 'battle', matchId: match.id });
}

export function startQuickBattle(lookup: ContentIndex): Promise<void> {
  return startBattle(quickBattle(lookup));
}
