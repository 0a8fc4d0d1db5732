import type { Estimate, Measure, Tally, Value } from '../../shared/simulation';
import { LiveSimulation } from '../transport/live-simulation.svelte';
import type { StudyRequest } from '../transport/simulations';
import { describeValue, type Dial } from './dial';
import type { Ending } from './looks';
import { withTried, type Question } from './question';

/** A study as its difference from the one on show. */
export type Variation<Plan = unknown> = Pick<StudyRequest, 'label'> & Partial<StudyRequest<Plan>>;

/** A study that is on show, with the runs that it has so far. */
export type Played<Plan = unknown> = StudyRequest<Plan> & { tally: Tally };

/** What the Balance screen is about, and every simulation that is running for it. */
export abstract class Bench<Plan = unknown> {
  abstract readonly game: string;
  /** What one run is called. */
  abstract readonly noun: string;
  /** Names exports and replays. */
  abstract readonly title: string;
  abstract readonly endings: Ending[];
  /** Before any value is tried. */
  abstract readonly content: object;
  abstract readonly asked: Question;
  /** Why no run can begin, if none can. */
  abstract readonly refusal: string | null;
  /** With the values that are being tried. */
  abstract readonly dials: Dial[];
  /** The rates that can be swept, tuned and compared. The first is the headline. */
  abstract readonly measures: Pick<Measure, 'id' | 'name' | 'aim'>[];
  /** The study itself, as asked. */
  abstract readonly main: LiveSimulation<Plan>;

  abstract ask(change: Partial<Question>): void;
  /** Goes back to what is sure to begin. */
  abstract reset(): void;
  abstract studyOf(variation: Variation<Plan>): StudyRequest<Plan>;
  abstract csvOf(studies: Played<Plan>[]): string;
  abstract documentOf(study: Played<Plan>): object;
  protected abstract measuresOf(study: Played<Plan>): Measure[];
  protected abstract turned(dial: Dial, value: Value): Omit<Variation<Plan>, 'label'>;

  lives = $state.raw<LiveSimulation<Plan>[]>([]);
  #enlisted: LiveSimulation<Plan>[] = [];

  get dial(): Dial | undefined {
    return this.dials.find(({ key }) => key === this.asked.dial) ?? this.dials[0];
  }

  get measure(): Bench['measures'][number] {
    return this.measures.find(({ id }) => id === this.asked.measure) ?? this.measures[0]!;
  }

  /** The study with one dial set to a value. */
  variation(dial: Dial, value: Value): Variation<Plan> {
    const label = `${dial.name} ${describeValue(dial, value)}`;
    return { label, ...(value !== dial.value && this.turned(dial, value)) };
  }

  /** Makes the value part of the question. */
  turn(dial: Dial, value: Value): void {
    this.ask({ changes: withTried(this.asked.changes, dial, value) });
  }

  /** Simulates for as long as the calling component lives. */
  watch(ask: () => Variation<Plan>[]): LiveSimulation<Plan> {
    const live = new LiveSimulation(() => {
      if (this.refusal) return null;
      const studies = ask().map((variation) => this.studyOf(variation));
      return { game: this.game, content: this.content, studies };
    });
    $effect(() => this.#enlist(live));
    return live;
  }

  /** Null until the study has a run. */
  played(live: LiveSimulation<Plan>, index = 0): Played<Plan> | null {
    const [study, tally] = [live.request?.studies[index], live.tally(index)];
    return study && tally ? { ...study, tally } : null;
  }

  estimate(live: LiveSimulation<Plan>, index = 0, measure = this.measure.id): Estimate | null {
    const study = this.played(live, index);
    return (study && this.measuresOf(study).find(({ id }) => id === measure)) ?? null;
  }

  #enlist(live: LiveSimulation<Plan>): () => void {
    this.lives = this.#enlisted = [...this.#enlisted, live];
    return () => {
      this.lives = this.#enlisted = this.#enlisted.filter((other) => other !== live);
    };
  }
}
