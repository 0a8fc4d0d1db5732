import { clamp, type Seat } from '#shared/kernel';
import { rulesOf, type Position } from '../content-index';
import { LARGEST_TALLY, type Character, type InputOf } from '../schema';
import { findCharacter } from './figures';
import { ANY_TIME, type Play, type Rules } from './play';
import {
  addOnce,
  changeProgress,
  copiesLeft,
  earnedLevel,
  perksLeft,
  priceOf,
  progressOf,
  removeOne,
  resaleOf,
  rosterOf,
  shopItems,
  timesIn,
} from './progress';
import { stockEvent, unlockClass } from './rewards';

const LARGEST_BENCH = 20;
const NEWCOMER = { gold: 0, xp: 0, checks: 0, usesDeck: false };
const BETWEEN = { stages: ['scenario'], personal: true } as const;
/** The kind of content that each list of the campaign names. */
const KINDS = {
  unlocked: 'scenarios',
  blocked: 'scenarios',
  classes: 'classes',
  designs: 'items',
  stash: 'items',
} as const;

/** Between scenarios, every seat has a character. */
function characterAt({ state }: Position, seat: Seat): Character {
  const character = findCharacter(state, seat);
  if (!character) throw new Error(`Seat ${seat} has no character.`);
  return character;
}

function seatCharacter(play: Play, character: Character): void {
  const { lookup, state, context } = play;
  if (lookup.classes.get(character.class).locked) unlockClass(play, character.class);
  const others = state.characters.filter(({ seat }) => seat !== character.seat);
  state.characters = [...others, character].sort(
    (a, b) => state.seats.indexOf(a.seat) - state.seats.indexOf(b.seat),
  );
  state.ready = [];
  if (state.characters.length === state.seats.length) state.stage = 'scenario';
  const { name, level } = character;
  context.emit({ type: 'joined', name, class: character.class, level });
}

/** The name that was asked for, numbered if another character has it. */
function freeName(
  { lookup, state }: Position,
  input: InputOf<'join' | 'recruit'>,
  own?: Character,
): string {
  const wanted = input.name ?? lookup.classes.get(input.class).name;
  const taken = rosterOf(state).flatMap((other) => (other === own ? [] : other.name));
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} ${copy}`;
  return name;
}

function checkClass({ lookup: { classes } }: Position, input: { class: string }): string | null {
  return classes.find(input.class) ? null : `There is ${classes.missing(input.class)}`;
}

function leave(play: Play, character: Character, retired: boolean): void {
  const progress = changeProgress(play.state);
  const { seat, name, level, items = [] } = character;
  play.context.emit({ type: 'left', name, retired });
  play.state.characters = play.state.characters.filter((other) => other !== character);
  if (!retired) return void progress.bench.push(character);
  const isFirst = progress.retired.every((other) => other.class !== character.class);
  const { retire_events = [] } = play.lookup.classes.get(character.class);
  for (const event of isFirst ? retire_events : []) stockEvent(play, event, true);
  progress.retired.push({ seat, name, class: character.class, level });
  progress.prosperity += rulesOf(play).campaign?.retirement_prosperity ?? 0;
  addOnce(progress.designs, ...items);
}

function trade(
  play: Play,
  seat: Seat,
  id: string,
  how: 'buys' | 'sells' | 'takes',
  gold: number,
): void {
  const character = characterAt(play, seat);
  const items = (character.items ??= []);
  if (how === 'sells') removeOne(items, id);
  else items.push(id);
  character.gold += how === 'sells' ? gold : -gold;
  const item = play.lookup.items.get(id).name;
  play.context.emit({ type: 'traded', name: character.name, item, how, gold });
}

function checkNotOwned({ name, items }: Character, item: string): string | null {
  return items?.includes(item) ? `${name} has one already.` : null;
}

export const ROSTER_RULES: Rules<
  | 'join'
  | 'recruit'
  | 'swap'
  | 'level-up'
  | 'perk'
  | 'buy'
  | 'sell'
  | 'take-item'
  | 'adjust-prosperity'
  | 'adjust-progress'
> = {
  /** Between scenarios it also changes a character's level, class or name. */
  join: {
    stages: ['party', 'scenario'],
    personal: true,
    check: checkClass,
    apply(play, input, seat) {
      const old = findCharacter(play.state, seat);
      if (old && old.class !== input.class) delete old.perks;
      const chosen = { name: freeName(play, input, old), class: input.class, level: input.level };
      seatCharacter(play, { ...(old ?? NEWCOMER), seat, ...chosen });
    },
  },

  recruit: {
    ...BETWEEN,
    check(position, input) {
      const isFull = !input.retire && progressOf(position.state).bench.length >= LARGEST_BENCH;
      return isFull
        ? `At most ${LARGEST_BENCH} characters wait on the bench.`
        : checkClass(position, input);
    },
    apply(play, input, seat) {
      leave(play, characterAt(play, seat), input.retire);
      const { level } = input;
      const xp = rulesOf(play).campaign?.level_xp[level - 2] ?? 0;
      const extraPerks = progressOf(play.state).retired.filter((it) => it.seat === seat).length;
      const name = freeName(play, input);
      seatCharacter(play, { ...NEWCOMER, seat, name, class: input.class, level, xp, extraPerks });
    },
  },

  swap: {
    ...BETWEEN,
    check({ state }, { name }) {
      return progressOf(state).bench.some((it) => it.name === name)
        ? null
        : 'Nobody of that name is on the bench.';
    },
    apply(play, { name }, seat) {
      const { bench } = changeProgress(play.state);
      const [returning] = bench.splice(
        bench.findIndex((it) => it.name === name),
        1,
      );
      leave(play, characterAt(play, seat), false);
      seatCharacter(play, { ...returning!, seat });
    },
  },

  'level-up': {
    ...BETWEEN,
    check(position, { level }, seat) {
      const character = characterAt(position, seat);
      if (level !== character.level + 1) return `${character.name} is at level ${character.level}.`;
      return level <= earnedLevel(position, character) ? null : `Level ${level} takes more XP.`;
    },
    apply(play, { level }, seat) {
      const character = characterAt(play, seat);
      character.level = level;
      play.state.ready = [];
      play.context.emit({ type: 'trained', name: character.name, level });
    },
  },

  /** Sets how often a perk is taken, which also takes one back. */
  perk: {
    ...BETWEEN,
    check(position, { perk, taken }, seat) {
      const character = characterAt(position, seat);
      const offered = position.lookup.classes.get(character.class).perks?.[perk];
      if (!offered || taken > offered.times) return 'This class has no such perk left.';
      const more = taken - timesIn(character.perks, perk);
      return more <= Math.max(0, perksLeft(position, character))
        ? null
        : 'A new level or more checks earn the next perk.';
    },
    apply(play, { perk, taken }, seat) {
      const character = characterAt(play, seat);
      const others = character.perks?.filter((other) => other !== perk) ?? [];
      character.perks = [...others, ...Array<number>(taken).fill(perk)];
      play.context.emit({
        type: 'corrected',
        name: character.name,
        what: 'perks',
        to: character.perks.length,
      });
    },
  },

  buy: {
    ...BETWEEN,
    check(position, { item: id }, seat) {
      const character = characterAt(position, seat);
      const item = shopItems(position).find((other) => other.id === id);
      if (!item) return 'The shop has no such item.';
      const owned = checkNotOwned(character, id);
      if (owned || copiesLeft(position.state, item) === 0) return owned ?? 'It is sold out.';
      return priceOf(position, item) > character.gold
        ? `${character.name} has only ${character.gold} gold.`
        : null;
    },
    apply: (play, { item }, seat) =>
      trade(play, seat, item, 'buys', priceOf(play, play.lookup.items.get(item))),
  },

  sell: {
    ...BETWEEN,
    check(position, { item }, seat) {
      const { name, items } = characterAt(position, seat);
      return items?.includes(item) ? null : `${name} has no such item.`;
    },
    apply(play, { item }, seat) {
      addOnce(changeProgress(play.state).designs, item);
      trade(play, seat, item, 'sells', resaleOf(play.lookup.items.get(item)));
    },
  },

  'take-item': {
    ...BETWEEN,
    check(position, { item }, seat) {
      if (!progressOf(position.state).stash.includes(item))
        return 'The party has no such item to give.';
      return checkNotOwned(characterAt(position, seat), item);
    },
    apply(play, { item }, seat) {
      removeOne(changeProgress(play.state).stash, item);
      trade(play, seat, item, 'takes', 0);
    },
  },

  'adjust-prosperity': {
    stages: ANY_TIME,
    apply({ state, context }, { by }) {
      const progress = changeProgress(state);
      progress.prosperity = clamp(progress.prosperity + by, 0, LARGEST_TALLY);
      context.emit({
        type: 'corrected',
        name: 'The table',
        what: 'prosperity',
        to: progress.prosperity,
      });
    },
  },

  'adjust-progress': {
    stages: ANY_TIME,
    check({ lookup, state }, { list, entry, on }) {
      if (!on) return progressOf(state)[list].includes(entry) ? null : 'That is so already.';
      // The refusal suggests no id, since guests do not know the items that are still to be found.
      return list === 'achievements' || lookup[KINDS[list]].find(entry)
        ? null
        : 'The content has no such entry.';
    },
    apply(play, { list, entry, on }) {
      const { lookup, state, context } = play;
      const entries = changeProgress(state)[list];
      if (!on) removeOne(entries, entry);
      else if (list === 'achievements' || list === 'stash') entries.push(entry);
      else if (list === 'classes') unlockClass(play, entry);
      else addOnce(entries, entry);
      const name = list === 'achievements' ? entry : lookup[KINDS[list]].get(entry).name;
      context.emit({ type: 'corrected', name, what: list, to: on ? 'yes' : 'no' });
    },
  },
};
