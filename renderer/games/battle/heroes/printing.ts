import { checkBuild, idFromName, type Build, type ContentIndex } from '#shared/games/battle';
import type { RosterHero } from '#shared/protocol';
import { openPrint, type PrintSubject } from '#renderer/ui';

function asDraft(id: string, build: Build): PrintSubject['drafts'][number] {
  return { kind: 'heroes', value: { ...build, id } };
}

export function printHero(build: Build): void {
  const id = idFromName(build.name) || 'hero';
  openPrint({
    game: 'battle',
    name: build.name,
    only: { kind: 'heroes', id },
    drafts: [asDraft(id, build)],
  });
}

/** The whole set, with sheets and tokens for the roster's heroes too. */
export function printSet(lookup: ContentIndex, roster: RosterHero[], firstShown?: string): void {
  const legal = roster.filter(({ build }) => checkBuild(lookup, build).length === 0);
  openPrint({
    game: 'battle',
    drafts: legal.map(({ id, build }) => asDraft(id, build)),
    firstShown,
  });
}
