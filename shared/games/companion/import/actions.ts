import {
  evaluate,
  PARTY_SIZES,
  type Action,
  type Bonus,
  type Effect,
  type PlainAction,
} from '../schema';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote } from '#shared/content/diagnostics';
import type { Reader } from './reader';
import {
  areaOf,
  countOf,
  effectOf,
  elementsOf,
  insideOf,
  inWords,
  isConsume,
  isModifier,
  isSummon,
  placeOf,
  signOf,
  typeOf,
  flattenLayout,
  valueOf,
} from './terms';

const KEYS = ['type', 'value', 'valueType', 'valueObject', 'subActions'];
/** Players resolve these on the board, so they are imported as text. */
const ON_THE_BOARD = /^(?:loot|push|pull|jump|fly|teleport|swing|custom|hint|area|specialtarget)$/;
const POSITIVE_EFFECTS: readonly Effect[] = [
  'bless',
  'strengthen',
  'invisible',
  'regenerate',
  'ward',
];
const MOST_ACTIONS = 12;

/** An action, with the consumes that stand beside it and change it. */
interface Line {
  action: Cursor;
  bonuses: Cursor[];
}

/** The details given by an action's sub-actions. */
interface Details {
  counts: Partial<
    Record<'range' | 'range_change' | 'targets' | 'pierce' | 'push' | 'pull', number>
  >;
  conditions: Effect[];
  bonuses: Bonus[];
  who?: 'self' | 'allies' | 'enemies';
  jump?: true;
  area?: string;
  notes: string[];
  /** Separate actions that follow it. */
  then: PlainAction[];
}

const DETAILS_OF: Record<string, readonly string[]> = {
  move: ['jump'],
  attack: ['range', 'target', 'pierce', 'push', 'pull', 'condition', 'area'],
  push: ['range'],
  pull: ['range'],
  heal: ['range', 'specialtarget'],
  damage: ['range', 'specialtarget'],
  condition: ['range', 'specialtarget', 'condition'],
  retaliate: ['range'],
  shield: [],
};

function asText(action: Cursor, reader: Reader): string {
  const type = typeOf(action);
  const isPlain = ON_THE_BOARD.test(type) || /^(?:condition|target|range)$/.test(type);
  if (!isPlain || insideOf(action).length > 0) {
    reader.warn(
      action,
      `the companion cannot run this ${quote(action.word('type'))}; it is kept as words`,
    );
  }
  return reader.cut(inWords(action, reader), action);
}

function bonusOf(consume: Cursor, owner: string, reader: Reader): Bonus {
  const bonus: Bonus = { consume: elementsOf(consume) };
  const notes: string[] = [];
  for (const gain of insideOf(consume)) {
    const [type, count] = [typeOf(gain), countOf(gain)];
    const isChange = count !== undefined && signOf(gain) !== 0 && insideOf(gain).length === 0;
    const effect =
      type === 'condition' && /^(?:attack|condition)$/.test(owner) && effectOf(gain, reader);
    if (effect) bonus.conditions = [...(bonus.conditions ?? []), effect];
    else if ((isChange || (count !== undefined && isModifier(gain))) && type === owner) {
      bonus.value = count;
      notes.push(...insideOf(gain).map((each) => asText(each, reader)));
    } else if (isChange && type === 'range') bonus.range = count;
    else if (isChange && type === 'target' && owner === 'attack') bonus.targets = count;
    else if (count !== undefined && /^(?:pierce|push|pull)$/.test(type) && owner === 'attack')
      bonus[type as 'pierce'] = Math.abs(count);
    else if (type === 'area' && owner === 'attack' && areaOf(gain)) bonus.area = areaOf(gain);
    else notes.push(asText(gain, reader));
  }
  return notes.length > 0 ? { ...bonus, text: reader.cut(notes.join(', '), consume) } : bonus;
}

function detailsOf(parts: readonly Cursor[], owner: string, reader: Reader): Details {
  const details: Details = { counts: {}, conditions: [], bonuses: [], notes: [], then: [] };
  const take = (detail: Cursor): void => {
    const [type, count] = [typeOf(detail), countOf(detail)];
    const fits = DETAILS_OF[owner]?.includes(type);
    if (isConsume(detail)) return void details.bonuses.push(bonusOf(detail, owner, reader));
    if (isSummon(detail)) return void details.then.push(...summonsOf(detail, reader));
    const effect = fits && type === 'condition' && effectOf(detail, reader);
    if (type === 'element') details.then.push({ action: 'infuse', elements: elementsOf(detail) });
    else if (effect) details.conditions.push(effect);
    else if (fits && type === 'area' && !details.area && areaOf(detail))
      details.area = areaOf(detail);
    else if (fits && type === 'jump') details.jump = true;
    else if (fits && type === 'specialtarget') {
      const whom = detail.word('value');
      details.who =
        whom === 'self'
          ? 'self'
          : /^(?:self|all(?:y|ies|Allies))/.test(whom)
            ? 'allies'
            : 'enemies';
      if (whom !== 'self') details.notes.push(inWords(detail, reader));
      return;
    } else if (
      fits &&
      count !== undefined &&
      type === 'range' &&
      signOf(detail) !== 0 &&
      owner === 'attack'
    ) {
      details.counts.range_change = count;
    } else if (fits && count !== undefined && count >= 0 && type !== 'condition') {
      details.counts[type === 'target' ? 'targets' : (type as 'range')] = count;
    } else if (!/^self$/.test(detail.word('value')))
      return void details.notes.push(asText(detail, reader));
    insideOf(detail).forEach(take);
  };
  parts.forEach(take);
  return details;
}

function summonsOf(action: Cursor, reader: Reader): PlainAction[] {
  const standees = action.list('valueObject').flatMap((spawn) => {
    const standee = spawn.find('monster');
    if (!standee) return [];
    reader.warnUnknownKeys(spawn, ['monster', 'count']);
    const given = spawn.find('count');
    const count = given ? reader.quantity(given) : 1;
    const counts = PARTY_SIZES.map((C) => evaluate(count ?? 1, { C, L: 1 }));
    if (String(count).includes('L'))
      reader.warn(spawn, 'a number of summons cannot depend on the level; that of level 1 is used');
    const own = standee.find('health');
    // Here Secretariat's H is the health that the summoner has left.
    const health = own && reader.quantity(own, ['HP'], own.text().replace(/HP?/g, 'HP'));
    const place = { ...placeOf(standee, reader, ['health']), health: health ?? undefined };
    return Array.from({ length: Math.min(MOST_ACTIONS, Math.max(...counts)) }, (_, copy) => {
      const [two, three, four] = [place.two, place.three, place.four].map((rank, size) =>
        copy < counts[size]! ? rank : 'absent',
      );
      return { ...place, two: two!, three: three!, four: four! };
    });
  });
  const summons = (places: ReturnType<typeof placeOf>[]): PlainAction[] => {
    const notes = insideOf(action).map((each) => asText(each, reader));
    const text = reader.cut(notes.join(', '), action) || undefined;
    return places.map((place) => ({ action: 'summon', ...place, text }));
  };
  if (standees.length > 0) return summons(standees);
  // Older files name the monster in the value, as `wolf`, `wolf:elite` or its label.
  const [, name, rank] =
    /^(?:%data\.monster\.)?([a-z][a-z\d-]*)%?(?::(normal|elite))?$/.exec(action.word('value')) ??
    [];
  // A whole edition has all its monsters, so another name there is a kind, such as any demon.
  const { collection, edition } = reader;
  const isWhole = collection.all('scenario', edition).length > 1;
  if (!name || (isWhole && !collection.find('monster', name, edition)))
    return [{ action: 'other', text: asText(action, reader) }];
  const each = rank === 'elite' ? 'elite' : 'normal';
  const monster = collection.resolve('monster', name, action, reader);
  return summons([{ monster, two: each, three: each, four: each }]);
}

export function plainActionsOf(
  action: Cursor,
  reader: Reader,
  beside: Cursor[] = [],
): PlainAction[] {
  reader.warnUnknownKeys(action, KEYS);
  const type = typeOf(action).replace('sufferdamage', 'damage');
  const asWords = (): PlainAction[] => {
    const words = [action, ...beside].map((each) => asText(each, reader));
    const text = reader.cut(words.join(', '), action);
    return text ? [{ action: text.startsWith('On death') ? 'trait' : 'other', text }] : [];
  };
  if (isSummon(action)) return summonsOf(action, reader);
  if (type === 'element' && !isConsume(action)) {
    const after = insideOf(action).flatMap((each) => plainActionsOf(each, reader));
    return [{ action: 'infuse', elements: elementsOf(action) }, ...after];
  }
  // The companion gives Shield and Retaliate to nobody but the figure that acts.
  const isForOthers =
    /^(?:shield|retaliate)$/.test(type) &&
    insideOf(action).some(
      (each) => typeOf(each) === 'specialtarget' && !each.word('value').startsWith('self'),
    );
  if (!Object.hasOwn(DETAILS_OF, type) || isForOthers || isModifier(action)) return asWords();
  const effect = type === 'condition' ? effectOf(action, reader) : undefined;
  const value = type === 'condition' ? effect && 0 : valueOf(action, reader, ['X']);
  if (value === undefined) return asWords();

  const isShove = type === 'push' || type === 'pull';
  if (isShove && [...insideOf(action), ...beside].some(isConsume)) return asWords();
  const parts = [...insideOf(action), ...beside];
  const { counts, conditions, bonuses, who, jump, area, notes, then } = detailsOf(
    parts,
    type,
    reader,
  );
  if (value === null) notes.unshift(`the value is ${action.word('value')}`);
  const common = {
    ...counts,
    text: notes.length > 0 ? reader.cut(notes.join(', '), action) : undefined,
    bonuses:
      bonuses.length > 0 ? reader.atMost(6, bonuses, action, 'consumes of an action') : undefined,
  };
  const amount = { ...common, value: value ?? 0 };
  const fixed = signOf(action) === 0 || undefined;
  const main = ((): PlainAction => {
    if (effect) {
      const usual = !POSITIVE_EFFECTS.includes(effect)
        ? 'enemies'
        : counts.range
          ? 'allies'
          : 'self';
      return { action: 'apply', ...common, conditions: [effect, ...conditions], who: who ?? usual };
    }
    if (isShove) return { action: type, ...amount };
    if (type === 'move') return { action: 'move', ...amount, fixed, jump };
    if (type === 'attack') {
      return {
        action: 'attack',
        ...amount,
        fixed,
        area,
        conditions: conditions.length > 0 ? conditions : undefined,
      };
    }
    if (type === 'heal')
      return { action: 'heal', ...amount, who: who ?? (counts.range ? 'allies' : 'self') };
    if (type === 'damage')
      return { action: 'damage', ...amount, who: who ?? (counts.range ? 'enemies' : 'self') };
    return { action: type === 'shield' ? 'shield' : 'retaliate', ...amount };
  })();
  return [main, ...then];
}

/** A consume that only modifies belongs to the last action before it that it can change. */
function linesOf(actions: readonly Cursor[]): Line[] {
  const lines: Line[] = [];
  for (const action of flattenLayout(actions)) {
    const changed = isConsume(action) ? insideOf(action).filter(isModifier).map(typeOf) : [];
    const owner = lines.findLast((line) => {
      const type = typeOf(line.action);
      const details = Object.hasOwn(DETAILS_OF, type) ? DETAILS_OF[type] : [];
      return changed.some((each) => each === type || details?.includes(each));
    });
    if (owner) owner.bonuses.push(action);
    else lines.push({ action, bonuses: [] });
  }
  return lines;
}

type OwnAction = Exclude<Action, { action: 'special' }>;

function actionsOf({ action, bonuses }: Line, reader: Reader): OwnAction[] {
  const inside = insideOf(action);
  if (typeOf(action) === 'custom' && inside.length > 0 && inside.every(isConsume)) {
    const text = reader.prose(action, 'value') || 'See the card';
    return [{ action: 'other', text }, ...ownActionsOf(inside, reader)];
  }
  if (!isConsume(action)) return plainActionsOf(action, reader, bonuses);
  const gains = inside.flatMap((gain) => plainActionsOf(gain, reader));
  const actions: PlainAction[] =
    gains.length > 0 ? gains : [{ action: 'other', text: 'No effect' }];
  return [
    { action: 'consume', elements: elementsOf(action), actions: limited(actions, action, reader) },
  ];
}

/** The actions of a boss's special, which cannot call another. */
export function ownActionsOf(given: readonly Cursor[], reader: Reader): OwnAction[] {
  const actions = linesOf(given).flatMap((line) => actionsOf(line, reader));
  return given[0] ? limited(actions, given[0], reader) : [];
}

export function cardActionsOf(card: Cursor, reader: Reader): Action[] {
  const actions = linesOf(card.list('actions')).flatMap((line): Action[] =>
    typeOf(line.action) === 'special'
      ? [{ action: 'special', number: line.action.get('value').whole(1, 9) }]
      : actionsOf(line, reader),
  );
  return limited(actions, card, reader);
}

function limited<Each>(actions: Each[], at: Cursor, reader: Reader): Each[] {
  return reader.atMost(MOST_ACTIONS, actions, at, 'actions');
}
