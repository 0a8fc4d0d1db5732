import { sumOf } from '#shared/kernel';
import { scenarioOf, type Position } from '../content-index';
import { evaluate } from '../schema';
import type { Boost, MonsterFigure } from '../state';
import { monsterFigures } from './figures';
import { scaleOf } from './levels';
import { addOnce } from './progress';
import { scriptOf } from './script';
import { statsOf } from './stats';
import { countFor } from './triggers';

const NUMBERS = {
  maxHp: 'health',
  move: 'move',
  attack: 'attack',
  range: 'range',
  shield: 'shield',
  retaliate: 'retaliate',
} as const;

function boost(position: Position, figure: MonsterFigure, standing: number[]): void {
  const { lookup, state } = position;
  const { rules = [] } = scenarioOf(position);
  const changes = standing.flatMap((index) =>
    rules[index]!.effects.flatMap((effect) => {
      const isMeant =
        effect.effect === 'stats' &&
        (!effect.monsters?.length || effect.monsters.includes(figure.type));
      return isMeant ? { ...effect, F: countFor(position, rules[index]!) } : [];
    }),
  );
  if (changes.length === 0 && !figure.boost) return;
  const monster = lookup.monsters.get(figure.type);
  const base = statsOf(monster, figure.rank, scaleOf(state, figure));
  const scale = { ...scaleOf(state), R: state.round, H: base.maxHp };
  const next = {} as Boost;
  const damage = figure.maxHp - figure.hp;
  // Only the difference is applied, so that the table's corrections stand.
  for (const [stat, key] of Object.entries(NUMBERS) as [keyof typeof NUMBERS, 'health'][]) {
    const sum = sumOf(changes, (change) => evaluate(change[key] ?? 0, { ...scale, F: change.F }));
    const before = figure[stat] - (figure.boost?.[stat] ?? 0);
    const isMelee = stat === 'range' && before === 0;
    figure[stat] = isMelee ? 0 : Math.max(stat === 'maxHp' ? 1 : 0, before + sum);
    next[stat] = figure[stat] - before;
  }
  figure.hp = Math.max(1, figure.maxHp - damage);
  for (const { conditions = [], immunities = [], text } of changes) {
    addOnce(base.gives, ...conditions);
    addOnce(base.immunities, ...immunities);
    if (text) base.traits.push(text);
  }
  const { gives, immunities, traits } = base;
  const name = changes.findLast((change) => change.name)?.name ?? monster.name;
  Object.assign(figure, { name, gives, immunities, traits, boost: next });
}

/** Brings every monster in line with the rules that change monsters' numbers. */
export function applyBoosts(position: Position): void {
  const { applied, disabled } = scriptOf(position.state);
  if (applied.length === 0) return;
  const standing = applied.filter((index) => !disabled.includes(index));
  for (const figure of monsterFigures(position.state)) boost(position, figure, standing);
}
