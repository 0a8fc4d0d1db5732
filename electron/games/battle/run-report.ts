import {
  cloneState,
  indexContent,
  describeEvent,
  followEvent,
  stageSituation,
  type BattleContent,
  type BattleView,
  type CreatureResult,
  type Mismatch,
  type Situation,
  type SituationResult,
} from '#shared/games/battle';
import { counted } from '#shared/kernel';
import type { Diagnostic } from '#shared/content/diagnostics';

/** A run for people to read: its log, the position it reached, and the verdict. */
export function describeRun(
  situation: Situation,
  content: BattleContent,
  result: SituationResult,
  differences: number,
): string[] {
  const [first] = result.events;
  if (first?.type !== 'battle_started') throw new Error('A battle begins with its position.');
  const lookup = indexContent(stageSituation(situation, content).content);
  const view = cloneState(first.view);
  const log = result.events.flatMap((event) => {
    const line = describeEvent(lookup, view, event);
    followEvent(view, event);
    return line ? [line.text] : [];
  });
  const { refused, outcome, next, prompt } = result;
  if (refused) log.push(`Step ${refused.step} is refused: ${refused.reason}`);
  const standing = outcome ? `Outcome: ${outcome}.` : `Next: ${next} (${prompt}).`;
  const expects = Object.keys(situation.expect).length > 0;
  const success = expects ? 'As expected.' : 'Played; the file expects nothing.';
  const verdict =
    differences > 0 ? `Not as expected: ${counted(differences, 'difference')}.` : success;
  return [...log, '', ...describeCreatures(view, result), '', standing, verdict];
}

function describeCreatures(view: BattleView, result: SituationResult): string[] {
  const width = Math.max(...view.creatures.map(({ id }) => id.length));
  return view.creatures.map(({ id, maxHp }) => {
    const creature = result.creatures[id];
    return `${id.padEnd(width)}  ${creature ? describeCreature(creature, maxHp) : ''}`;
  });
}

function describeCreature(creature: CreatureResult, maxHp: number): string {
  const { hp, at, wheel, state, phase = 1, hand = [], conditions, boons } = creature;
  if (!at) return 'defeated';
  return [
    `${hp}/${maxHp} HP`,
    `at [${at.join(', ')}]`,
    `wheel ${wheel}`,
    ...(state === undefined ? [] : [`state ${state}`]),
    ...(phase > 1 ? [`phase ${phase}`] : []),
    ...(hand.length > 0 ? [`hand ${hand.join(' ')}`] : []),
    ...conditions,
    ...boons,
  ].join(', ');
}

/** A difference, pointing at the expectation that failed or at the step that was refused. */
export function describeMismatch(mismatch: Mismatch, { refused }: SituationResult): Diagnostic {
  const { path, expected, actual } = mismatch;
  if (path === 'refused' && refused) {
    const message = `step ${refused.step} was refused: ${refused.reason}`;
    return { severity: 'error', path: ['steps', refused.step - 1], message };
  }
  const found = actual === undefined ? 'the result has no such key' : `is ${show(actual)}`;
  const message = `\`${path}\` should be ${show(expected)}, but ${found}`;
  return { severity: 'error', path: ['expect', ...path.split('.')], message };
}

const LONGEST_VALUE = 300;

function show(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
