import { Typesetter } from '#electron/print/typesetter';
import { printFiles } from '#electron/print/print-files';
import { battlePrint } from '#shared/games/battle/print';
import { printRequestSchema } from '#shared/print';
import { content } from '#tests/support/battle';
import type { Measurement } from './report';

const ROUNDS = 4;

/** The baseline: a name and three sentences in a frame, nine to a page. */
const PLAIN_CARDS = `
#set page(paper: "a4", margin: 20pt)
#set text(font: "Alegreya Sans", size: 9pt)
#grid(columns: 3, ..json(bytes(sys.inputs.cards)).map(card => block(
  width: 180pt, height: 252pt, inset: 12pt, stroke: 0.5pt,
  [#text(size: 14pt, weight: 700, card.name) #parbreak() #card.text],
)))`;

export function measure(): Measurement[] {
  const typesetter = new Typesetter();
  const guardian = content.monsters.find(({ id }) => id === 'stone-guardian');

  // Names, art, numbers and diagrams all vary, or Typst would lay out one and repeat it.
  const bestiary = (count) =>
    Array.from({ length: count }, (_, index) => {
      const ids = Object.keys(guardian.states);
      const drawn = (digit) => ids[Math.floor(index / ids.length ** digit) % ids.length];
      const transitions = (at) => ({
        red: drawn(at),
        blue: drawn(at + 1),
        green: drawn(at + 2),
        white: drawn(at + 3),
      });
      const states = Object.entries(guardian.states).map(([id, state], at) => [
        id,
        {
          ...state,
          name: `${id} ${index}`,
          transitions: transitions(at),
          ...(state.damage && {
            damage: 1 + ((index + at) % 5),
            power: 1 + (index % 7),
            agility: 1 + (index % 6),
          }),
        },
      ]);
      return {
        ...guardian,
        id: `m${index}`,
        name: `Guardian ${index}`,
        icon: content.monsters[index % content.monsters.length].icon,
        hp: 10 + (index % 90),
        stats: { ...guardian.stats, armor: index % 5, guard: index % 7, speed: 1 + (index % 6) },
        beads: { red: 1 + (index % 7), blue: 1 + (index % 5), green: 1 + (index % 6), white: 1 },
        states: Object.fromEntries(states),
      };
    });
  const printing = (order, changes = {}) => {
    const job = {
      order: printRequestSchema.parse({ game: 'battle', ...order }),
      content: { ...content, ...changes },
      pictures: [],
    };
    return () => [...printFiles(typesetter, battlePrint, job, new Set())];
  };
  const cards = JSON.stringify(
    bestiary(180).map(({ name, description, hp }) => ({
      name,
      text: `${name} has ${hp} HP. ${description} It is immune to being pushed.`,
    })),
  );
  const time = (work) => {
    typesetter.clear();
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  const works = [
    // Untagged, as the typesetter's own PDFs are.
    () =>
      typesetter.compiler.pdf(
        { mainFileContent: PLAIN_CARDS, inputs: { cards } },
        { pdfTags: false },
      ),
    ...[180, 1800].map((count) =>
      printing({ components: ['monster-cards'] }, { monsters: bestiary(count) }),
    ),
  ];
  const rounds = Array.from({ length: ROUNDS }, () => works.map(time));
  const [plain, some, many] = works.map((_, index) =>
    Math.min(...rounds.map((round) => round[index])),
  );
  const against = (a, b) => `${Math.round(a)} ms against ${Math.round(b)} ms`;
  return [
    {
      name: '180 monster cards with diagrams, against plain cards',
      value: some / plain,
      unit: '×',
      atMost: 10,
      detail: against(some, plain),
    },
    {
      name: '1,800 monster cards, against 180',
      value: many / some,
      unit: '×',
      atMost: 12,
      detail: against(many, some),
    },
    { name: 'The whole set as PDFs', value: time(printing({})) / 1000, unit: 's' },
    {
      name: 'The whole set in all formats',
      value: time(printing({ formats: ['pdf', 'png', 'md', 'json'] })) / 1000,
      unit: 's',
    },
  ];
}
