import { clamp } from '#shared/kernel';
import { diceOf, rollDice, rollDie } from '#shared/tabletop/dice';
import { findFeature } from '../content/story-index';
import { isOnce } from '../content/links';
import type { Bonus } from '../events';
import type { Branch, Choice, Ending, FeatureOf, Passage, StoryEvent } from '../schema';
import type { HeroState } from '../state';
import type { Scene } from '../view';
import { heal, hurt } from './health';
import { carried, gainXp, giveItems, rest, spend, takeItem, totalBonus, whySpent } from './party';
import { D20, isOpen, who, type Play, type Position } from './play';

export function eventOf({ lookup, state }: Position): StoryEvent {
  return lookup.events.get(state.event);
}

export function sceneOf({ id, name, image, figure }: StoryEvent): Scene {
  return { id, title: name, image, figure: figure || null };
}

export function chosenHere({ state }: Position): number[] {
  return state.chosen[state.visited.indexOf(state.event)] ?? [];
}

/** The choices that the party can see, with their indices. */
export function visibleChoices(position: Position): { choice: Choice; index: number }[] {
  const chosen = chosenHere(position);
  return eventOf(position).choices.flatMap((choice, index) => {
    const isUsedUp = chosen.includes(index) && isOnce(choice);
    return !isUsedUp && isOpen(position.state, choice) ? [{ choice, index }] : [];
  });
}

export interface Skill {
  hero: HeroState;
  feature: FeatureOf<'skill'>;
  bonuses: Bonus[];
}

export function skillOf(position: Position, choice: Choice): Skill | null {
  const found = findFeature(position.lookup.party.all, choice.feature);
  const hero = position.state.heroes.find(({ id }) => id === found?.hero.id);
  if (!found || !hero || found.feature.type !== 'skill') return null;
  const { feature } = found;
  const score = found.hero.abilities[feature.ability];
  const bonuses = [
    { source: feature.ability, amount: Math.floor((score - 10) / 2) },
    { source: 'skill', amount: feature.bonus },
    ...carried(position, 'luck'),
  ];
  return { hero, feature, bonuses: bonuses.filter(({ amount }) => amount !== 0) };
}

export function chanceOfPassing({ bonuses }: Skill, difficulty: number): number {
  return clamp((D20 + 1 + totalBonus(bonuses) - difficulty) / D20, 0, 1);
}

export function whyNotChoose(position: Position, choice: Choice): string | null {
  const { lookup, state } = position;
  if (choice.item !== undefined && !state.items.includes(choice.item)) {
    return `Needs: ${lookup.items.get(choice.item).name}.`;
  }
  const skill = skillOf(position, choice);
  return skill && whySpent(skill.hero, skill.feature);
}

/** Rolls once, and heals or hurts every hero by that amount. */
function applyFortune(play: Play, dice: string | undefined, good: boolean): void {
  if (dice === undefined) return;
  const roll = rollDice(diceOf(dice), play.context.random('dice'));
  play.context.emit({ type: 'fortune', good, roll });
  for (const hero of play.state.heroes) (good ? heal : hurt)(play, hero, roll, null);
}

function tell(play: Play, passage: Passage): void {
  const { state, context } = play;
  for (const { speaker, text } of passage.lines.filter((line) => isOpen(state, line))) {
    if (text !== '') context.emit({ type: 'told', speaker: speaker || null, text });
  }
  state.flags = [...new Set([...state.flags, ...passage.sets])];
  for (const item of passage.takes) takeItem(play, item);
  giveItems(play, passage.gives);
  if (passage.rests) rest(play);
  applyFortune(play, passage.hurts, false);
  applyFortune(play, passage.heals, true);
  gainXp(play, passage.xp);
}

export function finish({ state, context }: Play, ending: Ending): void {
  state.ending = ending;
  context.emit({ type: 'ended', ending });
}

/** An event's passage is shown and applied only on the first visit. */
export function enter(play: Play, id: string): void {
  const { state, context } = play;
  state.event = id;
  const event = eventOf(play);
  context.emit({ type: 'scene', scene: sceneOf(event) });
  if (!state.visited.includes(id)) {
    state.visited.push(id);
    state.chosen.push([]);
    tell(play, event);
  } else if (event.again) context.emit({ type: 'told', speaker: null, text: event.again });
  if (event.ending) finish(play, event.ending);
}

export function takeBranch(play: Play, branch: Branch): void {
  tell(play, branch);
  if (branch.to !== undefined) enter(play, branch.to);
}

/** A story that is still being written may leave the party with nothing to do. */
export function failIfStuck(play: Play): void {
  const { state, context } = play;
  if (state.ending || eventOf(play).encounter) return;
  if (visibleChoices(play).some(({ choice }) => !whyNotChoose(play, choice))) return;
  context.emit({ type: 'told', speaker: null, text: 'There is no way on from here.' });
  finish(play, 'failure');
}

function passes({ context }: Play, { hero, feature, bonuses }: Skill, difficulty: number): boolean {
  const die = rollDie(D20, context.random('dice'));
  const total = die + totalBonus(bonuses);
  const passed = total >= difficulty;
  context.emit({
    type: 'check',
    actor: who(hero),
    feature: feature.name,
    ability: feature.ability,
    die,
    bonuses,
    total,
    difficulty,
    passed,
  });
  return passed;
}

export function choose(play: Play, index: number): void {
  const choice = eventOf(play).choices[index]!;
  const { check, result, text } = choice;
  const skill = skillOf(play, choice);
  if (!chosenHere(play).includes(index)) chosenHere(play).push(index);
  play.context.emit({ type: 'chose', text });
  if (skill) spend(skill.hero, skill.feature);
  takeBranch(
    play,
    check && skill && !passes(play, skill, check.difficulty) ? check.failure : result,
  );
}
