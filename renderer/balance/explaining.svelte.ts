import { untrack } from 'svelte';
import { explain, explanationDocument, type Explanation } from '#shared/simulation';
import type { BalanceSession, Report } from './session.svelte';
import { Task } from './task.svelte';

/** Keeps explaining the session's game, for as long as the calling component lives. */
export class Explaining implements Report {
  readonly task = new Task();
  result = $state.raw<Explanation | null>(null);

  constructor(private readonly session: BalanceSession) {
    session.enlist(this);
    $effect.pre(() => {
      const { spec, question } = session;
      untrack(() => {
        this.result = null;
        this.task.start(async (play) => {
          for await (const result of explain(play, spec, question)) {
            this.result = result;
            this.task.runsDone = result.games;
            this.task.runsWanted = Math.round(result.games / (result.progress || 1));
          }
        });
      });
    });
  }

  document(): object {
    const { result, session } = this;
    return result
      ? {
          explanation: {
            provisional: result.provisional,
            ...explanationDocument(session.spec, result),
          },
        }
      : {};
  }
}
