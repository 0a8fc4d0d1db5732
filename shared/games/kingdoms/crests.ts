/** One for each seat. They differ by icon as well as by colour. */
export const CRESTS = [
  { name: 'Lion', icon: 'lion', colour: '#a5342b' },
  { name: 'Eagle', icon: 'eagle-emblem', colour: '#2b5c9e' },
  { name: 'Stag', icon: 'stag-head', colour: '#2f7040' },
  { name: 'Wolf', icon: 'wolf-head', colour: '#6b4396' },
] as const;
