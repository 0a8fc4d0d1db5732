import type { Path } from '#shared/content/editing';
import { metaOf } from '#shared/content/reading/schema-shape';
import { capitalised } from '#shared/kernel';
import type { EditorSession } from '../session/session.svelte';
import type { Wording } from '../session/form-style';
import { keyAt, schemaAt } from './schema-at';

const INITIALS = new Map([
  ['hp', 'HP'],
  ['xp', 'XP'],
]);

export function asWords(key: string): string {
  const words = key.split('_').map((word) => INITIALS.get(word) ?? word);
  return capitalised(words.join(' '));
}

/** The game's own wording, or else the schema's, or else the key. */
export function wordingAt(session: EditorSession, path: Path): Wording & { label: string } {
  const schema = schemaAt(session, path);
  const { title, description } = schema ? metaOf(schema) : {};
  const { label, hint, absent } = session.style.wording?.(session, path) ?? {};
  return { label: label ?? title ?? asWords(keyAt(path)), hint: hint ?? description, absent };
}

export function keywordLabel(session: EditorSession, key: string, keyword: string): string {
  return session.style.keywords?.[key]?.[keyword] ?? asWords(keyword);
}
