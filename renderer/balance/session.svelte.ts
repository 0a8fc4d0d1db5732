import { untrack, type Component } from 'svelte';
import { sameData } from '#shared/content/editing/data';
import type { ContentChange } from '#shared/content/changes';
import {
  contentWith,
  describeValue,
  TallyBuilder,
  parameterAt,
  planStudy,
  prepareStudy,
  reviewTried,
  samePlace,
  settledPicks,
} from '#shared/simulation';
import type {
  Estimate,
  Measure,
  Parameter,
  Picks,
  Question as Subject,
  SimulationSpec,
  StudyResult,
  Tally,
} from '#shared/simulation';
import type { TriedValue, Value } from '#shared/simulation';
import { uiOf } from '#renderer/games/catalog';
import { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
import type { StudyRequest } from '#renderer/transport/simulations';
import { Remembered } from '#renderer/ui';
import { endingsOf, type Ending } from './looks';
import { takeOpeningSettings } from './opening.svelte';
import { questionSchema, type Question, type Version } from './question';
import type { Task, Work } from './task.svelte';

/** A study, given as its differences from the main study. */
export interface Variation extends Partial<Pick<StudyRequest, 'picks' | 'runs' | 'examine'>> {
  label: string;
  changes?: ContentChange[];
}

/** A study with its results so far. */
export type Played = StudyRequest & StudyResult;

/** A tab's work of many rounds, and what it adds to an export. */
export interface Report {
  task: Task;
  studies?(): Played[];
  /** More keys for the JSON. */
  document?(): object;
}

/** Results are cached by the identity of their content, so equal content keeps one identity. */
let lastSubject: object | undefined;

export interface SessionOptions {
  /** The initial settings. */
  question?: Question;
  /** The portrait beside the headline rate. */
  icon?(session: BalanceSession): string | null | undefined;
  /** More figures beside a rate, by name. */
  figures?(result: StudyResult): Record<string, number>;
  /** More cards beside the Why tab's list of defeats. `tally` is of a detailed study. */
  Defeats?: Component<{ session: BalanceSession; tally: Tally }>;
}

/** The Balance screen's state and simulations. Create it during component initialisation. */
export class BalanceSession {
  readonly game: string;
  /** What one run is called. */
  readonly noun: string;
  readonly endings: Ending[];
  /** The main study, without variations. */
  readonly main: LiveSimulation;
  lives = $state.raw<LiveSimulation[]>([]);
  reports = $state.raw<Report[]>([]);
  readonly works: Work[] = $derived([...this.lives, ...this.reports.map(({ task }) => task)]);
  /** Messages about settings that were dropped because the library changed. */
  notices = $state.raw<string[]>([]);
  #enlisted: LiveSimulation[] = [];
  readonly #question: Remembered<Question>;

  /** The content without the tried values. */
  readonly content = $derived.by(() => this.readContent());
  /** A string, so that switching tabs does not restart the simulations. */
  readonly #versionsText = $derived.by(() => {
    const { picks, changes, other } = this.asked;
    return JSON.stringify([{ picks, changes }, other]);
  });
  readonly #versions = $derived(JSON.parse(this.#versionsText) as [Version, Version]);
  readonly picks = $derived.by(() => this.picksWith({}));
  readonly fields = $derived.by(() => this.spec.fields(this.content, this.picks));
  readonly #review = $derived(this.#reviewed(this.#versions[0]));
  readonly #otherReview = $derived(this.#reviewed(this.#versions[1]));
  readonly changes = $derived(this.#review.kept);
  /** How version B differs from version A. */
  readonly other = $derived({ ...this.#versions[1], changes: this.#otherReview.kept });
  readonly #tried = $derived(this.contentWith(this.changes));

  readonly #subject = $derived.by(() =>
    sameData(lastSubject, this.#tried) ? lastSubject : (lastSubject = this.#tried),
  );
  readonly #askedText = $derived.by(() => {
    const { picks, asked, measure } = this;
    return JSON.stringify({ picks, runs: asked.runs, seed: asked.seed, measure: measure.id });
  });
  /** The main study, with the tried values in its content. */
  readonly question = $derived({
    ...JSON.parse(this.#askedText),
    content: this.#subject,
  } as Subject);

  /** Names exports and replays. */
  readonly title = $derived.by(
    () => this.spec.title?.(this.content, this.picks) ?? uiOf(this.game).name,
  );
  /** Why no run can begin, if none can. */
  readonly refusal = $derived.by(() => {
    const { spec, content, picks, changes } = this;
    const prepared = prepareStudy(spec, { content, ...planStudy(spec, content, picks, changes) });
    return 'reason' in prepared ? prepared.reason : null;
  });
  /** The content's parameters with the tried values applied, then the set-up's fields. */
  readonly parameters = $derived.by((): Parameter[] => [
    ...this.spec.parameters(this.#tried, this.picks),
    ...this.fields.map(({ key, name, choices }) => {
      return { key, group: 'Set-up', name, label: name, choices, value: this.picks[key]! };
    }),
  ]);
  /** The rates that can be swept, tuned and compared. The first is the headline. */
  readonly measures = $derived.by(() =>
    this.spec.measures(new TallyBuilder().tally(), this.#tried, this.picks),
  );

  constructor(
    readonly spec: SimulationSpec,
    readonly own: SessionOptions,
    private readonly readContent: () => object,
  ) {
    ({ game: this.game, noun: this.noun } = spec);
    this.endings = endingsOf(spec.endings);
    const first = own.question ?? questionSchema.parse({});
    this.#question = new Remembered(`balance.${spec.game}`, questionSchema, first);
    const opening = takeOpeningSettings();
    if (opening) this.ask(opening);
    this.main = this.watch(() => [{ label: `This ${spec.noun}` }]);
    $effect(() => this.#dropOutdated());
  }

  get asked(): Question {
    return this.#question.value;
  }

  get parameter(): Parameter | undefined {
    return this.parameters.find(({ key }) => key === this.asked.dial) ?? this.parameters[0];
  }

  get measure(): Measure {
    return this.measures.find(({ id }) => id === this.asked.measure) ?? this.measures[0];
  }

  ask(change: Partial<Question>): void {
    this.#question.value = { ...this.asked, ...change };
    if (change.changes ?? change.picks) this.notices = [];
  }

  /** Returns to the default settings, which are always valid. */
  reset(): void {
    this.ask({ changes: [], picks: {} });
  }

  pick(key: string, value: Value): void {
    this.ask({ picks: this.#wantedWith({ [key]: value }) });
  }

  picksWith(picks: Picks): Picks {
    return settledPicks(this.spec, this.content, this.#wantedWith(picks));
  }

  /** A change that records the library's value, to detect later edits of that value. */
  triedValue(
    { place, label, value: shown }: Parameter,
    value: Value,
    picks = this.picks,
  ): TriedValue {
    const was = parameterAt(this.spec.parameters(this.content, picks), place!)?.value ?? shown;
    return { ...place!, label, value, was };
  }

  /** The tried values with one more, or without it if it equals the library's value. */
  changesWith(parameter: Parameter, value: Value): TriedValue[] {
    const tried = this.triedValue(parameter, value);
    const others = this.changes.filter((change) => !samePlace(change, tried));
    return value === tried.was ? others : [...others, tried];
  }

  tryValue(parameter: Parameter, value: Value): void {
    if (parameter.place) this.ask({ changes: this.changesWith(parameter, value) });
    else this.pick(parameter.key, value);
  }

  /** The study with one parameter set to a value. */
  variation(parameter: Parameter, value: Value): Variation {
    const { key, name, place } = parameter;
    const label = `${name} ${describeValue(parameter, value)}`;
    if (value === parameter.value) return { label };
    return place ? { label, changes: [{ ...place, value }] } : { label, picks: { [key]: value } };
  }

  /** Invalid changes leave the content unchanged; `refusal` says why. */
  contentWith(changes: ContentChange[] | undefined, content = this.content): object {
    const changed = contentWith(this.spec, content, changes);
    return 'reason' in changed ? content : changed;
  }

  studyOf({ picks: own, changes = [], ...rest }: Variation): StudyRequest {
    const picks = own ? this.picksWith(own) : this.picks;
    const kept = this.changes.filter((one) => !changes.some((other) => samePlace(one, other)));
    const tried = [...kept, ...changes];
    const { runs, seed } = this.asked;
    return {
      runs,
      seed,
      ...rest,
      picks,
      tried,
      ...planStudy(this.spec, this.content, picks, tried),
    };
  }

  /** Counts, stops and exports a report with the rest, for as long as the calling component lives. */
  enlist(report: Report): void {
    $effect(() => {
      this.reports = [report];
      return () => (this.reports = untrack(() => this.reports).filter((one) => one !== report));
    });
  }

  /** Simulates for as long as the calling component lives. */
  watch(ask: () => Variation[], readContent = (): object => this.content): LiveSimulation {
    const live = new LiveSimulation(() => {
      if (this.refusal) return null;
      const studies = ask().map((variation) => this.studyOf(variation));
      return { game: this.game, content: readContent(), studies };
    });
    $effect(() => {
      this.lives = this.#enlisted = [...this.#enlisted, live];
      return () => (this.lives = this.#enlisted = this.#enlisted.filter((one) => one !== live));
    });
    return live;
  }

  /** Null until the study has a run. */
  played(live: LiveSimulation, index = 0): Played | null {
    const [study, tally] = [live.request?.studies[index], live.tally(index)];
    if (!study || !tally) return null;
    return {
      picks: this.picks,
      ...study,
      tally,
      content: this.contentWith(study.tried, live.request?.content),
    };
  }

  estimate(live: LiveSimulation, index = 0, measure = this.measure.id): Estimate | null {
    const study = this.played(live, index);
    const measures = study ? this.spec.measures(study.tally, study.content, study.picks) : [];
    return measures.find(({ id }) => id === measure) ?? null;
  }

  /** The game's own figures of a simulation's first study. */
  figures(live: LiveSimulation): [name: string, value: number][] {
    const study = this.played(live);
    return Object.entries((study && this.own.figures?.(study)) ?? {});
  }

  #wantedWith(picks: Picks): Picks {
    const fields = this.spec.fields(this.content, {});
    const reset = fields.flatMap(({ key, resets = [] }) => (key in picks ? resets : []));
    const kept = Object.entries(this.#versions[0].picks).filter(([key]) => !reset.includes(key));
    return { ...Object.fromEntries(kept), ...picks };
  }

  #reviewed({ picks, changes }: Version): ReturnType<typeof reviewTried> {
    const { spec, content } = this;
    const saved = changes.length > 0 ? spec.parameters(content, this.picksWith(picks)) : [];
    return reviewTried(spec, content, saved, changes);
  }

  #dropOutdated(): void {
    const notices = [...this.#review.notices, ...this.#otherReview.notices];
    const [picks, otherPicks] = this.#versions.map((version) => {
      const settled = this.picksWith(version.picks);
      const kept = Object.entries(version.picks).filter(([key, value]) => {
        const name = this.fields.find((field) => field.key === key)?.name ?? key;
        if (settled[key] !== value) notices.push(`${name} “${value}” is no longer on offer.`);
        return settled[key] === value;
      });
      return Object.fromEntries(kept);
    }) as [Picks, Picks];
    if (notices.length === 0) return;
    untrack(() => {
      const earlier = this.notices;
      this.ask({ picks, changes: this.changes, other: { ...this.other, picks: otherPicks } });
      this.notices = [...earlier.filter((one) => !notices.includes(one)), ...notices];
    });
  }
}
