import type { CompanionContent } from '../schema';

const move = (value: number): object => ({ action: 'move', value });
const attack = (value: number): object => ({ action: 'attack', value });

export function blankOf(kind: keyof CompanionContent, content: CompanionContent): object {
  switch (kind) {
    case 'rulesets':
      return { ...content.rulesets[0], description: '' };
    case 'classes':
      return { icon: 'visored-helm', health: [8, 9, 11, 12, 14, 15, 17, 18, 20] };
    case 'modifier_decks':
      return { ...content.modifier_decks[0], description: '' };
    case 'monsters':
      return {
        icon: 'goblin-head',
        deck: content.ability_decks[0]?.id,
        normal: { health: '4 + L', move: 2, attack: '2 + L/3' },
        elite: { health: '7 + 2xL', attack: '3 + L/3' },
      };
    case 'ability_decks':
      return {
        cards: [
          { initiative: 20, actions: [move(1), attack(-1)] },
          { initiative: 45, actions: [move(0), attack(0)] },
          { initiative: 75, shuffle: true, actions: [move(-1), attack(1)] },
        ],
      };
    case 'scenarios': {
      const monsters = content.monsters.slice(0, 1).map(({ id }) => ({ monster: id }));
      return { goal: 'Defeat every enemy.', rooms: [{ name: 'Entrance', open: true, monsters }] };
    }
    case 'items':
      return {
        icon: 'knapsack',
        description: 'During your turn, heal 2.',
        prosperity: 1,
        use: 'spent',
      };
    case 'goals':
      return { description: 'Finish the scenario without resting.' };
    case 'events':
      return { deck: 'road', options: [{ choice: 'Stop and help' }, { choice: 'Walk on' }] };
  }
}
