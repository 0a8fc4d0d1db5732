import { inspectPack, mergePacks } from '../games/battle';
import { CONTENT_KINDS, type BattleContent, type Finding, type Pack } from '../games/battle/schema';
import { inspected, withFindings, type Reading } from './document';
import { quote, type Problem } from './problems';
import { respellReferences } from './references';
import { STAND_INS } from './schema-shape';
import { singular } from './wording';

/** The files of one pack. An id may be given once in a pack; a later pack may replace it. */
export type PackFiles = readonly Reading<Pack>[];

export interface Assembly {
  /** Holds stand-ins if there is an error among the problems. */
  content: BattleContent;
  problems: Problem[];
}

/** Lays packs over the base, and checks each file against the whole. */
export function assembleContent(packs: readonly PackFiles[], base?: BattleContent): Assembly {
  const drafts = packs.flat().flatMap((reading) => reading.draft ?? []);
  const merge = (): BattleContent => mergePacks(base ? [base, ...drafts] : drafts);
  respellReferences([drafts, packs.flat().map(({ secondDraft }) => secondDraft)], merge());
  const content = merge();
  const problems = packs.flatMap((files) => {
    const homes = new Map<string, Reading<Pack>>();
    return files.flatMap((reading) => {
      if (!reading.draft) return reading.problems;
      const repeats = findRepeats(reading.draft, reading, homes);
      const checked = inspected(reading, (draft) => inspectPack(draft, content));
      return withFindings(checked, repeats).problems;
    });
  });
  return { content, problems };
}

function findRepeats(
  pack: Pack,
  reading: Reading<Pack>,
  homes: Map<string, Reading<Pack>>,
): Finding[] {
  return CONTENT_KINDS.flatMap((kind) =>
    pack[kind].flatMap(({ id }, index): Finding[] => {
      const home = homes.get(`${kind}:${id}`);
      if (!home) homes.set(`${kind}:${id}`, reading);
      // An id that is missing has been reported already.
      if (!home || id === STAND_INS[0].text) return [];
      const where = home === reading ? 'earlier in this file' : `in ${home.file}`;
      const message = `there is already a ${singular(kind)} ${quote(id)} ${where}; give one another id`;
      return [{ severity: 'error', path: [kind, index, 'id'], message }];
    }),
  );
}
