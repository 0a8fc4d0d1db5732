import { compareContents, type ItemChange } from '#shared/content/editing/describe-changes';
import { withItems, withoutItems } from '#shared/content/editing/model';
import { loadPart } from '#shared/games/catalog';
import { messageOf, percent } from '#shared/kernel';
import { signedPoints, describeChance, type RateChange } from '#shared/simulation';
import { affectedBy, compareMatchup, narrowedTo, type Matchup } from '#shared/simulation/affected';
import { host } from '#renderer/transport';
import { playOnHost } from '#renderer/transport/simulations';
import { attempt } from '#renderer/ui';
import { describeInterval } from '#renderer/ui/charts';
import type { Workshop } from '../workshops';

/** A quick estimate for every scenario comes first. */
const RUNS = [10, 40, 100, 300, 1000];
/** With fewer runs than this, a rate may be more than 10 points off. */
const ROUGH_RUNS = 100;

export interface Effect extends Matchup {
  rate?: RateChange;
  failure?: string;
}

export function describeEffect({ rate, failure, isNew }: Effect): string {
  if (!rate) return failure ?? 'bots are playing…';
  const rates = (isNew ? [rate.after] : [rate.before, rate.after]).map((one) => percent(one.rate));
  return `win rate ${rates.join(' to ')}${rate.runs < ROUGH_RUNS ? ', a first guess' : ''}`;
}

/** Empty until there is a rate. */
export function describeCertainty({ rate, isNew }: Effect): string {
  if (!rate) return '';
  const { change, interval, runs, after } = rate;
  if (isNew) return `It is new. 95% interval ${describeInterval(after)}, over ${runs} runs.`;
  const range = interval.map((end) => signedPoints(end)).join(' to ');
  return `${signedPoints(change)} points (95% interval ${range}), over ${runs} runs on the same seeds. ${describeChance(rate)}`;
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
    const { items, added } = await host.call('history.items.list', { game, revision });
    if (signal.aborted) return;
    const before = withItems(withoutItems(after, added), items);
    const changes = compareContents(model, before, after);
    [this.changes, this.effects] = [changes, []];
    const spec = changes.length > 0 && (await loadPart(game, 'simulation'));
    if (!spec || signal.aborted) return;
    const matchups = affectedBy(spec, model, { before, after }, changes);
    this.effects = matchups;
    const question = { ...narrowedTo(spec, model, { before, after }, matchups), seed: 1 };
    const rates = matchups.map((one) => compareMatchup(playOnHost(signal), spec, question, one));
    for (const runs of RUNS) {
      for (const [at, matchup] of matchups.entries()) {
        const result = await rates[at]!(runs).then(
          (rate) => ({ rate }),
          (error: unknown) => ({ failure: messageOf(error) }),
        );
        if (signal.aborted) return;
        this.effects = this.effects.with(at, { ...matchup, ...result });
      }
    }
  }
}
