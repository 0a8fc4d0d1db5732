export const PARCHMENT = '#f4e9cf';
export const GOLD = '#dcb25c';
export const PALE_GOLD = '#f8e3a8';
export const SUNLIGHT = '#ffe2a0';
export const NIGHT = '#14101c';

export const STAT_LOOKS = {
  attack: { name: 'Attack', icon: 'broadsword', colour: '#a3261d' },
  defense: { name: 'Defense', icon: 'shield', colour: '#244f86' },
};
