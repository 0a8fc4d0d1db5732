import { Typesetter } from '#electron/print/typesetter';
import { printFiles } from '#electron/print/print-files';
import { battlePrint } from '#shared/games/battle/print';
import { mergePacks, packSchema } from '#shared/games/battle';
import { printRequestSchema } from '#shared/print';
import { content as shipped } from './battle';
import { Pdf } from './pdf';
import type { Scratch } from './scratch';

const typesetter = new Typesetter();

/** Prints the shipped content, with a pack laid over it, into a scratch folder. */
export function printInto(scratch: Scratch, order: object, pack = {}, pictures: Uint8Array[] = []) {
  const content = mergePacks([shipped, packSchema.parse(pack)]);
  return printJob(scratch, order, { content, pictures });
}

export function printJob(scratch: Scratch, order: object, sources: object) {
  const job = {
    order: printRequestSchema.parse({ game: 'battle', ...order }),
    pictures: [],
    ...sources,
  };
  const warnings = new Set<string>();
  const files = [...printFiles(typesetter, battlePrint, job, warnings)];
  const paths = files.map(({ name, bytes }) => scratch.write(name, bytes));
  return {
    files,
    warnings: [...warnings],
    pdf: (component: string) =>
      new Pdf(paths[files.findIndex((file) => file.component === component)]),
  };
}

/** A boss whose states are named `Stance 1` and so on, each leading to four others. */
export function monsterWith(count: number, changes = {}) {
  const next = (index: number, step: number) => `s${(index + step) % count}`;
  const states = Array.from({ length: count }, (_, index) => [
    `s${index}`,
    {
      name: `Stance ${index + 1}`,
      damage: 1,
      power: 2 + (index % 5),
      agility: 3 + (index % 4),
      transitions: {
        red: next(index, 1),
        blue: next(index, 2),
        green: next(index, 7),
        white: 's0',
      },
    },
  ]);
  const beads = { red: 3, blue: 2, green: 2, white: 1 };
  return {
    id: 'subject',
    name: 'Test Subject',
    hp: 9,
    beads,
    states: Object.fromEntries(states),
    ...changes,
  };
}
