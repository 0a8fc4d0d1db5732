import type { MatchSummary, RosterHero } from '../../shared/protocol';
import { counted, navigate, openRules } from '../ui';

export interface Entry {
  name: string;
  icon: string;
  note: string;
  open: () => void;
}

/** The places that the home screen leads to. Its grid takes as many as there are. */
export function homeEntries(heroes: RosterHero[], fights: MatchSummary[]): Entry[] {
  return [
    {
      name: 'New battle',
      icon: 'treasure-map',
      note: 'Pick a foe and a party',
      open: () => navigate({ screen: 'setup' }),
    },
    {
      name: 'Heroes',
      icon: 'visored-helm',
      note: heroes.length > 0 ? `${heroes.length} in your roster` : 'Make your own',
      open: () => navigate({ screen: 'heroes' }),
    },
    {
      name: 'Workshop',
      icon: 'anvil',
      note: 'Monsters, maps, gear',
      open: () => navigate({ screen: 'workshop' }),
    },
    {
      name: 'Saved fights',
      icon: 'scroll-unfurled',
      note: fights.length > 0 ? `${counted(fights.length, 'fight')} kept` : 'Resume or watch again',
      open: () => navigate({ screen: 'saves' }),
    },
    {
      name: 'Balance',
      icon: 'scales',
      note: 'Is the fight fair?',
      open: () => navigate({ screen: 'balance' }),
    },
    { name: 'Rules', icon: 'open-book', note: 'Learn to play', open: () => openRules() },
  ];
}
