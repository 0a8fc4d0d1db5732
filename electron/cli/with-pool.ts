import { SimulationPool } from '#electron/workers/pool';
import { showProgress, type Progress } from './progress-bar';

/** Does some work on a pool of its own, under a progress bar, and times it. */
export async function withPool<Result>(
  workers: number | undefined,
  readProgress: () => Progress,
  work: (pool: SimulationPool) => Promise<Result>,
): Promise<{ result: Result; seconds: number }> {
  const start = performance.now();
  const pool = new SimulationPool({ workers });
  const working = work(pool);
  const hideProgress = showProgress(readProgress);
  try {
    return { result: await working, seconds: Math.round(performance.now() - start) / 1000 };
  } finally {
    hideProgress();
    await pool.close();
  }
}
