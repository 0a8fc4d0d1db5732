import { withItems } from '#shared/content/editing';
import { adventureModel } from '#shared/games/adventure/editing/model';
import { contentSchema, createAdventure, messageOf } from '#shared/games/adventure';
import { SeededContext } from '#shared/kernel';
import { shippedContent } from './content';

export const content = shippedContent(adventureModel);
export const [skarrow] = content.stories;

const ENDS = [
  { id: 'won', name: 'Won', image: 'dawn', ending: 'success' },
  { id: 'lost', name: 'Lost', image: 'grave', ending: 'failure' },
];

/** A story that starts at the first of these events. `won` and `lost` are added. */
export function storyOf(events, party = skarrow.party) {
  const named = events.map((event) => ({ name: event.id, image: 'beach', ...event }));
  const frame = { id: 'test', name: 'Test', ruleset: 'standard', party, defeat: 'lost' };
  const story = { ...frame, start: events[0].id, events: [...named, ...ENDS] };
  return contentSchema.parse({ stories: [story] }).stories[0];
}

/** An adventure played in place, with all its events kept. */
export class Outing {
  events = [];

  constructor(story, { seed = 1, from = undefined, items = [] } = {}) {
    this.game = createAdventure(withItems(content, [{ kind: 'stories', value: story }, ...items]));
    this.context = new SeededContext(seed, (event) => this.events.push(event));
    this.state = this.game.start({ story: story.id, from }, this.context);
    this.party = story.party;
  }

  get view() {
    return this.game.view(this.state, this.party);
  }

  get seat() {
    return this.game.prompts(this.state)[0]?.seat;
  }

  get console() {
    return this.events.flatMap((event) => messageOf(event) ?? []);
  }

  of(type) {
    return this.events.filter((event) => event.type === type);
  }

  hero(id) {
    return this.state.heroes.find((hero) => hero.id === id);
  }

  option(label) {
    return this.view.options.find((option) => option.label === label);
  }

  /** Returns the events that it caused. */
  play(input) {
    const before = this.events.length;
    const refusal = this.game.check(this.state, this.seat, input);
    if (refusal) throw new Error(refusal.reason);
    this.game.apply(this.state, this.seat, input, this.context);
    return this.events.slice(before);
  }

  /** Presses a button, on its first target unless one is named. */
  press(label, target = undefined) {
    const { input, targets } = this.option(label);
    return this.play(input ?? targets.find(({ id }) => id === (target ?? id)).input);
  }

  /** From now on each die shows the next of these faces, given as `[face, sides]`, and then 1. */
  load(...dice) {
    const below = (sides) => {
      const [face, expected] = dice.shift() ?? [1, sides];
      if (sides !== expected) throw new Error(`A d${sides} was rolled, not a d${expected}.`);
      return face - 1;
    };
    const fair = SeededContext.prototype.random.bind(this.context);
    this.context.random = (stream) => (stream === 'dice' ? { below } : fair(stream));
    return this;
  }
}

/** A fight that has just begun, unless it is an ambush. */
export function fightWith(foes, { party, opening, ...options } = {}) {
  const encounter = {
    foes: foes.map((foe) => (typeof foe === 'string' ? { monster: foe } : foe)),
    opening,
    victory: { to: 'won' },
  };
  const outing = new Outing(storyOf([{ id: 'arena', encounter }], party), options);
  outing.play({ type: 'fight' });
  return outing;
}

/** A shipped monster that only ever makes one of its attacks. */
export function monsterUsing(id, attack) {
  const monster = content.monsters.find((one) => one.id === id);
  const attacks = monster.attacks.filter(({ name }) => name === attack);
  return { kind: 'monsters', value: { ...monster, attacks } };
}
