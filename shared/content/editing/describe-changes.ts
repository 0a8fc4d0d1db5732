import { capitalised, counted, isRecord, pictureOfIcon } from '#shared/kernel';

const LONGEST = 48;
const INITIALS = /\b(?:hp|xp|ac)\b/g;

/** Such as "Attack power" for `attack.power`. A group that only holds named entries is left out. */
export function describeKey(key: string): string {
  const words = key.replace(/^(?:states|stats)\./, '').replace(/[._]/g, ' ');
  return capitalised(words.replace(INITIALS, (word) => word.toUpperCase()));
}

/** A value in a few words. */
export function describeValue(value: unknown): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value) && value.some(isRecord))
    return counted(value.length, 'entry', 'entries');
  if (typeof value === 'string' && pictureOfIcon(value)) return 'a picture';
  const parts = isRecord(value)
    ? Object.entries(value).map(([key, inner]) => `${key} ${describeValue(inner)}`)
    : [value].flat().map((each) => (Array.isArray(each) ? `[${each.join(', ')}]` : String(each)));
  const text = parts.join(', ') || 'none';
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
