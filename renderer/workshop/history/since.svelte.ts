import { compareContents, type ItemChange } from '#shared/content/editing/describe-changes';
import { loadPart } from '#shared/games/catalog';
import { messageOf, percent } from '#shared/kernel';
import { changeBetween, signedPoints, type RateChange } from '#shared/simulation';
import { affectedBy } from '#shared/simulation/affected';
import { uiOf } from '#renderer/games/catalog';
import { host } from '#renderer/transport';
import { playOnHost } from '#renderer/transport/simulations';
import { attempt } from '#renderer/ui';
import type { Workshop } from '../workshops';

/** A quick estimate for every scenario comes first. */
const RUNS = [100, 1000];

export interface Effect {
  title: string;
  rate?: RateChange;
  failure?: string;
}

export function describeEffect({ rate, failure }: Effect): string {
  if (!rate) return failure ?? 'bots are playing both…';
  return `win rate ${percent(rate.before.rate)} to ${percent(rate.after.rate)}`;
}

export function describeCertainty({ change, interval, clear, runs }: RateChange): string {
  const range = interval.map((end) => signedPoints(end)).join(' to ');
  const verdict = clear ? 'That is more than chance.' : 'That may be chance.';
  return `${signedPoints(change)} points (95% interval ${range}), over ${runs} runs on the same seeds. ${verdict}`;
}

/** What has changed since a revision, and what that did. Create it during component initialisation. */
export class Since {
  /** Null until they are known. */
  changes = $state.raw<ItemChange[] | null>(null);
  effects = $state.raw<Effect[]>([]);

  constructor(
    private readonly workshop: Workshop,
    read: () => { revision: number; content: unknown },
  ) {
    $effect(() => {
      const { revision, content } = read();
      const work = new AbortController();
      if (content)
        void attempt('compare them', () => this.#compare(revision, content, work.signal));
      return () => work.abort();
    });
  }

  async #compare(revision: number, after: unknown, signal: AbortSignal): Promise<void> {
    const { game, model } = this.workshop;
    const before = await host.call('history.content.get', { game, revision });
    if (signal.aborted) return;
    const changes = compareContents(model, before, after);
    [this.changes, this.effects] = [changes, []];
    const spec = changes.length > 0 && (await loadPart(game, 'simulation'));
    if (!spec || signal.aborted) return;
    const questions = affectedBy(spec, model, { before, after }, changes);
    this.effects = questions.map((picks) => {
      const choices = spec.fields(before, picks).find(({ key }) => key === 'scenario')?.choices;
      return {
        title: choices?.find(({ value }) => value === picks.scenario)?.name ?? uiOf(game).name,
      };
    });
    for (const runs of RUNS) {
      for (const [at, picks] of questions.entries()) {
        const result = await changeBetween(playOnHost(signal), spec, {
          before,
          after,
          picks,
          runs,
          seed: 1,
        }).then(
          (rate) => ({ rate }),
          (error: unknown) => ({ failure: messageOf(error) }),
        );
        if (signal.aborted) return;
        this.effects = this.effects.with(at, { title: this.effects[at]!.title, ...result });
      }
    }
  }
}
