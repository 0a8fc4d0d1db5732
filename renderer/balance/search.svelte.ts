import { sumOf } from '#shared/kernel';
import { tuneParameter, USUAL_TUNING_EFFORT } from '#shared/simulation';
import type { NumberParameter, Probe, Tally, Tuning } from '#shared/simulation';
import type { BalanceSession, Played, Report } from './session.svelte';
import { Task } from './task.svelte';

/** A search for the value that reaches a target rate. */
export class Search implements Report {
  readonly task = new Task();
  result = $state.raw<Tuning | null>(null);
  /** By value. */
  probes = $state.raw<(Probe & { played: Played })[]>([]);

  constructor(private readonly session: BalanceSession) {
    session.enlist(this);
  }

  studies(): Played[] {
    return this.probes.map(({ played }) => played);
  }

  start(parameter: NumberParameter, target: number): void {
    const { session, task } = this;
    const { spec, question, picks } = session;
    const onProbe = (probe: Probe, tally: Tally): void => {
      const study = session.studyOf({
        ...session.variation(parameter, probe.value),
        runs: tally.runs,
      });
      const played = { picks, ...study, tally, content: session.contentWith(study.tried) };
      const others = this.probes.filter(({ value }) => value !== probe.value);
      this.probes = [...others, { ...probe, played }].sort((a, b) => a.value - b.value);
      task.runsDone = sumOf(this.studies(), (one) => one.tally.runs);
      task.runsWanted = Math.max(task.runsDone, USUAL_TUNING_EFFORT * question.runs);
    };
    task.start(async (play) => {
      [this.result, this.probes] = [null, []];
      this.result = await tuneParameter(play, spec, question, { parameter, target, onProbe });
    });
  }

  forget(): void {
    this.task.drop();
    [this.result, this.probes] = [null, []];
  }
}
