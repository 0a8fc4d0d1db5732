import { clamp } from '#shared/kernel';
import { abilityCards, type Position } from '../content-index';
import { LARGEST_TALLY, LAST_INITIATIVE, type TableField } from '../schema';
import type { MonsterFigure } from '../state';
import { replaceCard } from './abilities';
import { give, removeCondition } from './conditions';
import { setElement } from './elements';
import {
  checkStanding,
  figureOf,
  findCharacter,
  isStanding,
  monsterFigures,
  nameOf,
} from './figures';
import { fall, heal, hurt, removeFigure } from './health';
import { levelOf, levelValues } from './levels';
import { countIn, pileOf, supplyOf } from './modifiers';
import { groupOf, monsterGroups } from './order';
import { ANY_TIME, IN_PLAY, IN_SCENARIO, type Play, type Rules } from './play';
import { isMidRound, refreshStats } from './standees';

const LEAST: Record<TableField, number> = { round: 1, looseCoins: 0, reputation: -LARGEST_TALLY };

function note({ context }: Play, name: string, what: string, to: string | number): void {
  context.emit({ type: 'corrected', name, what, to });
}

function checkOnBoard({ state }: Position, { figure }: { figure: string }): string | null {
  return checkStanding(state, figure);
}

function checkCharacter({ state }: Position, { character }: { character: string }): string | null {
  return findCharacter(state, character) ? null : 'There is no such character.';
}

/** Inputs that report events on the board outside the tracked steps. */
export const BOARD_RULES: Rules<'suffer' | 'heal' | 'loot' | 'condition' | 'exhaust'> = {
  suffer: {
    stages: IN_PLAY,
    check: checkOnBoard,
    apply(play, { figure: id, damage }) {
      const figure = figureOf(play.state, id);
      if (typeof damage === 'number') hurt(play, figure, damage, 'other');
      else hurt(play, figure, levelValues(play)[damage], damage);
    },
  },

  heal: {
    stages: IN_PLAY,
    check: checkOnBoard,
    apply: (play, { figure, amount }) => heal(play, figureOf(play.state, figure), amount),
  },

  loot: {
    stages: IN_PLAY,
    check({ state }, { figure }) {
      const looter = figureOf(state, figure).kind === 'character';
      return looter ? checkStanding(state, figure) : 'Only characters loot.';
    },
    apply({ state, context }, { figure: id }) {
      const figure = figureOf(state, id);
      figure.coins += 1;
      state.looseCoins = Math.max(0, state.looseCoins - 1);
      context.emit({ type: 'looted', name: figure.name });
    },
  },

  condition: {
    stages: IN_SCENARIO,
    check({ state }, { figure: id, condition, on }) {
      const figure = figureOf(state, id);
      const immune = on && figure.immunities.includes(condition);
      return immune ? `${nameOf(figure)} is immune to that.` : checkStanding(state, id);
    },
    apply(play, { figure, condition, on }) {
      (on ? give : removeCondition)(play, figureOf(play.state, figure), condition);
    },
  },

  exhaust: {
    stages: [...IN_PLAY, 'summary'],
    check({ state }, { figure: id, exhausted }) {
      const figure = figureOf(state, id);
      if (figure.kind !== 'character') return 'Only characters become exhausted.';
      return figure.exhausted === exhausted ? 'That is so already.' : null;
    },
    apply(play, { figure: id, exhausted }) {
      const { state } = play;
      const figure = figureOf(state, id);
      if (exhausted || figure.kind !== 'character') return fall(play, figure);
      figure.exhausted = false;
      figure.hp = Math.max(1, figure.hp);
      const { name } = figure;
      if (isMidRound(state) && !groupOf(state, figure)) {
        const place = { initiative: LAST_INITIATIVE, precedence: 0 };
        state.groups.push({ kind: 'character', id, name, ...place, resting: false });
      }
      note(play, name, 'exhausted', 'no');
    },
  },
};

export const CORRECTION_RULES: Rules<
  | 'adjust'
  | 'adjust-ledger'
  | 'adjust-table'
  | 'adjust-deck'
  | 'level'
  | 'element'
  | 'rank'
  | 'reorder'
  | 'card'
  | 'remove'
  | 'use-deck'
> = {
  adjust: {
    stages: IN_SCENARIO,
    apply(play, { figure: id, field, by }) {
      const figure = figureOf(play.state, id);
      figure[field] = clamp(figure[field] + by, field === 'maxHp' ? 1 : 0, LARGEST_TALLY);
      figure.hp = Math.min(figure.hp, figure.maxHp);
      note(play, nameOf(figure), field, figure[field]);
      if (figure.hp === 0 && isStanding(figure)) fall(play, figure);
    },
  },

  'adjust-ledger': {
    stages: ANY_TIME,
    check: checkCharacter,
    apply(play, { character: seat, field, by }) {
      const character = findCharacter(play.state, seat);
      if (!character) return;
      character[field] = clamp(character[field] + by, 0, LARGEST_TALLY);
      note(play, character.name, field === 'xp' ? 'totalXp' : field, character[field]);
    },
  },

  'adjust-table': {
    stages: ANY_TIME,
    apply(play, { field, by }) {
      play.state[field] = clamp(play.state[field] + by, LEAST[field], LARGEST_TALLY);
      note(play, 'The table', field, play.state[field]);
    },
  },

  'adjust-deck': {
    stages: IN_SCENARIO,
    check(position, { figure: id, card, by }) {
      const figure = figureOf(position.state, id);
      const pile = pileOf(position.state, figure);
      if (by > 0 && figure.immunities.includes(card)) return `${nameOf(figure)} is immune to that.`;
      if (by > supplyOf(position, pile, card)) return `No more ${card} cards are left.`;
      return countIn(pile, card) + by < 0 ? `That deck holds no such ${card} card.` : null;
    },
    apply(play, { figure: id, card, by }) {
      const figure = figureOf(play.state, id);
      const pile = pileOf(play.state, figure);
      const count = countIn(pile, card) + by;
      pile.left = [
        ...pile.left.filter((it) => it !== card),
        ...Array<typeof card>(count).fill(card),
      ];
      note(play, nameOf(figure), card, count);
    },
  },

  level: {
    stages: ['scenario', ...IN_SCENARIO],
    apply(play, { level }) {
      const { state } = play;
      state.level = level;
      if (state.stage === 'scenario') return void (state.ready = []);
      state.level = levelOf(state);
      for (const figure of monsterFigures(state)) refreshStats(play, figure);
      note(play, 'The table', 'level', state.level);
    },
  },

  element: {
    stages: IN_PLAY,
    apply(play, { element, strength }) {
      play.state.infusing = play.state.infusing.filter((other) => other !== element);
      setElement(play, element, strength);
    },
  },

  rank: {
    stages: IN_PLAY,
    check({ state }, { figure: id }) {
      const figure = figureOf(state, id);
      const ranked = figure.kind === 'monster' && figure.rank !== 'boss';
      return ranked ? null : `${figure.name} is neither normal nor elite.`;
    },
    apply(play, { figure: id, rank }) {
      const figure = figureOf(play.state, id) as MonsterFigure;
      figure.rank = rank;
      refreshStats(play, figure);
      note(play, nameOf(figure), 'rank', rank);
    },
  },

  reorder: {
    stages: ['room', 'turns'],
    check({ state }, { group }) {
      return state.groups.some(({ id }) => id === group) ? null : 'They have no initiative.';
    },
    apply(play, { group: id, initiative }) {
      const group = play.state.groups.find((other) => other.id === id);
      if (!group) return;
      group.initiative = initiative;
      group.precedence = 0;
      note(play, group.name, 'initiative', initiative);
    },
  },

  card: {
    stages: ['room', 'turns'],
    check({ lookup, state }, { monster, card }) {
      if (!monsterGroups(state).some(({ type }) => type === monster)) return 'They have no card.';
      if (state.attack) return 'Confirm the attack first.';
      return abilityCards(lookup, monster)[card] ? null : 'Their deck has no such card.';
    },
    apply(play, { monster, card }) {
      const { turn } = play.state;
      replaceCard(play, monster, card);
      if (turn && monsterFigures(play.state, monster).some(({ id }) => id === turn.figure)) {
        turn.steps = null;
      }
    },
  },

  /** Takes a figure away as if it had never been there: no coin drops. */
  remove: {
    stages: IN_PLAY,
    check({ state }, { figure }) {
      return figureOf(state, figure).kind === 'character' ? 'Exhaust a character instead.' : null;
    },
    apply(play, { figure: id }) {
      const figure = figureOf(play.state, id);
      removeFigure(play, figure);
      note(play, nameOf(figure), 'in play', 'no');
    },
  },

  'use-deck': {
    stages: ANY_TIME,
    check: checkCharacter,
    apply({ state }, { character: seat, on }) {
      for (const character of state.characters)
        if (character.seat === seat) character.usesDeck = on;
    },
  },
};
