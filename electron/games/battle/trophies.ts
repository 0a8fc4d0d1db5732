import { z } from 'zod';
import {
  bossOf,
  DIFFICULTIES,
  difficultySchema,
  type Battle,
  type BattleState,
} from '#shared/games/battle';
import type { Trophy } from '#shared/games/battle/contract';
import type { ServiceContext } from '#electron/host/service';

const storedSchema = z
  .array(
    z.object({ boss: z.string(), name: z.string(), icon: z.string(), level: difficultySchema }),
  )
  .catch([]);

/** Outside campaigns, one won fight for each boss and level. */
const VICTORIES = `SELECT snapshot -> 'state' FROM matches WHERE rowid IN (
  SELECT max(rowid) FROM matches
  WHERE game = 'battle' AND NOT playtest AND parent_id IS NULL
    AND outcome ->> 'ending' = 'victory' AND json_valid(header)
  GROUP BY header ->> '$.setup.monsters[0].monster', header ->> '$.setup.difficulty'
) AND json_valid(snapshot) ORDER BY rowid`;

function trophyOf(state: BattleState): Trophy {
  const { definition, name, icon } = bossOf(state);
  return { boss: definition, name, icon, level: state.difficulty ?? 'standard' };
}

function bestOf(trophies: Trophy[]): Trophy[] {
  const rank = ({ level }: Trophy): number => DIFFICULTIES.indexOf(level);
  return [...Map.groupBy(trophies, ({ boss }) => boss).values()].map((ofOne) =>
    ofOne.reduce((best, other) => (rank(other) >= rank(best) ? other : best)),
  );
}

/** The best level beaten for each boss. */
export class Trophies {
  constructor(private readonly context: ServiceContext) {}

  private get stored(): Trophy[] {
    return storedSchema.parse(this.context.storage.preferences.get('trophies'));
  }

  /** Saved fights count too, so that old and imported ones do. */
  list(): Trophy[] {
    const states = this.context.storage.database.prepare<[], string>(VICTORIES).pluck().all();
    const saved = states.map((state) => trophyOf(JSON.parse(state) as BattleState));
    return bestOf([...this.stored, ...saved]);
  }

  /** Stores a victory, so that it outlasts its save. A foe that only a campaign has is no boss. */
  record({ lookup }: Battle, id: string, state: BattleState): void {
    const { matches, preferences } = this.context.storage;
    if (state.ending !== 'victory' || matches.summary(id)?.playtest) return;
    const { minion, campaign_only } = lookup.monsters.get(bossOf(state).definition).definition;
    if (!minion && !campaign_only)
      preferences.set('trophies', bestOf([...this.stored, trophyOf(state)]));
  }
}
