import { capitalised, counted, listed, sentences } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { changeOf, heroHpAt, lookupAt } from '../content/difficulty';
import { wordsOf, type MonsterMove } from '../content/machine';
import { BEADS, type Difficulty, type MonsterChange, type Scenario } from '../schema';
import { describeAbilities } from './abilities';
import { describeMove } from './content';
import { describeGoal } from './goals';
import { describeBonuses } from './words';

function describeBag(beads: MonsterChange['beads'] = {}): string | false {
  const changes = BEADS.flatMap((bead) => {
    const count = beads[bead];
    return count ? `${Math.abs(count)} ${count > 0 ? 'more' : 'fewer'} ${bead}` : [];
  });
  return changes.length > 0 && `Its bag has ${listed(changes)}.`;
}

/** All of a change but its states. */
export function describeChange(lookup: ContentIndex, change: MonsterChange): string[] {
  if (change.text) return [change.text];
  const more = (change.hp_percent ?? 100) - 100;
  const gains = sentences(
    more !== 0 && `${Math.abs(more)}% ${more > 0 ? 'more' : 'less'} HP`,
    describeBonuses(change.stats ?? {}, lookup),
  );
  return sentences(
    gains.length > 0 && `It has ${gains.join(', with ')}.`,
    describeBag(change.beads),
    ...describeAbilities(lookup, change, 'it'),
  );
}

/** What a move says that it did not say before; all of it if it is new, or has lost something. */
function describeNews(lookup: ContentIndex, move: MonsterMove, before?: MonsterMove): string[] {
  const [now, was] = [describeMove(lookup, move), before ? describeMove(lookup, before) : []];
  const news = now.filter((line) => !was.includes(line));
  return sentences(
    ...(now.length < was.length ? now : news),
    move.wheelCost !== before?.wheelCost && `Wheel cost ${move.wheelCost}.`,
  );
}

/** What a level changes in one monster. Empty if nothing. */
export function describeMonsterAt(lookup: ContentIndex, id: string, level: Difficulty): string[] {
  const atLevel = lookupAt(lookup, level);
  const { definition } = atLevel.monsters.get(id);
  const change = changeOf(lookup.rules, definition, level);
  if (change.text) return [change.text];
  const moveOf = (state: string, from = atLevel) =>
    from.monsters
      .get(id)
      .phases.map(({ states }) => states.get(state))
      .find(Boolean);
  const moves = Object.entries(change.states ?? {}).flatMap(([state, patch]) => {
    const move = moveOf(state);
    if (!move) return [];
    const { transitions = {} } = patch;
    const turns = BEADS.flatMap((bead) => {
      const next = transitions[bead];
      return next ? `${bead} leads to ${moveOf(next)?.name ?? wordsOf(next)}` : [];
    });
    const before = moveOf(state, lookup);
    const isAnother = before !== undefined && before.name !== move.name;
    const name = isAnother ? `${move.name}, in place of ${before.name}` : move.name;
    const lines = sentences(
      ...describeNews(atLevel, move, isAnother ? undefined : before),
      turns.length > 0 && `${capitalised(listed(turns))}.`,
    );
    return lines.length > 0 ? `${name}: ${lines.join(' ')}` : [];
  });
  return [...describeChange(atLevel, change), ...moves];
}

/** What a level changes in a scenario, its boss first. Empty if nothing. */
export function describeDifficulty(
  lookup: ContentIndex,
  scenario: Scenario,
  level: Difficulty,
): string[] {
  if (level === 'standard') return [];
  const own = scenario.difficulty?.[level];
  if (own?.text) return [own.text];
  const [boss, ...others] = new Set(scenario.monsters.map(({ monster }) => monster));
  const joining = Map.groupBy(own?.monsters ?? [], ({ monster }) => lookup.monsters.get(monster));
  const extras = [...joining].map(([{ name }, { length }]) => counted(length, name));
  const { name } = lookup.monsters.get(boss!);
  const [first, ...rest] = describeMonsterAt(lookup, boss!, level);
  const hp = heroHpAt(lookup.rules, scenario, level);
  return sentences(
    first?.replace(/^It (?=has )/, () => `${name} `),
    ...rest,
    extras.length > 0 && `It is joined by ${listed(extras)}.`,
    ...others.map((id) => {
      const lines = describeMonsterAt(lookup, id, level);
      return lines.length > 0 && `${lookup.monsters.get(id).name}: ${lines.join(' ')}`;
    }),
    own?.goal && describeGoal(lookup, own.goal, name),
    hp > 0 && `Each hero has +${hp} HP.`,
  );
}
