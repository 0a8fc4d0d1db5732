import { listOf, valueAt, type Path } from '#shared/content/editing';
import { capitalised } from '#shared/kernel';
import type { FormStyle, OpenItem, Option, Wording } from '#renderer/workshop/session/form-style';
import { keyAt } from '#renderer/workshop/fields/schema-at';
import { fittedEffect, foldedKeys } from './effects';
import { KEYWORDS, WORDINGS } from './field-labels';
import AreaInput from './AreaInput.svelte';
import BeadsInput from './BeadsInput.svelte';

function wording({ ref, value }: OpenItem, path: Path): Wording {
  const key = keyAt(path);
  const usual = (Object.hasOwn(WORDINGS, key) && WORDINGS[key]) || {};
  // Among stats, `power` is a bonus and not an attack's own.
  if (/stats$|^allies$|^enemies$/.test(String(path.at(-2)))) {
    return { label: usual.label, absent: '0' };
  }
  // A hero's attack effect changes the weapon's attack, and keeps whatever it leaves out.
  const holder = valueAt(value, [...path.slice(0, -1), 'action']);
  const isChange = holder === 'attack' && ref.kind !== 'monsters' && !key.endsWith('bonus');
  return isChange ? { label: usual.label, absent: 'usual' } : usual;
}

function options({ ref, content }: OpenItem, path: Path, usual: Option[] | null): Option[] | null {
  const key = keyAt(path);
  const field = (kind: string, { value }: Option, name: string): unknown =>
    valueAt(
      listOf(content, kind).find(({ id }) => id === value),
      [name],
    );
  if (key === 'effect') {
    const changes = listOf(valueAt(content, ['rules']), 'terrain_changes');
    return changes.map(({ id }) => ({ value: id, label: capitalised(id.replaceAll('_', ' ')) }));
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
      return usual.filter(({ value }) => value !== 'summon' || ref.kind === 'monsters');
    case 'minion': {
      // A boss can be summoned too, but that is seldom what is wanted.
      const rank = (option: Option): number => (field('monsters', option, 'minion') ? 0 : 1);
      return usual.toSorted((a, b) => rank(a) - rank(b));
    }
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
  widgets: { area: AreaInput, beads: BeadsInput, backpack: 'tally' },
  folded: foldedKeys,
  fitted: fittedEffect,
};
