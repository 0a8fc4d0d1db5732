import type { LibraryEntry } from '#shared/protocol';
import { lookOf, type KindLooks } from '../kinds';

/** One tab of the library. */
export interface LibraryFilter {
  id: string;
  name: string;
  icon: string;
  holds(entry: LibraryEntry): boolean;
}

export function isMine({ origin, hasDraft }: LibraryEntry): boolean {
  return origin !== 'shipped' || hasDraft;
}

export function filtersOf(looks: KindLooks): [LibraryFilter, ...LibraryFilter[]] {
  return [
    { id: 'all', name: 'Everything', icon: 'bookshelf', holds: () => true },
    { id: 'mine', name: 'Yours', icon: 'anvil', holds: isMine },
    { id: 'drafts', name: 'Unfinished', icon: 'quill-ink', holds: ({ hasDraft }) => hasDraft },
    ...Object.entries(looks).map(([kind, { many, icon }]): LibraryFilter => {
      return { id: kind, name: many, icon, holds: (entry) => entry.kind === kind };
    }),
  ];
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
  const mine = entries.filter(isMine).sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
  const groups = [
    { title: 'Unfinished drafts', entries: mine.filter(({ hasDraft }) => hasDraft) },
    { title: 'Yours', entries: mine.filter(({ hasDraft }) => !hasDraft) },
    ...Object.entries(looks).map(([kind, { many }]) => {
      return {
        title: many,
        entries: entries.filter((each) => each.kind === kind && !isMine(each)),
      };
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
