import { valueAt, type Path } from '#shared/content/editing';
import {
  describeOptions,
  describePart,
  describeTrigger,
  MOMENTS,
  nameOf,
  optionSchema,
  partSchema,
  triggerName,
  triggerSchema,
  type BattleContent,
  type Moment,
  type Part,
  type Trigger,
} from '#shared/games/battle';
import { isRecord } from '#shared/kernel';
import type { OpenItem } from '#renderer/workshop/session/form-style';
import { speakerAt } from './speaker';

// The cards of a form's lists: effects, triggers, options and parts.

const ATTACK_BASICS = ['damage', 'power_bonus', 'agility_bonus', 'area'];
const SELDOM = [
  'boss_stats',
  'monsters',
  'stats',
  'facing',
  'starts_with',
  'triggers',
  'if',
  'where',
  'spends',
  'or',
];
/** By list, the keys that its cards always show. */
const BASICS: Record<string, string[]> = {
  triggers: ['when', 'if', 'effects'],
  options: ['name', 'beads', 'wheel_cost', 'power_bonus', 'agility_bonus', 'damage_bonus'],
  parts: ['name', 'hp', 'arcs'],
  or: ['beads', 'spends'],
};
const TRIGGER_KEYS = [
  'when',
  'if',
  'beads',
  'spends',
  'or',
  'effects',
  'once',
  'name',
  'id',
  'text',
];
const GROUPS = ['allies', 'enemies', 'everyone'];

const listAt = (path: Path): string => (typeof path.at(-1) === 'number' ? String(path.at(-2)) : '');

/** Whether the place is a group of stats. */
export function holdsStats(path: Path): boolean {
  const key = String(path.at(-1));
  return (
    /^(boss_)?stats$/.test(key) || (path.length === 2 && /^(aura|arcs)$/.test(String(path[0])))
  );
}

export function cardKeys({ ref, value, content }: OpenItem, path: Path, usual: string[]): string[] {
  const written = Object.keys(valueAt(value, path) ?? {});
  if (holdsStats(path)) {
    return [...new Set([...usual, ...(content as BattleContent).extra_stats.map(({ id }) => id)])];
  }
  const list = listAt(path);
  // The id follows the name.
  if (list === 'options' || list === 'parts') return usual.filter((key) => key !== 'id');
  if (list !== 'triggers') return usual;
  // A monster holds no beads, and is never asked.
  const lacked = ref.kind === 'monsters' || ref.kind === 'rules' ? ['beads', 'or', 'id'] : [];
  return TRIGGER_KEYS.filter((key) => !lacked.includes(key) || written.includes(key));
}

/** The keys of a card that are shown only on request. */
export function foldedKeys(row: unknown, keys: readonly string[], path: Path): string[] {
  if (holdsStats(path)) return path.length > 1 ? [...keys] : [];
  const action = valueAt(row, ['action']);
  const basics = action === 'attack' ? ATTACK_BASICS : BASICS[listAt(path)];
  if (basics) return keys.filter((key) => !basics.includes(key));
  return keys.filter((key) => {
    if (key === 'within') return !GROUPS.includes(String(valueAt(row, ['who'])));
    if (key === 'text') return keys.includes('triggers');
    if (key === 'around') return action !== 'terrain';
    return SELDOM.includes(key) && !(key === 'stats' && action === 'boost');
  });
}

/** A card with errors has no text. */
export function summaryOf(
  open: OpenItem,
  path: Path,
): { title: string; text?: string } | undefined {
  const row = valueAt(open.value, path);
  if (!isRecord(row)) return undefined;
  const { lookup, voice } = speakerAt(open, path);
  switch (listAt(path)) {
    case 'triggers': {
      const { data } = triggerSchema.safeParse(row);
      const title = triggerName(row as Trigger) || `Trigger ${Number(path.at(-1)) + 1}`;
      return { title, text: data && describeTrigger(lookup, data, voice) };
    }
    case 'options': {
      const { data } = optionSchema.safeParse(row);
      return { title: nameOf(row as Part), text: data && describeOptions(lookup, [data])[0] };
    }
    case 'parts': {
      const { data } = partSchema.safeParse(row);
      return { title: nameOf(row as Part), text: data && describePart(lookup, data).join(' ') };
    }
  }
  return undefined;
}

/** A new row, set up so that it makes sense in the action, item, state or trigger that owns the list. */
export function fittedRow(row: unknown, owner: unknown, list: Path): unknown {
  if (!isRecord(row)) return row;
  if (list.at(-1) === 'triggers') return { ...row, when: 'hit' };
  if (list.at(-1) === 'parts') return { ...row, hp: 3 };
  if (!('action' in row)) return row;
  if (row.action === 'boost') return { ...row, stats: { guard: 1 } };
  const target = valueAt(owner, ['target']);
  if (row.direction === 'chosen' && target !== 'destination') {
    return { ...row, direction: 'toward' };
  }
  const when = valueAt(owner, ['when']) as Moment | undefined;
  const hasTarget = when
    ? MOMENTS[when] !== null && row.action !== 'heal' && row.action !== 'cure'
    : ['states', 'options', 'parts', 'difficulty'].includes(String(list[0])) ||
      ['enemy', 'ally', 'friend'].includes(String(target));
  return row.who === 'target' && !hasTarget ? { ...row, who: 'self' } : row;
}
