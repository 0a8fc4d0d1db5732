import { availableParallelism } from 'node:os';
import type { SimulationProgress } from '#shared/protocol';
import type { Study } from '#shared/simulation';
import type { Job } from '#electron/workers/job';
import { SimulationPool, type PoolOptions } from '#electron/workers/pool';

interface Simulation {
  jobs: Job[];
  failure: string | null;
  lease: NodeJS.Timeout;
}

/** A browser wakes a hidden tab once a minute, so silence for longer means that it has gone. */
const LEASE_MILLISECONDS = 90_000;
const MOST_WORKERS = 8;

/** Where thread priority cannot be lowered, one core is left for the windows. */
function defaultWorkerCount(): number {
  const wanted = Math.floor(Number(process.env.BEADWHEEL_WORKERS));
  if (wanted > 0) return Math.min(wanted, availableParallelism());
  const spared = process.platform === 'linux' ? 0 : 1;
  return Math.max(1, Math.min(MOST_WORKERS, availableParallelism() - spared));
}

/** The simulations that clients have started. They share one pool. */
export class Simulations {
  private readonly pool: SimulationPool;
  private readonly open = new Map<string, Simulation>();

  constructor(options: PoolOptions = {}) {
    this.pool = new SimulationPool({
      workers: defaultWorkerCount(),
      background: true,
      ...options,
    });
  }

  start(id: string, studies: (Study & { examine: boolean })[], endings?: string[]): void {
    this.cancel(id);
    const jobs = studies.map(({ examine, ...study }) =>
      this.pool.start(study, { examine, endings }),
    );
    const lease = setTimeout(() => this.cancel(id), LEASE_MILLISECONDS).unref();
    const simulation: Simulation = { jobs, failure: null, lease };
    this.open.set(id, simulation);
    Promise.all(jobs.map((job) => job.ended)).catch((error: Error) => {
      simulation.failure = error.message;
      for (const job of jobs) job.stop();
    });
  }

  progress(id: string): SimulationProgress | null {
    const simulation = this.open.get(id);
    if (!simulation) return null;
    simulation.lease.refresh();
    const { jobs, failure } = simulation;
    const studies = jobs.map((job) => ({
      tally: job.tally(),
      findings: job.findings,
      done: job.isComplete,
    }));
    return { studies, failure };
  }

  cancel(id: string): void {
    const simulation = this.open.get(id);
    this.open.delete(id);
    clearTimeout(simulation?.lease);
    for (const job of simulation?.jobs ?? []) job.stop();
  }

  close(): void {
    for (const id of [...this.open.keys()]) this.cancel(id);
    void this.pool.close();
  }
}
