import type { AdventureEvent, Who } from './events';
import type { Sprite, StageState } from './view';

/** The stage before the first event. */
export const EMPTY_STAGE: StageState = {
  scene: { id: '', title: '', image: '', figure: null },
  heroes: [],
  monsters: [],
  active: null,
};

function withSprite(stage: StageState, { id }: Who, change: (old: Sprite) => Partial<Sprite>) {
  const changed = (sprites: Sprite[]): Sprite[] =>
    sprites.map((sprite) => (sprite.id === id ? { ...sprite, ...change(sprite) } : sprite));
  return { ...stage, heroes: changed(stage.heroes), monsters: changed(stage.monsters) };
}

/** The stage after an event. It uses no rules, so animation and replays work from events alone. */
export function followEvent(stage: StageState, event: AdventureEvent): StageState {
  switch (event.type) {
    case 'party':
    case 'level':
    case 'rested':
      return { ...stage, heroes: event.heroes };
    case 'scene':
      return { ...stage, scene: event.scene, monsters: [], active: null };
    case 'onward':
      return { ...stage, monsters: [] };
    case 'fight':
      return { ...stage, monsters: event.monsters };
    case 'turn':
      return { ...stage, active: event.actor.id };
    case 'victory':
      return { ...stage, active: null };
    case 'blow':
    case 'hurt':
    case 'healed':
      return withSprite(stage, event.target, () => ({ hp: event.hp }));
    case 'heads':
      return withSprite(stage, event.target, () => ({ heads: event.heads }));
    case 'fell':
      return withSprite(stage, event.target, () => ({ conditions: [] }));
    case 'condition':
      return withSprite(stage, event.target, ({ conditions }) => {
        const others = conditions.filter((condition) => condition !== event.condition);
        return { conditions: event.on ? [...others, event.condition].sort() : others };
      });
    default:
      return stage;
  }
}
