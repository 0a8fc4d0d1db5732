import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import {
  parseArea,
  type Area,
  type Effect,
  type EffectOf,
  type Modifier,
  type Usage,
  type Who,
} from '../schema';
import type { Attack } from '../state';

// Rules text is made from the same data that the rules run on, so the two cannot drift apart.

export function describeModifier(lookup: ContentIndex, modifier: Modifier): string {
  switch (modifier) {
    case 'feint':
      return 'Feint: ignores Guard.';
    case 'heavy':
      return 'Heavy: ignores Armor.';
    case 'precise':
      return `Precise: +${lookup.rules.attacks.precise_agility} Agility.`;
    case 'swift':
      return 'Swift: a dodge gives no reaction.';
  }
}

/** Short, for a label: "adjacent", "range 5", "cone 3". */
export function describeReach({ range, area }: { range: number; area: Area | null }): string {
  if (!area) return range === 1 ? 'adjacent' : `range ${range}`;
  if (area.shape === 'all') return 'whole map';
  const ranged = range > 1 ? `, range ${range}` : '';
  if (area.shape === 'targets') return `nearest ${area.size}${ranged}`;
  return `${area.shape} ${area.size}${area.shape === 'radius' && !area.fromSelf ? ranged : ''}`;
}

function conditionNames(lookup: ContentIndex, ids: readonly string[]): string[] {
  return ids.map((id) => lookup.conditions.find(id)?.name ?? id);
}

function describeRiders(
  lookup: ContentIndex,
  attack: Pick<Attack, 'modifiers' | 'applies' | 'push' | 'crush' | 'sparesAllies'>,
): string[] {
  const { push, crush } = attack;
  const extra = lookup.rules.attacks.crush_damage;
  return sentences(
    ...attack.modifiers.map((modifier) => describeModifier(lookup, modifier)),
    crush && `Crush: +${extra} damage if Power beats Defense by ${crush} or more.`,
    attack.applies.length > 0 &&
      `A hit gives the target ${listed(conditionNames(lookup, attack.applies))}.`,
    push !== 0 && `A hit ${push > 0 ? 'pushes' : 'pulls'} ${counted(Math.abs(push), 'tile')}.`,
    attack.sparesAllies && 'Spares allies.',
  );
}

export function describeAttack(lookup: ContentIndex, attack: Attack): string[] {
  const power = attack.power === null ? 'cannot be guarded' : `Power ${attack.power}`;
  const agility = attack.agility === null ? 'cannot be dodged' : `Agility ${attack.agility}`;
  return [
    `${attack.damage} damage, ${describeReach(attack)}. ${capitalised(power)}, ${agility}.`,
    ...describeRiders(lookup, attack),
  ];
}

function describeAttackEffect(lookup: ContentIndex, effect: EffectOf<'attack'>): string[] {
  const area = effect.area === undefined ? null : parseArea(effect.area);
  const details = sentences(
    effect.damage !== undefined && `${effect.damage} damage`,
    (area ?? effect.range) && describeReach({ range: effect.range ?? 1, area }),
    effect.power !== undefined && `Power ${effect.power}`,
    effect.agility !== undefined && `Agility ${effect.agility}`,
    effect.power_bonus && `${signed(effect.power_bonus)} Power`,
    effect.agility_bonus && `${signed(effect.agility_bonus)} Agility`,
  );
  const {
    modifiers,
    applies,
    push = 0,
    crush = null,
    spares_allies: sparesAllies = false,
  } = effect;
  let opening = `Attack: ${details.join(', ')}.`;
  if (details.length === 0) opening = 'Attack with your weapon.';
  if (details.length === 1 && effect.range === 1 && !area) opening = 'Attack an adjacent enemy.';
  return [opening, ...describeRiders(lookup, { modifiers, applies, push, crush, sparesAllies })];
}

/** Who is speaking: a hero's action addresses the player, a monster's state describes it. */
export type Voice = 'you' | 'it';

function nameOf(voice: Voice, { who, within }: { who: Who; within?: number }): string {
  const near = within === undefined ? '' : within === 1 ? ' adjacent' : ` within ${within}`;
  switch (who) {
    case 'self':
      return voice === 'you' ? 'yourself' : 'itself';
    case 'target':
      return 'the target';
    case 'hit':
      return 'each creature hit';
    case 'summoner':
      return 'its master';
    case 'allies':
      return `${voice === 'you' ? 'yourself' : 'itself'} and each ally${near}`;
    case 'enemies':
      return `each enemy${near}`;
  }
}

function describeTerrainEffect(lookup: ContentIndex, effect: EffectOf<'terrain'>): string {
  const change = lookup.terrainChanges.find(effect.effect);
  const names = (ids: string[] = []): string =>
    listed(ids.map((id) => lookup.terrain.find(id)?.name ?? id));
  const changes = sentences(
    change?.add.length && `adds ${names(change.add)} terrain`,
    change?.remove.length && `removes ${names(change.remove)}`,
  );
  const area = parseArea(effect.area);
  const single = area?.shape === 'radius' && area.size === 0;
  const where = single ? 'one tile' : describeReach({ range: 1, area });
  const extent = effect.count ? `${counted(effect.count, 'tile')} in ${where}` : where;
  const place = effect.around === 'target' ? ' at the target' : '';
  const time = effect.rotations ? ` for ${counted(effect.rotations, 'rotation')}` : '';
  return `${capitalised(listed(changes))} (${extent}${place})${time}.`;
}

function describeEffect(lookup: ContentIndex, effect: Effect, voice: Voice): string[] {
  switch (effect.action) {
    case 'attack':
      return describeAttackEffect(lookup, effect);
    case 'move': {
      const way = { chosen: '', toward: ' toward the target', away: ' away from the target' };
      const verb = effect.leap ? 'Leap' : 'Move';
      const over = effect.leap ? ', over anything, to a tile in sight' : '';
      return [`${verb} up to ${counted(effect.distance, 'tile')}${way[effect.direction]}${over}.`];
    }
    case 'push': {
      const tiles = counted(Math.abs(effect.distance), 'tile');
      return [`${effect.distance > 0 ? 'Push' : 'Pull'} ${nameOf(voice, effect)} ${tiles}.`];
    }
    case 'heal':
      return [`Restore ${effect.amount} HP to ${nameOf(voice, effect)}.`];
    case 'damage':
      return [`${effect.amount} damage to ${nameOf(voice, effect)}, ignoring Evasion and Defense.`];
    case 'draw': {
      const beads = counted(effect.count, 'bead');
      return [
        effect.who === 'self' ? `Draw ${beads}.` : `Draw ${beads} for ${nameOf(voice, effect)}.`,
      ];
    }
    case 'discard': {
      const pile = voice === 'you' && effect.who !== 'self' ? 'bag' : 'hand';
      return [
        `Discard ${counted(effect.count, 'random bead')} from the ${pile} of ${nameOf(voice, effect)}.`,
      ];
    }
    case 'apply':
      return [
        `Give ${nameOf(voice, effect)} ${listed(conditionNames(lookup, [effect.condition]))}.`,
      ];
    case 'cure':
      return [
        `Remove ${listed(conditionNames(lookup, effect.conditions))} from ${nameOf(voice, effect)}.`,
      ];
    case 'delay': {
      const ticks = counted(Math.abs(effect.ticks), 'tick');
      return [
        `${effect.ticks > 0 ? 'Delay' : 'Hasten'} ${nameOf(voice, effect)} by ${ticks} on the wheel.`,
      ];
    }
    case 'terrain':
      return [describeTerrainEffect(lookup, effect)];
    case 'summon': {
      const minions = counted(
        effect.count,
        lookup.monsters.find(effect.minion)?.name ?? effect.minion,
      );
      return [`Summon ${minions}${effect.limit ? `, up to ${effect.limit} at once` : ''}.`];
    }
  }
}

/** An effect that repeats is told once, with a count. */
export function describeEffects(
  lookup: ContentIndex,
  effects: readonly Effect[],
  voice: Voice,
): string[] {
  const runs: { lines: string[]; count: number }[] = [];
  for (const effect of effects) {
    const lines = describeEffect(lookup, effect, voice);
    const last = runs.at(-1);
    if (last?.lines.join() === lines.join()) last.count++;
    else runs.push({ lines, count: 1 });
  }
  return runs.flatMap(({ lines, count }) => {
    const times = count === 2 ? 'twice' : `${count} times`;
    return count === 1 ? lines : lines.with(0, `${lines[0]?.slice(0, -1)}, ${times}.`);
  });
}

/** The conditions that some effects give. */
export function conditionsIn(effects: readonly Effect[]): string[] {
  const ids = effects.flatMap((effect) => {
    if (effect.action === 'attack') return effect.applies;
    return effect.action === 'apply' ? [effect.condition] : [];
  });
  return [...new Set(ids)];
}

export function describeTarget({ target, range = 1, effects }: Usage): string | null {
  if (effects.some((effect) => effect.action === 'attack' || effect.action === 'move')) return null;
  const near = range === 1 ? 'next to you' : `within ${range}`;
  switch (target) {
    case 'enemy':
      return `Choose an enemy ${near}.`;
    case 'ally':
      return `Choose an ally ${near}.`;
    case 'friend':
      return `Choose yourself or an ally ${near}.`;
    case 'tile':
      return `Choose a tile ${near}.`;
    case 'none':
    case 'destination':
      return null;
  }
}
