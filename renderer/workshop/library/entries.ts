import type { LibraryEntry } from '#shared/protocol';
import { lookOf, type KindLooks } from '../kinds';

/** One tab of the library. */
export interface LibraryFilter {
  /** A kind, or `all`, `mine` or `drafts`. */
  id: string;
  name: string;
  icon: string;
}

export function isMine({ origin, hasDraft }: LibraryEntry): boolean {
  return origin !== 'shipped' || hasDraft;
}

export function filtersOf(looks: KindLooks): [LibraryFilter, ...LibraryFilter[]] {
  return [
    { id: 'all', name: 'Everything', icon: 'bookshelf' },
    { id: 'mine', name: 'Yours', icon: 'anvil' },
    { id: 'drafts', name: 'Unfinished', icon: 'quill-ink' },
    ...Object.entries(looks).map(([id, { many, icon }]) => ({ id, name: many, icon })),
  ];
}

/** The entries that each tab holds, by its id. A tab without any may be missing. */
export function byFilter(all: LibraryEntry[]): Partial<Record<string, LibraryEntry[]>> {
  const mine = all.filter(isMine);
  const drafts = mine.filter(({ hasDraft }) => hasDraft);
  return { ...Object.groupBy(all, ({ kind }) => kind), all, mine, drafts };
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Every word must be there, in any case and with or without accents. */
export function matching(
  looks: KindLooks,
  entries: readonly LibraryEntry[],
  query: string,
): LibraryEntry[] {
  if (query.trim() === '') return [...entries];
  const words = plain(query).split(/\s+/);
  return entries.filter(({ name, id, description, kind }) => {
    const text = plain([name, id, description, lookOf(looks, kind).one].join(' '));
    return words.every((word) => text.includes(word));
  });
}

export interface Group {
  title: string;
  entries: LibraryEntry[];
}

/** Unfinished work first, then the user's own with the latest in front, then the rest by kind. */
export function grouped(looks: KindLooks, entries: readonly LibraryEntry[]): Group[] {
  const byKind = Map.groupBy(entries, (entry) => (isMine(entry) ? null : entry.kind));
  const mine = (byKind.get(null) ?? []).sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
  const groups = [
    { title: 'Unfinished drafts', entries: mine.filter(({ hasDraft }) => hasDraft) },
    { title: 'Yours', entries: mine.filter(({ hasDraft }) => !hasDraft) },
    ...Object.entries(looks).map(([kind, { many }]) => {
      return { title: many, entries: byKind.get(kind) ?? [] };
    }),
  ];
  return groups.filter((group) => group.entries.length > 0);
}

/** The groups, cut off after so many entries. */
export function firstOf(groups: readonly Group[], count: number): Group[] {
  let left = count;
  return groups.flatMap(({ title, entries }) => {
    const taken = entries.slice(0, left);
    left -= taken.length;
    return taken.length > 0 ? [{ title, entries: taken }] : [];
  });
}

export function standingOf({
  origin,
  hasDraft,
  setAside,
  extends: parent,
}: LibraryEntry): string | null {
  if (setAside) return 'Needs repair';
  if (hasDraft) return origin === 'new' ? 'Draft' : 'Unsaved changes';
  if (origin === 'changed') return 'Your version';
  return parent && 'Variant';
}
