import { z } from 'zod';
import { describePlace } from '../../../shared/kernel';
import {
  answerDocument,
  answersCsv,
  changedContent,
  Ledger,
  prepareStudy,
  settledPicks,
  type Answer,
  type Inquiry,
  type Measure,
  type Picks,
  type Value,
} from '../../../shared/simulation';
import { frontOf } from '../../games/fronts';
import type { LiveSimulation } from '../../transport/live-simulation.svelte';
import type { StudyRequest } from '../../transport/simulations';
import { Remembered } from '../../ui';
import { Bench, type Played, type Variation } from '../bench.svelte';
import type { Dial } from '../dial';
import { endingsOf, type Ending } from '../looks';
import { bareChange, questionSchema, triedSchema, withTried, type TriedValue } from '../question';
import { contentDials, setupDials } from './dials';

const picksSchema = z.record(z.string(), z.union([z.string(), z.number()])).default({});
const versionSchema = z.object({ picks: picksSchema, changes: z.array(triedSchema).default([]) });
const askedSchema = questionSchema.extend({
  picks: picksSchema,
  runs: z.int().default(2000),
  /** What version B of a comparison has otherwise. */
  other: versionSchema.prefault({}),
});
type Asked = z.infer<typeof askedSchema>;

/** The bench of a game that describes its own studies. */
export class InquiryBench extends Bench {
  readonly game: string;
  readonly noun: string;
  readonly title: string;
  readonly endings: Ending[];
  readonly main: LiveSimulation;
  readonly #question: Remembered<Asked>;
  readonly #content: () => object;

  constructor(
    readonly inquiry: Inquiry,
    content: () => object,
  ) {
    super();
    ({ game: this.game, noun: this.noun } = inquiry);
    this.title = frontOf(inquiry.game).name;
    this.endings = endingsOf(inquiry.endings);
    this.#content = content;
    this.#question = new Remembered(`balance.${inquiry.game}`, askedSchema, askedSchema.parse({}));
    this.main = this.watch(() => [{ label: `This ${inquiry.noun}` }]);
  }

  get content(): object {
    return this.#content();
  }

  get asked(): Asked {
    return this.#question.value;
  }

  /** As text, so that a change of tab does not count as a change of plan. */
  readonly #versionText = $derived.by(() => JSON.stringify([this.asked.picks, this.asked.changes]));
  readonly #version = $derived(JSON.parse(this.#versionText) as [Picks, TriedValue[]]);
  readonly #tried = $derived.by(() => this.contentWith(this.#version[1]));
  readonly picks = $derived.by(() => settledPicks(this.inquiry, this.#tried, this.#version[0]));
  readonly fields = $derived.by(() => this.inquiry.fields(this.#tried, this.picks));

  readonly refusal = $derived.by(() => {
    const { game, content, inquiry, picks } = this;
    const plan = inquiry.planOf(picks);
    const prepared = prepareStudy({ game, content, plan, changes: this.#version[1] });
    return 'reason' in prepared ? prepared.reason : null;
  });
  readonly dials = $derived.by(() => [
    ...contentDials(this.inquiry, this.#tried),
    ...setupDials(this.fields, this.picks),
  ]);
  readonly measures = $derived.by(() =>
    this.inquiry.measures(new Ledger().tally(), this.#tried, this.picks),
  );

  ask(change: Partial<Asked>): void {
    this.#question.value = { ...this.asked, ...change };
  }

  reset(): void {
    this.ask({ changes: [], picks: {} });
  }

  pick(key: string, value: Value): void {
    this.ask({ picks: { ...this.asked.picks, [key]: value } });
  }

  override turn(dial: Dial, value: Value): void {
    if (dial.place) super.turn(dial, value);
    else this.pick(dial.key, value);
  }

  /** Values that no longer fit leave the content as it is; `refusal` says why. */
  contentWith(changes: StudyRequest['changes']): object {
    const changed = changedContent({ game: this.game, content: this.content, changes });
    return 'reason' in changed ? this.content : changed;
  }

  studyOf({ label, picks: own, changes = [] }: Variation): StudyRequest {
    const picks = own
      ? settledPicks(this.inquiry, this.#tried, { ...this.#version[0], ...own })
      : this.picks;
    const places = changes.map(describePlace);
    const kept = this.#version[1].filter((change) => !places.includes(describePlace(change)));
    const { runs, seed } = this.asked;
    const plan = this.inquiry.planOf(picks);
    return { label, runs, seed, picks, plan, changes: [...kept, ...changes].map(bareChange) };
  }

  answerOf({ tally, picks = this.picks, changes }: Played): Answer {
    return { inquiry: this.inquiry, content: this.contentWith(changes), picks, tally };
  }

  csvOf(studies: Played[]): string {
    return answersCsv(studies.map((study) => ({ ...this.answerOf(study), label: study.label })));
  }

  documentOf(study: Played): object {
    return answerDocument(this.answerOf(study));
  }

  protected measuresOf(study: Played): Measure[] {
    const { tally, content, picks } = this.answerOf(study);
    return this.inquiry.measures(tally, content, picks);
  }

  protected turned(dial: Dial, value: Value): Omit<Variation, 'label'> {
    return dial.place ? { changes: withTried([], dial, value) } : { picks: { [dial.key]: value } };
  }
}
