import { Typesetter } from '#electron/print/typesetter';
import { printFiles } from '#electron/print/print-files';
import { DIFFICULTIES } from '#shared/games/battle';
import { battlePrint } from '#shared/games/battle/print';
import { printRequestSchema } from '#shared/print';
import { content } from '#tests/support/battle';
import type { Measurement } from './report';

export function measure(): Measurement[] {
  const typesetter = new Typesetter();
  const print = (order) => {
    typesetter.clear();
    const began = performance.now();
    const request = printRequestSchema.parse({ game: 'battle', ...order });
    const job = { order: request, content, pictures: [] };
    const [{ bytes }] = [...printFiles(typesetter, battlePrint, job, new Set())];
    const sides = Buffer.from(bytes)
      .toString('latin1')
      .match(/\/Type ?\/Page\b/g).length;
    return { sides, milliseconds: performance.now() - began };
  };
  // The hardest level has the most monsters, and each paper cuts a map in its own way.
  const kits = content.scenarios.flatMap(({ id }) =>
    ['a4', 'letter'].map((paper) => {
      const kit = { scenario: id, players: 2, difficulty: DIFFICULTIES.at(-1) };
      return { id, paper, ...print({ kit, options: { paper, duplex: false } }) };
    }),
  );
  const most = (key) => kits.reduce((best, kit) => (kit[key] > best[key] ? kit : best));
  const [thickest, slowest, whole] = [most('sides'), most('milliseconds'), print({})];
  return [
    {
      name: 'The thickest kit for two heroes',
      value: thickest.sides,
      unit: 'sides',
      atMost: 20,
      detail: `${thickest.id} on ${thickest.paper}; the thinnest has ${Math.min(...kits.map(({ sides }) => sides))}`,
    },
    {
      name: 'The slowest kit, against the whole set',
      value: slowest.milliseconds / whole.milliseconds,
      unit: '×',
      atMost: 1 / 3,
      detail: `${Math.round(slowest.milliseconds)} ms against ${Math.round(whole.milliseconds)} ms`,
    },
  ];
}
