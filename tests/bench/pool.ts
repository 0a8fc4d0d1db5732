import { join } from 'node:path';
import { SimulationPool } from '#electron/workers/pool';
import { battleReport } from '#shared/games/battle/simulation/report';
import { lookup, content } from '#tests/support/battle';
import { OUT } from '#tests/support/build';

/** The app's own pool, on the app's own worker. */
export function openPool(workers?: number) {
  const pool = new SimulationPool({ workers, script: join(OUT, 'main', 'simulation.worker.js') });
  return {
    play: pool.play,
    async simulate(plan, runs: number, played = content) {
      return battleReport(
        lookup,
        await pool.run({ game: 'battle', content: played, plan, runs, seed: 1 }),
      );
    },
    [Symbol.asyncDispose]: () => pool.close(),
  };
}
