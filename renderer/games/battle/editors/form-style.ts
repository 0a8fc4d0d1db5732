import { itemIn, listOf, valueAt, type Path } from '#shared/content/editing';
import { describeMoment, wordsOf, type Moment, type MonsterDefinition } from '#shared/games/battle';
import { followUp } from '#shared/games/battle/editing/abilities';
import { stateName, statesAtLevels } from '#shared/games/battle/editing/monster';
import { capitalised } from '#shared/kernel';
import type { FormStyle, OpenItem, Option, Wording } from '#renderer/workshop/session/form-style';
import { keyAt } from '#renderer/workshop/fields/schema-at';
import { cardKeys, fittedRow, foldedKeys, holdsStats, summaryOf } from './cards';
import { KEYWORDS, ROW_WORDINGS, WORDINGS } from './field-labels';
import { formulaHelp } from './formula-help';
import { momentAt, speakerAt } from './speaker';
import TakesInput from './TakesInput.svelte';
import AreaInput from './AreaInput.svelte';
import BeadsInput from './BeadsInput.svelte';

function wording({ ref, value, content }: OpenItem, path: Path): Wording {
  const key = keyAt(path);
  const usual = (Object.hasOwn(WORDINGS, key) && WORDINGS[key]) || {};
  // Among stats, `power` is a bonus and not an attack's own.
  if (holdsStats(path.slice(0, -1))) {
    const extra = itemIn(content, 'extra_stats', String(key));
    return { label: extra?.name ?? usual.label, hint: extra && 'Formulas read it.', absent: '0' };
  }
  if (ref.kind === 'rules' && key === 'inventory') return {};
  const list = String(path.at(-3));
  if (key === 'triggers' && ref.kind !== 'terrain') return {};
  if (key === 'name' && (list === 'parts' || list === 'options')) {
    return { absent: wordsOf(String(valueAt(value, [...path.slice(0, -1), 'id']))) };
  }
  const inRow = ROW_WORDINGS[`${list}.${key}`];
  if (inRow) return inRow;
  // A hero's attack effect changes the weapon's attack, and keeps whatever it leaves out.
  const holder = valueAt(value, [...path.slice(0, -1), 'action']);
  const isChange = holder === 'attack' && ref.kind !== 'monsters' && !/bonus$|^if$/.test(key);
  return isChange ? { label: usual.label, absent: 'usual' } : usual;
}

/** A monster's own states, or those of every monster for an effect on another. */
function statesAt({ ref, value, content }: OpenItem, path: Path): Option[] {
  const who = valueAt(value, [...path.slice(0, -1), 'who']) ?? 'self';
  const isOwn = ref.kind === 'monsters' && who === 'self';
  const monsters = (isOwn ? [value] : listOf(content, 'monsters')) as MonsterDefinition[];
  const states = monsters.flatMap((monster) =>
    (path[0] === 'difficulty' && isOwn ? statesAtLevels(monster) : Object.keys(monster.states)).map(
      (id) => [id, stateName(monster, id)] as const,
    ),
  );
  return [...new Map(states)]
    .map(([id, label]) => ({ value: id, label }))
    .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
}

/** Whether an effect can do anything at this place. */
function suits(open: OpenItem, path: Path, action: Option['value']): boolean {
  const when = momentAt(open, path);
  if (action === 'summon') return open.ref.kind === 'monsters' || open.ref.kind === 'conditions';
  if (action === 'boost') return when === 'attacked' || when === 'ally_attacked';
  return action !== 'intercept' || when === 'ally_attacked';
}

function options(open: OpenItem, path: Path, usual: Option[] | null): Option[] | null {
  const { content } = open;
  const key = keyAt(path);
  const field = (kind: string, { value }: Option, name: string): unknown =>
    valueAt(itemIn(content, kind, String(value)), [name]);
  if (key === 'effect') {
    const changes = listOf(valueAt(content, ['rules']), 'terrain_changes');
    return changes.map(({ id }) => ({ value: id, label: capitalised(id.replaceAll('_', ' ')) }));
  }
  if (key === 'state' || key === 'else') return statesAt(open, path);
  if (key === 'id' && path.at(-3) === 'triggers') {
    const id = valueAt(open.value, path) ?? `${open.value.id}-${Number(path.at(-2)) + 1}`;
    return [{ value: String(id), label: 'Is asked first' }];
  }
  if (!usual) return null;
  switch (key) {
    case 'shield':
    case 'armor':
    case 'accessory':
      return usual.filter((option) => field('items', option, 'kind') === key);
    case 'actions':
      // Nobody needs to be taught a common action.
      return usual.filter((option) => field('actions', option, 'common') !== true);
    case 'action':
      return usual.filter(({ value }) => suits(open, path, value));
    case 'when':
      return usual.map(({ value }) => {
        const opening = describeMoment(value as Moment, speakerAt(open, path).voice);
        return { value, label: opening.replace(/^When /, '').replace(/^A/, 'a') };
      });
    case 'who': {
      const { target } = speakerAt(open, path);
      return usual.map((one) =>
        one.value === 'target' && target ? { ...one, label: capitalised(target) } : one,
      );
    }
    case 'minion': {
      // A boss can be summoned too, but that is seldom what is wanted.
      const rank = (option: Option): number => (field('monsters', option, 'minion') ? 0 : 1);
      return usual.toSorted((a, b) => rank(a) - rank(b));
    }
    case 'side':
      // Having none means the same.
      return usual.filter(
        ({ value }) => value !== 'monsters' || valueAt(open.value, path) === value,
      );
    case 'immune':
      return [{ value: 'push', label: 'Being pushed' }, ...usual];
    default:
      return usual;
  }
}

export const FORM_STYLE: FormStyle = {
  wording,
  keywords: KEYWORDS,
  options,
  widgets: {
    area: AreaInput,
    beads: BeadsInput,
    takes: TakesInput,
    backpack: 'tally',
    starts_with: 'tally',
  },
  rowNouns: {
    effects: 'an effect',
    on_break: 'an effect',
    triggers: 'a trigger',
    options: 'an option',
    parts: 'a part',
    or: 'a way to pay',
  },
  keys: cardKeys,
  summary: summaryOf,
  formulas: formulaHelp,
  followUp: ({ ref, value }, changed, path) => followUp(ref.kind, value, changed, path),
  folded: foldedKeys,
  fitted: fittedRow,
};
