import { z } from 'zod';
import { contentOfSituation, inspectSituation } from '..';
import {
  beadSchema,
  gearIdSchema,
  gearSchema,
  idOf,
  packSchema,
  pointSchema,
  SIDES,
  situationSchema,
  type BattleContent,
  type Situation,
} from '../schema';
import { idSchema, isRecord, noSuch } from '#shared/kernel';
import type { Diagnostic } from '#shared/content/diagnostics';
import {
  conformSource,
  failedReading,
  inspected,
  type Reading,
} from '#shared/content/reading/document';
import { asPack } from '#shared/content/packs/file-kind';
import { fileError } from '#shared/content/diagnostics';
import { readSource, type Source } from '#shared/content/reading/source';
import { findEntry } from '#shared/content/reading/source-node';
import { spellerOf } from '#shared/content/reading/spelling';
import { isSituation } from './pack-file';
import { respellerOf, respellKeys, respellStates, respellVariants } from './spelling';

// Unknown keys stay in an expectation, so that a misspelt one fails instead of passing unseen.
const expectedCreatureSchema = z
  .looseObject({
    hp: z.int(),
    at: pointSchema.nullable(),
    wheel: z.int().nullable(),
    defeated: z.boolean(),
    conditions: z.array(idOf('conditions')),
    boons: z.array(idOf('conditions')),
    hand: z.array(beadSchema),
    gear: z.looseObject({ ...gearSchema.shape, backpack: z.array(gearIdSchema) }).partial(),
    state: idSchema,
    phase: z.int(),
    stacks: z.record(idOf('conditions'), z.int()),
    facing: z.enum(SIDES).nullable(),
    parts: z.record(idSchema, z.int()),
    peeked: beadSchema.nullable(),
  })
  .partial();

const expectationSchema = z
  .looseObject({
    next: idSchema.nullable(),
    prompt: z.enum(['action', 'reaction', 'keep']).nullable(),
    outcome: z.enum(['victory', 'defeat']).nullable(),
    order: z.array(idSchema),
    refused: z.looseObject({ step: z.int(), reason: z.string() }).partial().nullable(),
    events: z.array(z.unknown()),
    creatures: z.record(idSchema.meta({ namesEntry: true }), expectedCreatureSchema),
  })
  .partial();

/** Expected events are free-form. This declares only which of their keys to respell. */
const eventIdsSchema = z.object({
  action: idOf('actions'),
  condition: idOf('conditions'),
  effect: idOf('terrain_changes'),
  item: gearIdSchema,
  monster: idOf('monsters'),
});

const situationFileSchema = situationSchema.extend({ expect: expectationSchema.prefault({}) });
type SituationFile = z.infer<typeof situationFileSchema>;

/** Reads a situation and checks it against the content that it will be played with. */
export function readSituation(
  fileName: string,
  bytes: Uint8Array,
  content: BattleContent,
): Reading<Situation> {
  return conformSituation(readSource(fileName, bytes), content);
}

export function conformSituation(source: Source, content: BattleContent): Reading<Situation> {
  const { file, root } = source;
  if (root && !isSituation(root) && !findEntry(root, 'game') && asPack(root, { packSchema })) {
    const message = 'this is content, not a situation: a situation has a `map` and `heroes`';
    return failedReading(file, [fileError(file, message)]);
  }
  return inspected(conformSource(source, situationFileSchema), (situation) => {
    const whole = contentOfSituation(situation, content);
    respell(situation, whole);
    return [...inspectSituation(situation, content), ...warnOfUnknownSteps(situation, whole)];
  });
}

/** Only a warning: the situation may exist to show that such a step is refused. */
function warnOfUnknownSteps(
  { steps, heroes, expect }: SituationFile,
  content: BattleContent,
): Diagnostic[] {
  const known = { actor: heroes.map(({ id }) => id), action: content.actions.map(({ id }) => id) };
  return steps.flatMap((step, index) =>
    (['actor', 'action'] as const).flatMap((key): Diagnostic[] => {
      const id = step[key];
      if (id === undefined || known[key].includes(id) || expect.refused) return [];
      const message = `step ${index + 1}: ${noSuch(key === 'actor' ? 'hero' : key, id, known[key])}`;
      return [{ severity: 'warning', path: ['steps', index, key], message }];
    }),
  );
}

function respell(situation: SituationFile, content: BattleContent): void {
  const respellIds = respellerOf(content);
  respellIds(situation, situationFileSchema);
  for (const event of situation.expect.events ?? []) {
    if (isRecord(event)) respellIds(event, eventIdsSchema);
  }
  if (typeof situation.map !== 'string') respellVariants(situation.map, content);
  const inPlace = situation.monsters.flatMap(({ monster }) =>
    typeof monster === 'string' ? [] : [monster],
  );
  [...inPlace, ...(situation.content?.monsters ?? [])].forEach(respellStates);
  const monsters = [...content.monsters, ...inPlace];

  const creature = spellerOf([...situation.heroes, ...situation.monsters].map(({ id }) => id));
  for (const step of situation.steps) {
    step.actor = creature(step.actor);
    if (step.target !== undefined) step.target = creature(step.target.trim());
  }
  const { expect } = situation;
  if (expect.next) expect.next = creature(expect.next);
  if (expect.order) expect.order = expect.order.map(creature);
  if (expect.creatures) expect.creatures = respellKeys(expect.creatures, creature);
  for (const [id, expected] of Object.entries(expect.creatures ?? {})) {
    if (expected.state === undefined) continue;
    const placed = situation.monsters.find((each) => each.id === id)?.monster;
    // A summoned minion is not placed, so it may be any monster.
    const candidates = monsters.filter((each) => !placed || each === placed || each.id === placed);
    expected.state = spellerOf(candidates.flatMap(({ states }) => Object.keys(states)))(
      expected.state,
    );
  }
}
