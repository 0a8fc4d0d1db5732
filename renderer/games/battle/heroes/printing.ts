import { checkBuild, idFromName, type Build, type ContentIndex } from '#shared/games/battle';
import type { RosterHero } from '#shared/games/battle/contract';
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

/** The roster's legal heroes, which get sheets and tokens when the whole game is printed. */
export function legalHeroDrafts(
  lookup: ContentIndex,
  roster: RosterHero[],
): PrintSubject['drafts'] {
  const legal = roster.filter(({ build }) => checkBuild(lookup, build).length === 0);
  return legal.map(({ id, build }) => asDraft(id, build));
}
