import { planStudy } from '#shared/simulation';
import { host } from '#renderer/transport';
import { attempt, navigate } from '#renderer/ui';
import type { BalanceSession } from './session.svelte';

const TITLE_LENGTH = 50;
let isOpening = false;

/** Opens the replay of one run: of the game as it is set, or of a named change to it. */
export async function watchRun(
  session: BalanceSession,
  run: number,
  change?: { name: string; content: object },
): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  const { game, spec, question } = session;
  const { content = question.content, name: note } = change ?? {};
  const parts = [
    session.title.slice(0, note ? TITLE_LENGTH : 2 * TITLE_LENGTH),
    note?.slice(0, TITLE_LENGTH),
    `run ${run}`,
  ];
  const name = parts.filter(Boolean).join(', ');
  const study = { game, content, ...planStudy(spec, content, question.picks), seed: question.seed };
  const match = await attempt(`open run ${run}`, () =>
    host.call('simulations.replay', { ...study, run, name }),
  );
  isOpening = false;
  if (match) navigate({ screen: 'run', game, matchId: match.id });
}
