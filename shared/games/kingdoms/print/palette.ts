export const PARCHMENT = '#f4e9cf';
export const GOLD = '#dcb25c';
export const PALE_GOLD = '#f8e3a8';
export const SUNLIGHT = '#ffe2a0';
export const NIGHT = '#14101c';

export const STAT_LOOKS = {
  attack: { name: 'Attack', icon: 'broadsword', colour: '#a3261d' },
  defense: { name: 'Defense', icon: 'shield', colour: '#244f86' },
};

/** `colour` moved toward `other`: 0 leaves it as it is, and 1 is the other. */
export function blend(colour: string, other: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from = 0, to = 0] = [colour, other].map((hex) => parseInt(hex.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * amount);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
