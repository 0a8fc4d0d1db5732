import { isRecord, noSuch, SeededContext } from '#shared/kernel';
import type { Diagnostic } from '#shared/content/diagnostics';
import type { Point } from '#shared/tabletop/grid';
import { indexContent, type ContentIndex } from './content/content-index';
import { Diagnostics } from '#shared/content/diagnostics';
import { contentAt } from './content/difficulty';
import { mergePacks } from './content/packs';
import { inspectMonster } from './validation/monster';
import { inspectPack } from './validation/pack';
import { inspectSetup } from './validation/setup';
import type { BattleEvent } from './events';
import { createBattle } from './game';
import { listBeads } from './rules/beads';
import { promptOf, type BattlePrompt } from './rules/inputs';
import { segmentOf } from './rules/wheel';
import {
  reactionChoiceSchema,
  type BattleContent,
  type BattleInput,
  type BattleSetup,
  type Bead,
  type Gear,
  type Side,
  type Situation,
  type SituationStep,
} from './schema';
import type { Creature, Ending } from './state';

export interface CreatureResult {
  hp: number;
  at: Point | null;
  wheel: number | null;
  defeated: boolean;
  conditions: string[];
  boons: string[];
  /** Of every condition and boon, by id. */
  stacks: Record<string, number>;
  hand?: Bead[];
  gear?: Gear;
  state?: string;
  phase?: number;
  facing?: Side | null;
  /** The HP of each part, by id. */
  parts?: Record<string, number>;
  /** Its next bead, if that has been shown. */
  peeked?: Bead | null;
}

export interface SituationResult {
  next: string | null;
  prompt: BattlePrompt['kind'] | null;
  outcome: Ending | null;
  /** An id for each turn that has ended. */
  order: string[];
  /** Steps count from 1. */
  refused: { step: number; reason: string } | null;
  events: BattleEvent[];
  creatures: Record<string, CreatureResult>;
}

export interface Mismatch {
  /** Dotted, such as `creatures.golem.hp`. */
  path: string;
  expected: unknown;
  actual: unknown;
}

/** A monster defined in place gets an id of its own, so that it replaces no other. */
function inlineId(index: number, name: string): string {
  return `situation ${index} ${name}`.slice(0, 80).trim();
}

/** The content with the situation's own pack laid over it. */
export function contentOfSituation({ content }: Situation, base: BattleContent): BattleContent {
  return content ? mergePacks([base, content]) : base;
}

/** The content with the situation's own pack and monsters added, and its opening position. */
export function stageSituation(
  situation: Situation,
  given: BattleContent,
): { content: BattleContent; setup: BattleSetup } {
  const base = contentOfSituation(situation, given);
  const own = situation.monsters.flatMap(({ monster }, index) =>
    typeof monster === 'string' ? [] : { ...monster, id: inlineId(index, monster.id) },
  );
  const { map, goal, house_rules } = situation;
  const known = typeof map === 'string' ? base.maps.find(({ id }) => id === map) : undefined;
  const { rows, legend } = typeof map === 'string' ? (known ?? { rows: [], legend: {} }) : map;
  const setup: BattleSetup = {
    title: situation.name?.trim().slice(0, 120) || 'Situation',
    map: { name: known?.name ?? 'Situation', theme: known?.theme ?? 'stone', rows, legend },
    heroes: situation.heroes.map(({ build, ...hero }) => ({
      ...hero,
      build: typeof build === 'string' ? base.heroes.find(({ id }) => id === build) : build,
      hand: hero.hand ?? [],
    })),
    monsters: situation.monsters.map(({ monster, ...entry }, index) => ({
      ...entry,
      monster: typeof monster === 'string' ? monster : inlineId(index, monster.id),
    })),
    goal,
    house_rules,
  };
  const content = { ...base, monsters: [...base.monsters, ...own] };
  return { content: contentAt(content, situation.difficulty), setup };
}

export function inspectSituation(situation: Situation, base: BattleContent): Diagnostic[] {
  const { content, setup } = stageSituation(situation, base);
  const lookup = indexContent(content);
  const ofPack = situation.content ? inspectPack(situation.content, content) : [];
  const diagnostics = new Diagnostics(
    ofPack.map((one) => ({ ...one, path: ['content', ...one.path] })),
  );
  if (
    typeof situation.map === 'string' &&
    !diagnostics.at('map').refers(lookup.maps, situation.map)
  ) {
    return diagnostics.all;
  }
  situation.heroes.forEach(({ build }, index) => {
    if (typeof build === 'string')
      diagnostics.at('heroes', index, 'build').refers(lookup.heroes, build);
  });
  situation.monsters.forEach(({ monster }, index) => {
    if (typeof monster === 'string') return;
    inspectMonster(
      lookup,
      monster,
      diagnostics.at('monsters', index, 'monster').about(monster.name),
    );
  });
  const reactions = [
    ...reactionChoiceSchema.options,
    ...lookup.triggers.all.flatMap(({ definition }) => definition.id ?? []),
  ];
  situation.steps.forEach(({ action, reaction, keep }, index) => {
    const here = diagnostics.at('steps', index);
    if (reaction !== undefined && !reactions.includes(reaction)) {
      here.at('reaction').error(`step ${index + 1}: ${noSuch('reaction', reaction, reactions)}`);
    }
    if (action === undefined ? (reaction ?? keep) === undefined : reaction !== undefined) {
      here.error(`step ${index + 1} needs either an \`action\` or a \`reaction\``);
    }
  });
  inspectSetup(lookup, setup, diagnostics);
  return diagnostics.all;
}

/** A step that draws may say what to keep as well, which is a second input. */
function inputsOf(step: SituationStep): BattleInput[] {
  const {
    action,
    reaction,
    always,
    target,
    to,
    via,
    discard,
    item,
    slot,
    options,
    part,
    pay,
    keep,
  } = step;
  const inputs: BattleInput[] = keep ? [{ type: 'keep', beads: keep }] : [];
  if (reaction) inputs.unshift({ type: 'reaction', reaction, to, always, pay });
  else if (action)
    inputs.unshift({
      type: 'action',
      action,
      target,
      to,
      via,
      discard,
      item,
      slot,
      options,
      part,
      pay,
    });
  return inputs;
}

function resultOf(lookup: ContentIndex, creature: Creature): CreatureResult {
  const { hp, defeated } = creature;
  const having = (boon: boolean): string[] =>
    creature.conditions.map(({ id }) => id).filter((id) => lookup.conditions.get(id).boon === boon);
  return {
    hp,
    at: defeated ? null : creature.at,
    wheel: defeated ? null : segmentOf(lookup, creature.clock),
    defeated,
    conditions: having(false),
    boons: having(true),
    stacks: Object.fromEntries(creature.conditions.map(({ id, stacks = 1 }) => [id, stacks])),
    ...(creature.kind === 'hero'
      ? { hand: listBeads(creature.hand), gear: creature.gear }
      : {
          state: creature.state,
          phase: creature.phase,
          facing: creature.facing ?? null,
          parts: { ...creature.parts },
          peeked: creature.peeked ?? null,
        }),
  };
}

/** Objects match by the keys that `expected` gives; lists and values match exactly. */
function compare(expected: unknown, actual: unknown, path: string[]): Mismatch[] {
  if (isRecord(expected) && isRecord(actual)) {
    return Object.entries(expected).flatMap(([key, value]) =>
      compare(value, Object.hasOwn(actual, key) ? actual[key] : undefined, [...path, key]),
    );
  }
  const same =
    Array.isArray(expected) && Array.isArray(actual)
      ? expected.length === actual.length &&
        expected.every((item, index) => compare(item, actual[index], path).length === 0)
      : expected === actual;
  return same ? [] : [{ path: path.join('.'), expected, actual }];
}

/** The situation must have passed `inspectSituation`. */
export function runSituation(
  situation: Situation,
  base: BattleContent,
): { result: SituationResult; mismatches: Mismatch[] } {
  const { content, setup } = stageSituation(situation, base);
  const game = createBattle(content);
  const events: BattleEvent[] = [];
  const context = new SeededContext<BattleEvent>(situation.seed, (event) => events.push(event));
  const state = game.start(setup, context);

  let refused: SituationResult['refused'] = null;
  const inputs = situation.steps.flatMap((step, index) =>
    inputsOf(step).map((input) => ({ step, index, input })),
  );
  for (const { step, index, input } of inputs) {
    const followsDraw = input.type === 'keep' && (step.action ?? step.reaction) !== undefined;
    if (followsDraw && promptOf(state)?.kind !== 'keep') continue;
    const refusal = game.check(state, step.actor, input);
    if (refusal) {
      refused = { step: index + 1, reason: refusal.reason };
      break;
    }
    game.apply(state, step.actor, input, context);
  }

  const prompt = promptOf(state);
  const result: SituationResult = {
    next: prompt?.seat ?? null,
    prompt: prompt?.kind ?? null,
    outcome: state.ending,
    order: events.flatMap((event) => (event.type === 'turn_ended' ? event.creature : [])),
    refused,
    events,
    creatures: Object.fromEntries(
      state.creatures.map((one) => [one.id, resultOf(game.lookup, one)]),
    ),
  };
  return { result, mismatches: compare({ refused: null, ...situation.expect }, result, []) };
}
