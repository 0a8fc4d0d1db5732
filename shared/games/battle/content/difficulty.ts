import { merged } from '#shared/content/merge';
import {
  BEADS,
  LIMITS,
  monsterStateSchema,
  type BattleContent,
  type BeadCounts,
  type Difficulty,
  type MonsterChange,
  type MonsterDefinition,
  type Rules,
  type Scenario,
  type StatBonuses,
} from '../schema';
import { indexContent, type ContentIndex } from './content-index';

/** What a level changes in a monster: its own keys, and for a boss the rules' where it has none. */
export function changeOf(
  rules: Rules,
  monster: MonsterDefinition,
  level: Difficulty,
): MonsterChange {
  if (level === 'standard') return {};
  const isBoss = !monster.minion && monster.side !== 'heroes';
  const general = isBoss ? rules.difficulty?.[level]?.boss : undefined;
  const own = Object.entries(monster.difficulty?.[level] ?? {});
  return { ...general, ...Object.fromEntries(own.filter(([, value]) => value !== undefined)) };
}

/** The HP that a level adds to each hero. */
export function heroHpAt(rules: Rules, scenario: Scenario, level: Difficulty = 'standard'): number {
  if (level === 'standard') return 0;
  return scenario.difficulty?.[level]?.hero_hp ?? rules.difficulty?.[level]?.hero_hp ?? 0;
}

function scaled(hp: number | undefined, percent = 100): number | undefined {
  return hp && Math.min(9999, Math.max(1, Math.round((hp * percent) / 100)));
}

export function monsterAt(
  rules: Rules,
  monster: MonsterDefinition,
  level: Difficulty,
): MonsterDefinition {
  const change = changeOf(rules, monster, level);
  if (Object.keys(change).length === 0) return monster;
  const { hp_percent, stats = {}, beads, states = {}, starts_with, triggers } = change;
  const newStates = Object.keys(states).filter((id) => !Object.hasOwn(monster.states, id));
  const blanks = Object.fromEntries(newStates.map((id) => [id, monsterStateSchema.parse({})]));
  const withBeads = (bag: BeadCounts | undefined): BeadCounts | undefined =>
    bag &&
    (Object.fromEntries(
      BEADS.map((bead) => [bead, Math.max(0, bag[bead] + (beads?.[bead] ?? 0))]),
    ) as BeadCounts);
  // A phase's stat replaces the one before it, so each that is written gets the bonus.
  const withStats = (written: StatBonuses): StatBonuses =>
    Object.fromEntries(
      Object.entries(written).map(([stat, value = 0]) => [stat, value + (stats[stat] ?? 0)]),
    );
  const unwritten = Object.fromEntries(
    Object.keys(stats).map((stat) => [stat, stat === 'speed' ? rules.monsters.speed : 0]),
  );
  return {
    ...monster,
    hp: scaled(monster.hp, hp_percent),
    stats: withStats({ ...unwritten, ...monster.stats }),
    beads: withBeads(monster.beads),
    states: merged({ ...monster.states, ...blanks }, states),
    phases: monster.phases.map((phase) => ({
      ...phase,
      hp: scaled(phase.hp, hp_percent),
      stats: withStats(phase.stats),
      beads: withBeads(phase.beads),
      states: phase.states && [...phase.states, ...newStates],
    })),
    ...(starts_with && { starts_with: [...(monster.starts_with ?? []), ...starts_with] }),
    ...(triggers && { triggers: [...(monster.triggers ?? []), ...triggers] }),
  };
}

function scenarioAt(
  { rules, monsters }: BattleContent,
  scenario: Scenario,
  level: Exclude<Difficulty, 'standard'>,
): Scenario {
  const own = scenario.difficulty?.[level];
  const boss = monsters.find(({ id }) => id === scenario.monsters[0]?.monster);
  const percent = boss && changeOf(rules, boss, level).hp_percent;
  return {
    ...scenario,
    monsters: [...scenario.monsters, ...(own?.monsters ?? [])].slice(0, LIMITS.creatures),
    goal: own?.goal ?? scenario.goal,
    party_sizes: scenario.party_sizes.map((size) => ({
      ...size,
      boss_hp: scaled(size.boss_hp, percent),
    })),
  };
}

/** The content as it plays at a level. Content that is at a level already stays as it is. */
export function contentAt(content: BattleContent, level: Difficulty = 'standard'): BattleContent {
  if (level === 'standard' || content.difficulty) return content;
  return {
    ...content,
    difficulty: level,
    monsters: content.monsters.map((monster) => monsterAt(content.rules, monster, level)),
    scenarios: content.scenarios.map((scenario) => scenarioAt(content, scenario, level)),
  };
}

const lookups = new WeakMap<ContentIndex, Partial<Record<Difficulty, ContentIndex>>>();

/** `contentAt`, compiled once. */
export function lookupAt(lookup: ContentIndex, level: Difficulty = 'standard'): ContentIndex {
  if (level === 'standard' || lookup.content.difficulty) return lookup;
  const known = lookups.get(lookup) ?? {};
  lookups.set(lookup, known);
  return (known[level] ??= indexContent(contentAt(lookup.content, level)));
}
