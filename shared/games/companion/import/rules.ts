import { capitalised, listed, sentences } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import {
  CONDITIONS,
  EFFECTS,
  ELEMENTS,
  formulaFault,
  IMMUNITIES,
  STRENGTHS,
  type FormulaName,
  type Quantity,
  type StatLine,
} from '../schema';
import { addAttribute } from './figures';
import { asOurFormula, wordsOf, type Reader } from './reader';
import { treasureName } from './rewards';
import { flattenLayout, leavesOf, marksOf, monsterNamed, placeOf, some } from './terms';

/** What the rules of a scenario, or of one of its sections, can name. */
export interface Scope {
  reader: Reader;
  section: string | undefined;
  /** Secretariat's names of the scenario's monsters. */
  monsters: Cursor[];
  objectives: { id: string; name: string; escort: boolean }[];
  sections: string[];
  objective(number: string): string | undefined;
  room(number: string): number | undefined;
  /** Our numbers of the rules that an identifier means. */
  rules(identifier: Cursor): number[];
}

/** Thrown for a part of a rule that the companion cannot run. */
class NotUnderstood extends Error {}

function known<Value>(value: Value | undefined | null | false): Value {
  if (value === undefined || value === null || value === false) throw new NotUnderstood();
  return value;
}

function formula(text: string, ...names: FormulaName[]): Quantity {
  if (/^-?\d{1,4}$/.test(text)) return Number(text);
  const ours = asOurFormula(text);
  return known(formulaFault(ours, names) === null && ours);
}

/** Names are regular expressions. Only `|`, `.*` and `.+` are read, and none is run. */
function matches(pattern: string, name: string): boolean {
  known(!/[()[\]\\?^$]/.test(pattern));
  return pattern.split('|').some((option) => {
    const [first = '', ...others] = option.split(/\.[*+]/);
    const last = others.pop();
    if (last === undefined) return name === first;
    let rest = name.startsWith(first) ? name.slice(first.length) : undefined;
    for (const part of others)
      rest = rest?.includes(part) ? rest.slice(rest.indexOf(part) + part.length) : undefined;
    return rest?.endsWith(last) ?? false;
  });
}

const WHO = new Map([
  ['character', 'characters'],
  ['characterWithSummon', 'party'],
  ['monster', 'monsters'],
  ['objective', 'objectives'],
  ['all', 'all'],
]);

function selectorOf(
  identifier: Cursor | undefined,
  scope: Scope,
): { who: string; monsters?: string[] } {
  const at = known(identifier);
  const { reader } = scope;
  const who = known(WHO.get(at.word('type')));
  known(!at.find('number'));
  const pattern = at.word('name');
  const isAny = who === 'all' || (/^\.[*+]$/.test(pattern) && at.word('edition') !== 'escort');
  const named = (kind: string, ids: () => string[]): string[] | undefined =>
    isAny || !new RegExp(kind).test(who) ? undefined : known(some([...new Set(ids())]));
  const conditions = (isWanted: boolean): string[] | undefined =>
    some(
      at
        .list('conditions')
        .flatMap((it) =>
          it.text().startsWith('!') === isWanted
            ? []
            : known(CONDITIONS.find((one) => one === it.text().replace('!', ''))),
        ),
    );
  const limit = at.word('hp') || (at.word('health') && `HP <= ${asOurFormula(at.word('health'))}`);
  const selector = {
    who,
    monsters: named('monsters', () =>
      scope.monsters
        .filter((it) => matches(pattern, it.text().split(':')[0]!))
        .map((it) => monsterNamed(it, reader)),
    ),
    objectives: named('objectives', () =>
      scope.objectives
        .filter(
          ({ name, escort }) =>
            matches(pattern, name) && (escort || at.word('edition') !== 'escort'),
        )
        .map(({ id }) => id),
    ),
    classes: named('characters|party', () =>
      pattern
        .split('|')
        .map((name) => known(reader.collection.find('character', name, reader.edition))),
    ),
    ...marksOf(at),
    where: limit ? String(formula(limit, 'H', 'HP')) : undefined,
    has: conditions(true),
    lacks: conditions(false),
  };
  return selector;
}

const CHECKS = /^(?:present|dead|killed)$/;

function checksOf(figure: Cursor, selector: object): object[] {
  const [type, [count = '']] = [figure.word('type'), figure.word('value').split(':')];
  if (count === 'all')
    return [
      { check: 'killed', ...selector },
      { check: 'gone', ...selector },
    ];
  return [
    {
      check: type === 'dead' ? 'gone' : type,
      ...selector,
      count: count ? formula(count, 'R') : undefined,
    },
  ];
}

const PLAIN_EFFECTS = new Map([
  ['toggleOff', 'sleep'],
  ['dormant', 'sleep'],
  ['toggleOn', 'wake'],
  ['activate', 'wake'],
  ['remove', 'remove'],
  ['removeEntity', 'remove'],
]);
const HEALTH_EFFECTS = new Map([
  ['damage', 'damage'],
  ['heal', 'heal'],
  ['setHp', 'set-health'],
]);
const CARDS = new Map([
  ['curse', 'curse'],
  ['bless', 'bless'],
  ['minus1', 'minus-one'],
]);

function effectOf(figure: Cursor, selector: { who: string }, reader: Reader): object {
  const [type, value] = [figure.word('type'), figure.word('value')];
  const aimed = { ...selector, penalty: figure.find('scenarioEffect')?.flag() || undefined };
  if (PLAIN_EFFECTS.has(type)) return { effect: PLAIN_EFFECTS.get(type), ...selector };
  if (HEALTH_EFFECTS.has(type))
    return { effect: HEALTH_EFFECTS.get(type), value: formula(value, 'R', 'H', 'HP'), ...aimed };
  if (type === 'gainCondition')
    return { effect: 'give', conditions: [known(EFFECTS.find((it) => it === value))], ...aimed };
  if (type === 'loseCondition')
    return { effect: 'cure', conditions: [known(CONDITIONS.find((it) => it === value))], ...aimed };
  if (type.startsWith('transfer') && selector.who === 'monsters') {
    return { effect: 'transform', monster: monsterNamed(figure.get('value'), reader), ...selector };
  }
  const [card = '', count = '1'] = value.split(':');
  return {
    effect: 'cards',
    card: known(type === 'amAdd' && CARDS.get(card)),
    count: formula(count, 'R'),
    ...aimed,
  };
}

/** In a count, F is how many of the rule's figures are present, or how many short of a limit. */
function countOf(spawn: Cursor, rule: Cursor): Quantity | undefined {
  if (spawn.find('manual')?.flag()) return 'X';
  const first = rule.list('figures').find((it) => /^(?:present|dead)$/.test(it.word('type')));
  const limit = first?.word('value').split(':')[1];
  // Without a limit Secretariat would spawn none, which cannot be what is meant.
  if (first?.word('type') === 'dead' && !limit && spawn.word('count').includes('F')) return 'X';
  const F = first?.word('type') === 'dead' ? `max(0, ${limit} - F)` : 'F';
  return spawn.find('count') && formula(spawn.word('count').replaceAll('F', F), 'R', 'F');
}

function statsOf(at: Cursor, scope: Scope): { effect: object; check?: object } {
  const { reader } = scope;
  const { who, monsters } = selectorOf(at.find('identifier'), scope);
  const [given, reference] = [
    known(who === 'monsters' && at.find('statEffect')),
    at.find('reference'),
  ];
  const isAbsolute = given.find('absolute')?.flag();
  const others = isAbsolute ? ['movement', 'attack', 'range', 'actions', 'immunities'] : [];
  known(!['deck', 'special', 'initiative', 'flying', ...others].some((key) => given.find(key)));
  known(!reference || (reference.word('type') === 'present' && !reference.find('value')));
  const change = (key: string): Quantity | undefined => {
    const text = given.word(key).replaceAll('X', reference ? 'F' : '0');
    return text
      ? formula(isAbsolute ? `(${formula(text, 'F', 'H')}) - H` : text, 'F', 'H')
      : undefined;
  };
  const line: StatLine = { health: 1 };
  for (const action of flattenLayout(given.list('actions'))) addAttribute(line, action, reader);
  const { shield, retaliate, conditions, traits = [], retaliate_range: reach } = line;
  const effect = {
    effect: 'stats',
    monsters,
    name: given.find('name') && reader.nameOf('monster', given.word('name')),
    ...{
      health: change('health'),
      move: change('movement'),
      attack: change('attack'),
      range: change('range'),
    },
    ...{ shield, retaliate, conditions },
    immunities: some(
      given.list('immunities').map((it) => known(IMMUNITIES.find((one) => one === it.text()))),
    ),
    text:
      reader.cut(sentences(...traits, reach && `+${reach} Retaliate range`).join(' '), at) ||
      undefined,
  };
  return {
    effect,
    check: reference && {
      check: 'present',
      ...selectorOf(reference.find('identifier'), scope),
      count: 0,
    },
  };
}

function lootedOf(at: Cursor): object[] {
  if (at.node.kind !== 'list') return [{ check: 'looted', count: formula(at.text(), 'R') }];
  const wanted = Map.groupBy(at.items(), (it) => treasureName(it.text()));
  return [...wanted].map(([treasure, { length }]) => ({
    check: 'looted',
    treasure,
    count: length,
  }));
}

function inWords(at: Cursor, reader: Reader): string {
  if (at.node.kind === 'scalar') return reader.plain(at.text().replace(/^\.[*+]$/, 'any'), at);
  if (at.node.kind === 'list') return listed(at.items().map((item) => inWords(item, reader)));
  const entries = at.entries().filter(([key]) => !/^(?:edition|note|scenarioEffect)$/.test(key));
  const words = entries.map(([key, value]) => {
    const text = key === 'type' ? wordsOf(leavesOf(value).join(' ')) : inWords(value, reader);
    return /^(?:type|name|value|identifier|statEffect)$/.test(key)
      ? text
      : `${wordsOf(key)} ${text}`;
  });
  return words.join(', ');
}

const TIMING = /^(?:start|always|alwaysApply|alwaysApplyTurn|once|note|noteTop)$/;

function whenOf(rule: Cursor): string {
  if (rule.word('alwaysApplyTurn') === 'after') return 'turn-end';
  if (rule.find('always')?.flag() || rule.find('alwaysApply')?.flag()) return 'whenever';
  return rule.find('start')?.flag() ? 'round-start' : 'round-end';
}

/** Whatever cannot be run goes into the rule's note, which is shown when the rule comes up. */
export function ruleOf(rule: Cursor, scope: Scope): object {
  const { reader } = scope;
  const [checks, effects, rooms, unknown]: [object[], object[], number[], string[]] = [
    [],
    [],
    [],
    [],
  ];
  const notes = [reader.prose(rule, 'noteTop', 1000), reader.prose(rule, 'note', 1000)];
  let round: string | undefined;
  const room = (at: Cursor): number => known(scope.room(at.text()));

  // Secretariat shows such a rule from the start, for the table to tap when it opens the door.
  const isLeftToTable =
    !scope.section &&
    whenOf(rule) === 'whenever' &&
    rule.word('round') === 'true' &&
    !rule.entries().some(([key]) => /^(?:required|figures|treasures|elementTrigger)/.test(key));

  function read(key: string, at: Cursor): unknown {
    switch (key) {
      case 'round':
        return (round = at.text() === 'true' ? undefined : String(formula(at.text(), 'R')));
      case 'requiredRooms':
        return rooms.push(room(at));
      case 'requiredRules':
        return checks.push({ check: 'applied', rules: known(some(scope.rules(at))) });
      case 'treasures':
        return checks.push(...lootedOf(at));
      case 'figures': {
        const named = rule.list('figures')[Number(at.word('identifierRef') || NaN)] ?? at;
        const selector = selectorOf(named.find('identifier'), scope);
        return CHECKS.test(at.word('type'))
          ? checks.push(...checksOf(at, selector))
          : effects.push(effectOf(at, selector, reader));
      }
      case 'spawns': {
        const standee = at.get('monster');
        const how = {
          count: countOf(at, rule),
          near: at.word('marker') || undefined,
          summoned: at.find('summon')?.flag(),
        };
        return effects.push({
          effect: 'spawn',
          ...placeOf(standee, reader, ['marker', 'tags']),
          ...marksOf(standee),
          ...how,
        });
      }
      case 'objectiveSpawns': {
        const objective = known(scope.objective(at.get('objective').word('id')));
        return effects.push({
          effect: 'objective',
          objective,
          count: countOf(at, rule),
          marker: at.get('objective').word('marker') || at.word('marker') || undefined,
        });
      }
      case 'statEffects': {
        notes.push(reader.prose(at, 'note', 1000));
        const { effect, check } = statsOf(at, scope);
        if (check) checks.unshift(check);
        return effects.push(effect);
      }
      case 'elements': {
        const element = known(ELEMENTS.find((it) => it === at.word('type')));
        return effects.push({
          effect: 'element',
          element,
          strength: known(STRENGTHS.find((it) => it === at.word('state'))),
        });
      }
      case 'rooms':
        return isLeftToTable
          ? rooms.push(room(at))
          : effects.push({ effect: 'reveal', rooms: [room(at)] });
      case 'sections':
        return effects.push({
          effect: 'section',
          section: known(scope.sections.find((id) => id === at.text())),
        });
      case 'disableRules':
        return effects.push({ effect: 'disable', rules: known(some(scope.rules(at))) });
      case 'finish':
        return effects.push({
          effect: 'finish',
          result:
            known(/^(?:won|lost)$/.test(at.text())) && (at.text() === 'won' ? 'victory' : 'defeat'),
        });
      default:
        return known(TIMING.test(key) && at.node.kind === 'scalar' && at.text() !== 'turn');
    }
  }

  for (const [key] of rule.entries()) {
    const parts = key === 'treasures' ? [rule.find(key) ?? []].flat() : rule.list(key);
    for (const at of parts) {
      try {
        read(key, at);
      } catch (error) {
        if (!(error instanceof NotUnderstood)) throw error;
        unknown.push(`${capitalised(wordsOf(key))}: ${inWords(at, reader)}.`);
        reader.warn(at, `a rule’s \`${key}\` is kept as a note, for the table to apply`);
      }
    }
  }
  if (unknown.length > 0) reader.collection.notedRules++;
  const note = sentences(
    ...notes,
    unknown.length > 0 && `For the table to apply. ${unknown.join(' ')}`,
  ).join(' ');
  return {
    when: whenOf(rule),
    round,
    once: rule.find('once')?.flag() || undefined,
    rooms: some(rooms),
    section: scope.section,
    checks: some(reader.atMost(20, checks, rule, 'checks of a rule')),
    effects: reader.atMost(40, effects, rule, 'effects of a rule'),
    note: reader.cut(note, rule, 4000),
  };
}
