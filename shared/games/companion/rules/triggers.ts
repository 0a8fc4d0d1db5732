import { scenarioOf, type Position } from '../content-index';
import { evaluate, type RuleCheck, type Scale, type ScenarioRule, type Selector } from '../schema';
import type { Figure, Trace } from '../state';
import { isStanding, traceOf } from './figures';
import { scaleOf } from './levels';
import type { Play } from './play';
import { addOnce } from './progress';
import { changeScript, isInForce, scriptOf } from './script';

const KINDS: Record<Selector['who'], readonly Figure['kind'][]> = {
  characters: ['character'],
  party: ['character', 'pet'],
  monsters: ['monster'],
  objectives: ['objective'],
  all: ['character', 'pet', 'monster', 'objective'],
};

function names(selector: Selector, { kind, type, marker, tags = [] }: Trace): boolean {
  const { monsters = [], objectives = [], classes = [] } = selector;
  const types = { monster: monsters, objective: objectives, character: classes, pet: classes }[
    kind
  ];
  return (
    KINDS[selector.who].includes(kind) &&
    (types.length === 0 || types.includes(type)) &&
    (selector.marker === undefined || selector.marker === marker) &&
    (selector.tags ?? []).every((tag) => tags.includes(tag))
  );
}

/** The figures on the board that a rule means. */
export function selected({ state }: Position, selector: Selector): Figure[] {
  const { where = 1, has = [], lacks = [] } = selector;
  return state.figures.filter(
    (figure) =>
      isStanding(figure) &&
      names(selector, traceOf(state, figure)) &&
      has.every((condition) => figure.conditions.includes(condition)) &&
      !lacks.some((condition) => figure.conditions.includes(condition)) &&
      evaluate(where, { ...scaleOf(state), H: figure.maxHp, HP: figure.hp }) !== 0,
  );
}

/** F: how many figures the rule's first check names. */
export function countFor(position: Position, { checks = [] }: ScenarioRule): number {
  const first = checks.find((check) => 'who' in check);
  return first ? selected(position, first).length : 0;
}

function passes(position: Position, check: RuleCheck, scale: Scale): boolean {
  const { applied, fallen, looted } = scriptOf(position.state);
  if (check.check === 'applied') return check.rules.every((number) => applied.includes(number - 1));
  const count = evaluate(check.count ?? (check.check === 'gone' ? 0 : 1), scale);
  switch (check.check) {
    case 'present':
      return selected(position, check).length >= count;
    case 'gone':
      return selected(position, check).length <= count;
    case 'killed':
      return fallen.filter((trace) => names(check, trace)).length >= count;
    case 'looted': {
      const { rooms } = scenarioOf(position);
      const found = looted.map(({ room, treasure }) => rooms[room]?.treasures?.[treasure]?.name);
      return found.filter((name) => name === (check.treasure ?? name)).length >= count;
    }
  }
}

function holds(position: Position, rule: ScenarioRule, index: number): boolean {
  const { state } = position;
  const scale = { ...scaleOf(state), R: state.round };
  const isRevealed = (number: number): boolean => state.revealed.includes(number - 1);
  const opens = rule.effects.flatMap((effect) => (effect.effect === 'reveal' ? effect.rooms : []));
  return (
    isInForce(state, rule) &&
    !scriptOf(state).disabled.includes(index) &&
    (rule.rooms ?? []).every(isRevealed) &&
    (opens.length === 0 || !opens.every(isRevealed)) &&
    evaluate(rule.round ?? 1, scale) !== 0 &&
    (rule.checks ?? []).every((check) => passes(position, check, scale))
  );
}

function propose(play: Play, rule: ScenarioRule, index: number, figure?: Figure): void {
  const script = changeScript(play.state);
  const pending = script.proposals.find((other) => other.rule === index);
  if (pending?.recalled || (rule.once && (pending || script.applied.includes(index)))) return;
  play.context.markRevealed();
  addOnce(script.shown, index);
  script.proposals.push({
    id: script.proposed++,
    rule: index,
    round: play.state.round,
    count: countFor(play, rule),
    ...(figure && { figure: figure.id }),
  });
}

/** Proposes the rules of this moment. At the end of a turn, only those that mean its figure. */
export function proposeRules(play: Play, when: ScenarioRule['when'], figure?: Figure): void {
  for (const [index, rule] of (scenarioOf(play).rules ?? []).entries()) {
    if (rule.when !== when || !holds(play, rule, index)) continue;
    const aimed = rule.effects.filter((effect) => 'who' in effect);
    const isMeant =
      !figure || aimed.length === 0 || aimed.some((it) => selected(play, it).includes(figure));
    if (isMeant) propose(play, rule, index, figure);
  }
}

/** Proposes the rules whose checks have turned true, and withdraws those that no longer hold. */
export function watchRules(play: Play): void {
  const { state } = play;
  const rules = (state.stage === 'initiative' || state.stage === 'turns') && scenarioOf(play).rules;
  if (!rules) return;
  const script = changeScript(state);
  if (!script.begun) proposeRules(play, 'round-start');
  script.begun = true;
  const holding = rules.flatMap((rule, index) =>
    rule.when === 'whenever' && holds(play, rule, index) ? [index] : [],
  );
  script.proposals = script.proposals.filter(
    ({ rule, recalled }) =>
      recalled ||
      holding.includes(rule) ||
      (rules[rule]?.when !== 'whenever' && !script.disabled.includes(rule)),
  );
  for (const index of holding)
    if (!script.holding.includes(index)) propose(play, rules[index]!, index);
  script.holding = holding;
}
