import { CRESTS, TITLE, type ContentIndex } from '..';
import { heading, figure, paragraph } from '#shared/print/blocks';
import { BRASS, Drawing, INK, MUTED, RULE, WHITE } from '#shared/print/drawing';
import type { Figure, Section } from '#shared/print/model';
import { PARCHMENT } from './palette';
import { casualtyTable, scoringLines } from './rulebook';

const WIDTH = 490;
const CAPTIONS = 190;
const HEAD = 70;
/** The rows share this much height, up to a comfortable size each. */
const BODY = 400;

function grid(rules: ContentIndex): Figure {
  const [artifacts, battles, army] = scoringLines(rules);
  const turns = Array.from({ length: rules.ruleset.turns }, (_, at) => at + 1);
  const rows = [
    ...turns.map((turn) => ({ name: `Turn ${turn}`, note: 'Tick the winner', isTick: true })),
    { name: 'Artifacts', note: artifacts, isTick: false },
    { name: 'Battles won', note: battles, isTick: false },
    { name: 'Standing army', note: army, isTick: false },
    { name: 'Total', note: 'A tie goes to the most artifacts', isTick: false },
  ];
  const height = Math.min(44, BODY / rows.length);
  const column = (WIDTH - CAPTIONS) / CRESTS.length;
  const sheet = new Drawing(WIDTH, HEAD + rows.length * height);
  const centreOf = (seat: number): number => CAPTIONS + (seat + 0.5) * column;

  rows.forEach(({ name, note, isTick }, at) => {
    const y = HEAD + at * height;
    const wash = at === rows.length - 1 ? PARCHMENT : WHITE;
    sheet.rect({ x: 0, y, width: WIDTH, height }, { wash, stroke: RULE });
    const box = { x: 8, y: y + 3, width: CAPTIONS - 14, height: height * 0.42 };
    sheet.label(name, box, { font: 'title', size: 11, align: 'left', colour: INK });
    sheet.label(note, { ...box, y: y + height / 2 }, { align: 'left', colour: MUTED });
    if (!isTick) return;
    CRESTS.forEach((_, seat) => sheet.circle(centreOf(seat), y + height / 2, 8, { stroke: MUTED }));
  });
  CRESTS.forEach(({ icon, colour }, seat) => {
    const x = CAPTIONS + seat * column;
    sheet.icon(icon, centreOf(seat), 20, 32, colour);
    sheet.path(`M${x + 7} ${HEAD - 8}h${column - 14}`, { stroke: MUTED, dash: '1 2' });
    sheet.path(`M${x} ${HEAD}V${sheet.height}`, { stroke: RULE });
  });
  sheet.path(`M0 ${HEAD}H${WIDTH}M0 ${HEAD + turns.length * height}H${WIDTH}`, {
    stroke: BRASS,
    width: 1.4,
  });
  return sheet;
}

export function scoreSheet(rules: ContentIndex): Section[] {
  const blocks = [
    {
      type: 'banner' as const,
      name: TITLE,
      kicker: 'Score sheet',
      icon: 'crown',
      text: 'Write a name under each crest.',
      colour: BRASS,
    },
    figure(grid(rules)),
    heading('Creatures lost in a battle'),
    casualtyTable(rules),
    paragraph('Defense holds if it is at least the strongest enemy’s strength.'),
  ];
  return [{ type: 'sheet', name: 'Score sheet', blocks }];
}
