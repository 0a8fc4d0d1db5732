import { signed, type Random } from '#shared/kernel';

/** Such as `2d6+3`. With no dice it is a plain number. */
export interface Dice {
  count: number;
  sides: number;
  plus: number;
}

export interface Roll extends Dice {
  faces: number[];
  /** Never below 0. */
  total: number;
}

const MOST = { count: 100, sides: 100, plus: 999 };
const NOTATION = /^(?:(\d*)\s*d\s*(\d+)(?:\s*([+-])\s*(\d+))?|(\d+))$/i;

/** The dice that a text names, or why it names none. */
export function readDice(text: string): Dice | { fault: string } {
  const match = NOTATION.exec(text.trim().replace(/[−–]/, '-'));
  if (!match) return { fault: 'write them like `d6`, `2d6` or `1d8+2`' };
  const [, count, sides, sign, plus = '0', plain] = match;
  const dice =
    plain === undefined
      ? {
          count: Number(count || 1),
          sides: Number(sides),
          plus: Number(`${sign ?? ''}${plus}`) || 0,
        }
      : { count: 0, sides: 0, plus: Number(plain) };
  if (Math.abs(dice.plus) > MOST.plus) return { fault: `add at most ${MOST.plus}` };
  if (plain !== undefined) return dice;
  if (dice.count < 1 || dice.count > MOST.count) return { fault: `roll 1 to ${MOST.count} dice` };
  if (dice.sides < 2 || dice.sides > MOST.sides) {
    return { fault: `a die has 2 to ${MOST.sides} sides` };
  }
  return dice;
}

/** Content names only a few dice, and a simulation asks for them millions of times. */
const known = new Map<string, Dice>();

/** For text that validation has vouched for. */
export function diceOf(text: string): Readonly<Dice> {
  const dice = known.get(text) ?? readDice(text);
  if ('fault' in dice) throw new Error(`\`${text}\` is not dice: ${dice.fault}`);
  known.set(text, dice);
  return dice;
}

export function writeDice({ count, sides, plus }: Dice): string {
  return count === 0 ? String(plus) : `${count}d${sides}${plus === 0 ? '' : signed(plus)}`;
}

export function averageOf({ count, sides, plus }: Dice): number {
  return (count * (sides + 1)) / 2 + plus;
}

export function rollDie(sides: number, random: Random): number {
  return 1 + random.below(sides);
}

export function rollDice(dice: Dice, random: Random): Roll {
  const faces = Array.from({ length: dice.count }, () => rollDie(dice.sides, random));
  const total = faces.reduce((sum, face) => sum + face, dice.plus);
  const { count, sides, plus } = dice;
  return { count, sides, plus, faces, total: Math.max(0, total) };
}
