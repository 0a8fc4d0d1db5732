import type { Route } from '#renderer/ui';

interface Entry {
  name: string;
  icon: string;
  note: string;
  route: Route;
}

/** The places that the home screen leads to. Its grid takes as many as there are. */
export const ENTRIES: Entry[] = [
  {
    name: 'New battle',
    icon: 'treasure-map',
    note: 'Pick a foe and a party',
    route: { screen: 'setup' },
  },
  {
    name: 'Heroes',
    icon: 'visored-helm',
    note: 'Make your own',
    route: { screen: 'heroes' },
  },
  {
    name: 'Workshop',
    icon: 'anvil',
    note: 'Monsters, maps, gear',
    route: { screen: 'workshop' },
  },
  {
    name: 'Saved games',
    icon: 'scroll-unfurled',
    note: 'Resume or watch again',
    route: { screen: 'saves' },
  },
  {
    name: 'Balance',
    icon: 'scales',
    note: 'Is the game fair?',
    route: { screen: 'balance' },
  },
  {
    name: 'Shared tables',
    icon: 'round-table',
    note: 'Play across the room',
    route: { screen: 'tables' },
  },
];
