import { scenarioOf, type Position } from '../content-index';
import {
  evaluate,
  usesX,
  type RuleEffect,
  type Scale,
  type ScenarioRule,
  type Selector,
} from '../schema';
import type { Figure, Proposal } from '../state';
import { drawAbilities } from './abilities';
import { give, removeCondition } from './conditions';
import { setElement } from './elements';
import { finishScenario } from './ending';
import { checkStanding, figureOf, findCharacter, nameOf } from './figures';
import { fall, heal, hurt, removeFigure } from './health';
import { scaleOf } from './levels';
import { addCards, ignores, MINUS_ONE, pileOf } from './modifiers';
import { IN_PLAY, type Play, type Rules } from './play';
import { addOnce, changeProgress, removeOne } from './progress';
import { applyReward } from './rewards';
import { revealRooms } from './rooms';
import {
  changeScript,
  scriptOf,
  sectionsOnOffer,
  skippedRules,
  treasureKey,
  treasuresLeft,
} from './script';
import { isMidRound, place, placeObjectives, refreshStats } from './standees';
import { rankFor } from './stats';
import { countFor, selected } from './triggers';

/** More than any box has standees or cards for. */
const MOST_AT_ONCE = 20;

export function ruleOf(position: Position, { rule }: Proposal): ScenarioRule {
  return scenarioOf(position).rules?.[rule] ?? { when: 'whenever', effects: [], note: '' };
}

/** A skipped rule as it would come up now. */
export function recalled(position: Position, rule: number): Proposal {
  const count = countFor(position, scenarioOf(position).rules![rule]!);
  return { id: 0, rule, round: position.state.round, count, recalled: true };
}

export function asksForX({ effects }: ScenarioRule): boolean {
  return effects.some((it) => usesX('count' in it ? it.count : 'value' in it ? it.value : 0));
}

export function scaleFor({ state }: Position, { round, count }: Proposal, x = 0): Scale {
  return { ...scaleOf(state), R: round, F: count, X: x };
}

export function figuresFor(
  position: Position,
  proposal: Proposal,
  effect: Selector & { effect?: string; penalty?: boolean },
): Figure[] {
  return selected(position, effect).filter(({ id, dormant }) => {
    if (effect.effect === 'wake' && !dormant) return false;
    const character = findCharacter(position.state, id);
    const isSpared = effect.penalty && character && ignores(position.lookup, character, 'scenario');
    return !isSpared && id === (proposal.figure ?? id);
  });
}

/** Opens a section, and returns the rooms that it reveals. */
function openSection(play: Play, id: string): number[] {
  const { rooms, sections } = scenarioOf(play);
  const section = sections?.find((other) => other.id === id);
  const script = changeScript(play.state);
  if (!section || script.sections.includes(id)) return [];
  script.sections.push(id);
  play.context.markRevealed();
  play.context.emit({ type: 'section-opened', name: section.name });
  return rooms.flatMap((room, index) => (room.section === id && room.open ? [index] : []));
}

function reveal(play: Play, rooms: number[]): void {
  const closed = [...new Set(rooms)].filter((room) => !play.state.revealed.includes(room));
  if (closed.length > 0) revealRooms(play, closed, isMidRound(play.state) ? 'turns' : 'initiative');
}

function affect(
  play: Play,
  effect: Extract<RuleEffect, Selector>,
  figure: Figure,
  scale: Scale,
): void {
  const amount = 'value' in effect ? effect.value : 'count' in effect ? effect.count : 0;
  const value = Math.max(0, evaluate(amount, { ...scale, H: figure.maxHp, HP: figure.hp }));
  const name = nameOf(figure);
  const tell = (what: string, to: string | number): void =>
    play.context.emit({ type: 'corrected', name, what, to });
  switch (effect.effect) {
    case 'damage':
      return hurt(play, figure, value, 'other');
    case 'heal':
      return heal(play, figure, value);
    case 'set-health':
      figure.hp = Math.min(value, figure.maxHp);
      tell('hp', figure.hp);
      if (value === 0) fall(play, figure);
      return;
    case 'give':
      return effect.conditions.forEach((condition) => give(play, figure, condition));
    case 'cure':
      return effect.conditions.forEach((condition) => removeCondition(play, figure, condition));
    case 'cards':
      for (let left = Math.min(value, MOST_AT_ONCE); left > 0; left--) {
        if (effect.card === 'minus-one')
          addCards(play.lookup, pileOf(play.state, figure), MINUS_ONE, 1);
        else give(play, figure, effect.card);
      }
      return;
    case 'sleep':
    case 'wake':
      return setDormant(play, figure, effect.effect === 'sleep');
    case 'remove':
      if (figure.kind === 'character') return fall(play, figure);
      removeFigure(play, figure);
      return tell('in play', 'no');
    case 'transform': {
      if (figure.kind !== 'monster') return;
      const { id: type, name: next, icon = null } = play.lookup.monsters.get(effect.monster);
      Object.assign(figure, { type, name: next, icon });
      refreshStats(play, figure);
      return tell('monster', next);
    }
  }
}

function setDormant({ context }: Play, figure: Figure, on: boolean): void {
  if (on === (figure.dormant ?? false)) return;
  if (on) figure.dormant = true;
  else delete figure.dormant;
  context.emit({ type: 'corrected', name: nameOf(figure), what: 'dormant', to: on ? 'yes' : 'no' });
}

function applyRule(play: Play, proposal: Proposal, scale: Scale): void {
  const { state, context } = play;
  const { effects } = ruleOf(play, proposal);
  const rooms: number[] = [];
  // Figures are chosen first, so that one effect does not change whom the next means.
  const meant = effects.map((effect) =>
    'who' in effect ? figuresFor(play, proposal, effect) : [],
  );
  for (const [index, effect] of effects.entries()) {
    const count = 'count' in effect ? Math.min(MOST_AT_ONCE, evaluate(effect.count, scale)) : 0;
    if ('who' in effect) {
      for (const figure of meant[index]!)
        if (!checkStanding(state, figure.id)) affect(play, effect, figure, scale);
    } else if (effect.effect === 'spawn') {
      const { monster, near, marker, tags, summoned } = effect;
      const rank = rankFor(effect, state.seats.length);
      for (let made = 0; rank && made < count; made++) {
        const figure = place(play, monster, rank, { summoned, marker, tags });
        if (!figure) break;
        figure.summoned = true;
        context.emit({ type: 'arrived', name: nameOf(figure), by: null, ...(near && { near }) });
      }
    } else if (effect.effect === 'objective') placeObjectives(play, { ...effect, count });
    else if (effect.effect === 'element') setElement(play, effect.element, effect.strength);
    else if (effect.effect === 'reveal') rooms.push(...effect.rooms.map((number) => number - 1));
    else if (effect.effect === 'section') rooms.push(...openSection(play, effect.section));
    else if (effect.effect === 'disable')
      addOnce(changeScript(state).disabled, ...effect.rules.map((number) => number - 1));
  }
  const ending = effects.find((effect) => effect.effect === 'finish');
  if (ending) return finishScenario(play, ending.result);
  if (isMidRound(state)) drawAbilities(play, true);
  reveal(play, rooms);
}

const ATTACK_OPEN = 'Confirm the attack first.';

export const SCRIPT_RULES: Rules<
  'rule' | 'recall-rule' | 'open-section' | 'treasure' | 'dormant' | 'use-item'
> = {
  rule: {
    stages: ['initiative', 'turns'],
    check(position, { proposal: id, apply, x }) {
      const proposal = scriptOf(position.state).proposals.find((other) => other.id === id);
      if (!proposal) return 'That rule has been dealt with.';
      if (apply && x === undefined && asksForX(ruleOf(position, proposal))) return 'Say what X is.';
      return position.state.attack ? ATTACK_OPEN : null;
    },
    apply(play, { proposal: id, apply, x }) {
      const script = changeScript(play.state);
      const proposal = script.proposals.find((other) => other.id === id)!;
      const { note, once } = ruleOf(play, proposal);
      script.proposals = script.proposals.filter((other) => other !== proposal);
      play.context.emit({ type: 'rule', applied: apply, note });
      if (!apply) return void (once && addOnce(script.disabled, proposal.rule));
      addOnce(script.applied, proposal.rule);
      applyRule(play, proposal, scaleFor(play, proposal, x));
    },
  },

  'recall-rule': {
    stages: ['initiative', 'turns'],
    check: (position, { rule }) =>
      skippedRules(position).includes(rule) ? null : 'That rule was not skipped.',
    apply(play, { rule }) {
      const script = changeScript(play.state);
      removeOne(script.disabled, rule);
      script.proposals.push({ ...recalled(play, rule), id: script.proposed++ });
    },
  },

  'open-section': {
    stages: ['initiative', 'turns', 'summary'],
    check(position, { section }) {
      if (position.state.attack) return ATTACK_OPEN;
      return sectionsOnOffer(position).some(({ id }) => id === section)
        ? null
        : 'That section cannot be opened now.';
    },
    apply(play, { section }) {
      const rooms = openSection(play, section);
      if (play.state.stage !== 'summary') reveal(play, rooms);
    },
  },

  treasure: {
    stages: IN_PLAY,
    check(position, { figure, room, treasure }) {
      if (figureOf(position.state, figure).kind !== 'character') return 'Only characters loot.';
      const isThere = treasuresLeft(position).some(
        (it) => it.room === room && it.treasure === treasure,
      );
      return isThere ? checkStanding(position.state, figure) : 'That treasure is gone.';
    },
    apply(play, { figure: id, room, treasure }) {
      const { state, context } = play;
      const [figure, scenario] = [figureOf(state, id), scenarioOf(play)];
      const {
        name,
        goal,
        damage,
        conditions = [],
        coins = 0,
        reward = {},
      } = scenario.rooms[room]!.treasures![treasure]!;
      context.markRevealed();
      context.emit({ type: 'treasure', name: figure.name, treasure: name });
      changeScript(state).looted.push({ room, treasure });
      if (!goal) changeProgress(state).treasures.push(treasureKey(scenario.id, room, treasure));
      figure.coins += coins;
      for (let coin = 0; coin < coins; coin++) context.emit({ type: 'looted', name: figure.name });
      applyReward(play, reward, findCharacter(state, id));
      if (damage) hurt(play, figure, damage, 'trap');
      if (figure.hp > 0) for (const effect of conditions) give(play, figure, effect);
    },
  },

  dormant: {
    stages: IN_PLAY,
    apply(play, { figure, on }) {
      setDormant(play, figureOf(play.state, figure), on);
      if (isMidRound(play.state)) drawAbilities(play, true);
    },
  },

  'use-item': {
    stages: IN_PLAY,
    check({ state }, { figure: id, item, used }) {
      const { name, conditions } = figureOf(state, id);
      if (!findCharacter(state, id)?.items?.includes(item)) return `${name} has no such item.`;
      return used && conditions.includes('impair')
        ? `${name} is impaired, and can use no item.`
        : null;
    },
    apply({ lookup, state, context }, { figure: id, item, used }) {
      const figure = figureOf(state, id);
      if (figure.kind !== 'character') return;
      figure.used = [
        ...(figure.used ?? []).filter((other) => other !== item),
        ...(used ? [item] : []),
      ];
      const what = lookup.items.get(item).name;
      context.emit({ type: 'corrected', name: figure.name, what, to: used ? 'used' : 'ready' });
    },
  },
};
