import { disc, line, mirrored, oval, shape, within, type Drawing } from '../kit/svg';
import { INK, IVORY } from './puppet';

/** Faces are drawn about their own middle, 64 wide and 90 high. */
export const JAWS = {
  fine: 'M-30-14C-31-52 31-52 30-14C32 10 22 32 0 40C-22 32-32 10-30-14z',
  heavy: 'M-32-14C-33-54 33-54 32-14L33 16Q30 34 14 44H-14Q-30 34-33 16z',
  round: 'M-33-12C-34-52 34-52 33-12C37 16 22 35 0 36C-22 35-37 16-33-12z',
};

export const SHADOW = '#3a123a38';

/** Neck, ears, skin and nose: all that comes before hair and expression. */
export function face(jaw: string, skin: string, neck = 12): Drawing {
  return [
    shape(
      `M${-neck} 20V42Q${-neck} 50 ${-neck - 10} 53Q-12 70 0 76Q12 70 ${neck + 10} 53Q${neck} 50 ${neck} 42V20z`,
      skin,
    ),
    shape(`M${-neck} 24H${neck}V36Q0 48 ${-neck} 48z`, SHADOW),
    mirrored(0, [oval(-32, 2, 5, 9, skin), oval(-33, 2, 2, 5, SHADOW)]),
    shape(jaw, skin),
    within(jaw, shape('M-40-50H-14Q-28-20-22 4Q-22 24-4 46H-40z', SHADOW)),
    shape('M-2-6Q-2 6-7 13Q-2 18 5 15Q-1 14-2 11z', '#3a123a55'),
    line('M2 2L3.5 10', '#ffffff40', 1.6),
  ];
}

/** An eye at `x`. It is `open` by 1 when calm, less when narrowed, more when startled. */
export function eye(x: number, iris: string, open = 1, glance = 0): Drawing {
  const lid = `M${x - 8} -3Q${x} ${-3 - 9 * open} ${x + 8} -3`;
  const white = `${lid}Q${x} ${2 + open} ${x - 8} -3z`;
  return [
    shape(white, IVORY),
    within(white, [
      disc(x + glance, -4, 4.1, iris),
      disc(x + glance, -4, 2.1, INK),
      disc(x + glance + 1.5, -5.2, 1, '#ffffff'),
    ]),
    line(lid, INK, 1.8),
  ];
}
