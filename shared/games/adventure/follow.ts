import type { AdventureEvent, Who } from './events';
import type { Sprite, Tableau } from './view';

/** What is on show before the first event. */
export const BARE_TABLEAU: Tableau = {
  scene: { id: '', title: '', image: '', figure: null },
  heroes: [],
  monsters: [],
  active: null,
};

function withSprite(tableau: Tableau, { id }: Who, change: (old: Sprite) => Partial<Sprite>) {
  const changed = (sprites: Sprite[]): Sprite[] =>
    sprites.map((sprite) => (sprite.id === id ? { ...sprite, ...change(sprite) } : sprite));
  return { ...tableau, heroes: changed(tableau.heroes), monsters: changed(tableau.monsters) };
}

/** What is on show after an event. It needs no rules, so animation and replays need none. */
export function followEvent(tableau: Tableau, event: AdventureEvent): Tableau {
  switch (event.type) {
    case 'party':
    case 'level':
    case 'rested':
      return { ...tableau, heroes: event.heroes };
    case 'scene':
      return { ...tableau, scene: event.scene, monsters: [], active: null };
    case 'onward':
      return { ...tableau, monsters: [] };
    case 'fight':
      return { ...tableau, monsters: event.monsters };
    case 'turn':
      return { ...tableau, active: event.actor.id };
    case 'victory':
      return { ...tableau, active: null };
    case 'blow':
    case 'hurt':
    case 'healed':
      return withSprite(tableau, event.target, () => ({ hp: event.hp }));
    case 'heads':
      return withSprite(tableau, event.target, () => ({ heads: event.heads }));
    case 'fell':
      return withSprite(tableau, event.target, () => ({ conditions: [] }));
    case 'condition':
      return withSprite(tableau, event.target, ({ conditions }) => {
        const others = conditions.filter((condition) => condition !== event.condition);
        return { conditions: event.on ? [...others, event.condition].sort() : others };
      });
    default:
      return tableau;
  }
}
