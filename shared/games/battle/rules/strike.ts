import { nearestTile } from '#shared/tabletop/squares';
import { nameOf } from '../content/machine';
import type { Resolution } from '../events';
import { formulasIn, mentions, type Effect, type StatChanges } from '../schema';
import type { Attack, BattleState, Creature, StepOf } from '../state';
import { marginOf, resolveAttack, settleAttack, withBonuses } from './attack';
import { applyCondition, removeConditions } from './conditions';
import { creatureById } from './creatures';
import { dealDamage } from './health';
import type { Impact } from './impact';
import { checkPart, partOf } from './parts';
import type { Play } from './play';
import { isRanged } from './reach';
import { queuePush } from './travel';
import { noteForOthers, noteMoment, queueDue, queueMoment } from './triggers';
import { wheelOrder } from './wheel';

type Strike = StepOf<'strike'>;

interface Manner {
  riposte?: boolean;
  /** The part that is aimed at, and whose it is. */
  part?: { id: string; of: string | null };
}

/** Announces an attack and queues one strike for each target, in wheel order. */
export function launchAttack(
  play: Play,
  attacker: Creature,
  launched: Attack,
  impact: Impact,
  { riposte = false, part }: Manner = {},
): void {
  const { lookup, state, context } = play;
  const targets = impact.targets.sort(wheelOrder);
  context.emit({
    type: 'attack_made',
    creature: attacker.id,
    name: launched.name,
    ranged: isRanged(launched),
    tiles: impact.tiles,
    targets: targets.map(({ id }) => id),
  });
  for (let index = targets.length - 1; index >= 0; index--) {
    const target = targets[index]!;
    const attack = settleAttack(lookup, state, launched, attacker, target);
    state.pending.push({
      kind: 'strike',
      attacker: attacker.id,
      target: target.id,
      attack,
      riposte,
      part: part?.of === target.id ? part.id : undefined,
      dying: attacker.defeated || undefined,
      announced: undefined,
      boosts: undefined,
    });
  }
  removeConditions(play, attacker, (condition) => condition.spent_by === 'attacking');
}

/** The place on the stack of the strike whose `attacked` or `ally_attacked` triggers are resolving. */
function placeInHand({ pending }: BattleState): number {
  return pending.findLastIndex((step) => step.kind === 'strike' && step.announced !== undefined);
}

/** The attack that has a target and has not been compared yet, if any. */
export function attackInHand(state: BattleState): Strike | undefined {
  return state.pending[placeInHand(state)] as Strike | undefined;
}

export function boost(play: Play, creature: Creature, stats: StatChanges): void {
  const { state, context } = play;
  const blow = attackInHand(state);
  if (!blow) return;
  state.pending[placeInHand(state)] = {
    ...blow,
    boosts: [...(blow.boosts ?? []), { creature: creature.id, stats }],
  };
  context.emit({ type: 'boosted', creature: creature.id, stats });
}

export function canIntercept(state: BattleState, { id }: Creature): boolean {
  const blow = attackInHand(state);
  return (
    blow?.announced === 'ally_attacked' &&
    !blow.intercepted &&
    blow.attacker !== id &&
    blow.target !== id
  );
}

export function intercept(play: Play, creature: Creature): void {
  const { lookup, state, context } = play;
  const blow = attackInHand(state);
  if (!blow || !canIntercept(state, creature)) return;
  const place = placeInHand(state);
  const attack = settleAttack(
    lookup,
    state,
    blow.attack,
    creatureById(state, blow.attacker),
    creature,
  );
  state.pending[place] = { ...blow, target: creature.id, attack };
  // An attack is intercepted once, however many targets it has. Its other strikes lie just below.
  for (let index = place; index >= 0; index--) {
    const step = state.pending[index]!;
    if (step.kind !== 'strike') break;
    state.pending[index] = { ...step, intercepted: true };
  }
  context.emit({ type: 'intercepted', creature: creature.id, target: blow.target });
}

/** What a strike would come to as things stand, and the part that it would meet. */
export function resolveStrike(
  { lookup, state }: Pick<Play, 'lookup' | 'state'>,
  blow: Strike,
): { attack: Attack; resolution: Resolution; part?: string } {
  const attacker = creatureById(state, blow.attacker);
  const target = creatureById(state, blow.target);
  const from = nearestTile(attacker, target.at);
  let { attack } = blow;
  const part =
    blow.part === undefined || checkPart(lookup, attacker, target, blow.part)
      ? undefined
      : partOf(lookup, target, blow.part);
  const changes = part ? [part.stats] : [];
  for (const { creature, stats } of blow.boosts ?? []) {
    if (creature === target.id) changes.push(stats);
    if (creature === attacker.id)
      attack = withBonuses(attack, { power: stats.power ?? 0, agility: stats.agility ?? 0 });
  }
  let resolution = resolveAttack(lookup, state, attack, from, target, undefined, changes);
  if (attack.formulas) {
    const { damage, push, crush } = settleAttack(
      lookup,
      state,
      attack,
      attacker,
      target,
      marginOf(resolution),
    );
    attack = { ...attack, damage, push, crush };
    resolution = resolveAttack(lookup, state, attack, from, target, undefined, changes);
  }
  resolution.part = part && nameOf(part);
  return { attack, resolution, part: part?.id };
}

const BEFORE_COMPARISON = ['ally_attacked', 'attacked'] as const;

/** Queues the next triggers that come before the comparison, with the strike under them. */
function announce(play: Play, blow: Strike, target: Creature): boolean {
  const { lookup, state } = play;
  for (const announced of BEFORE_COMPARISON) {
    if (
      blow.announced === 'attacked' ||
      blow.announced === announced ||
      !lookup.triggers.awaits(announced)
    )
      continue;
    const circumstances = { attacker: blow.attacker, margin: 0 };
    if (announced === 'attacked') noteMoment(play, announced, target, blow.attacker, circumstances);
    else noteForOthers(play, target, announced, null, circumstances);
    if (!play.due) continue;
    circumstances.margin = marginOf(resolveStrike(play, blow).resolution);
    state.pending.push({ ...blow, announced });
    return queueDue(play);
  }
  return false;
}

const readers = new WeakMap<Effect, boolean>();

function readsAttack(effect: Effect): boolean {
  let reads = readers.get(effect);
  if (reads === undefined) {
    reads = formulasIn(effect).some(
      ({ text }) => mentions(text, 'margin') || mentions(text, 'attacker'),
    );
    readers.set(effect, reads);
  }
  return reads;
}

/** Tells the later effects of the same action or trigger how a strike went, if they need to know. */
function recordBlow({ pending }: BattleState, blow: Strike, margin: number, hit: boolean): void {
  for (let index = pending.length - 1; index >= 0; index--) {
    const step = pending[index]!;
    if (step.kind === 'strike') continue;
    if (
      step.kind !== 'effect' ||
      step.deed.actor !== blow.attacker ||
      step.deed.name !== blow.attack.name
    )
      return;
    if (step.deed.trigger === undefined && !readsAttack(step.effect)) continue;
    const blows = [...(step.deed.blows ?? []), { target: blow.target, margin, hit }];
    pending[index] = { ...step, deed: { ...step.deed, blows } };
  }
}

/** What follows a result is queued in reverse, since the last step queued resolves first. */
export function strike(play: Play, blow: Strike): void {
  const { state, context } = play;
  const attacker = creatureById(state, blow.attacker);
  const target = creatureById(state, blow.target);
  if ((attacker.defeated && !blow.dying) || target.defeated || announce(play, blow, target)) return;
  const { attack, resolution, part } = resolveStrike(play, blow);
  const { result, takes } = resolution;
  const circumstances = { attacker: attacker.id, margin: marginOf(resolution) };
  context.emit({ type: 'attack_resolved', attacker: attacker.id, target: target.id, resolution });
  recordBlow(state, blow, circumstances.margin, result === 'hit');

  if (result === 'dodged' && !blow.riposte && !attack.modifiers.includes('swift')) {
    state.pending.push({ kind: 'react', defender: target.id, attacker: attacker.id });
  }
  queueMoment(play, 'attacks', attacker, target.id, circumstances);
  if (result === 'hit') queueMoment(play, 'lands_hit', attacker, target.id, circumstances);
  queueMoment(play, result, target, attacker.id, circumstances);
  removeConditions(play, target, (condition) => condition.spent_by === 'being_attacked');
  if (result !== 'hit') return;

  if (state.turn?.actor === attacker.id) state.turn.hit = [...state.turn.hit, target.id];
  dealDamage(
    play,
    target,
    resolution.damage,
    { name: attack.name, by: attacker.id },
    { circumstances, takes, part },
  );
  queueDue(play);
  if (target.defeated) return;
  for (const condition of attack.applies) applyCondition(play, target, condition);
  queuePush(play, attacker, target, attack.push);
}
