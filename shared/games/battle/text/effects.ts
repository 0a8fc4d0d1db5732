import { capitalised, counted, listed, sentences } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import {
  conditionName,
  describeQuantity,
  describeTest,
  type Speaker,
  type Voice,
} from '../content/formula-text';
import { nameOf } from '../content/machine';
import {
  parseArea,
  type Effect,
  type EffectOf,
  type PersonalEffect,
  type Quantity,
  type Usage,
} from '../schema';
import { describeAttackEffect, describeReach } from './attacks';
import { describeBonus, describeTakes, lowerFirst } from './words';

const ONESELF: Record<Voice, string> = { you: 'yourself', it: 'itself', bearer: 'the bearer' };

/** Such as "2 tiles" or "as many tiles as your Strength". */
function many(speaker: Speaker, quantity: Quantity, one: string, plural = `${one}s`): string {
  if (typeof quantity === 'number') return counted(Math.abs(quantity), one, plural);
  return `as many ${plural} as ${describeQuantity(speaker, quantity)}`;
}

/** How a sentence about the speaker begins: "Gain", "It gains" or "The bearer gains". */
function oneselfDoes({ voice }: Speaker, verb: string): string {
  return voice === 'you' ? capitalised(verb) : `${voice === 'it' ? 'It' : 'The bearer'} ${verb}s`;
}

function isOneself({ who, where }: PersonalEffect): boolean {
  return who === 'self' && where === undefined;
}

function targetOf({ target }: Speaker): string {
  return target ?? 'the target';
}

function recipientsOf(speaker: Speaker, { who, within, around, where }: PersonalEffect): string {
  const reach = typeof within === 'string' ? many(speaker, within, 'tile') : within;
  let near = within === undefined ? '' : within === 1 ? ' adjacent' : ` within ${reach}`;
  if (near && around === 'target') near += ` ${within === 1 ? 'to' : 'of'} ${targetOf(speaker)}`;
  const oneself = ONESELF[speaker.voice];
  const each = (noun: string): string =>
    near === ' adjacent' ? `each ${noun.replace(/\w+$/, 'adjacent $&')}` : `each ${noun}${near}`;
  const group = {
    allies:
      around === 'target' || where
        ? `${each('ally')} (${oneself} included)`
        : `${oneself} and ${each('ally')}`,
    enemies: each('enemy'),
    everyone: each(near === ' adjacent' ? 'creature' : 'other creature'),
  };
  const single = {
    self: oneself,
    target: targetOf(speaker),
    hit: 'each creature hit',
    summoner: 'its master',
  };
  const isGroup = who === 'allies' || who === 'enemies' || who === 'everyone';
  const limits = sentences(
    !isGroup && (around !== undefined || speaker.target !== undefined) && near.trim(),
    where && describeTest({ ...speaker, each: 'they' }, where),
  );
  return `${isGroup ? group[who] : single[who]}${limits.length > 0 ? ` (if ${limits.join(' and ')})` : ''}`;
}

function describeTerrainEffect(speaker: Speaker, effect: EffectOf<'terrain'>): string {
  const { lookup } = speaker;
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
  const extent = effect.count ? `${many(speaker, effect.count, 'tile')} in ${where}` : where;
  const place = effect.around === 'target' ? ` at ${targetOf(speaker)}` : '';
  const time = effect.rotations ? ` for ${many(speaker, effect.rotations, 'rotation')}` : '';
  return `${capitalised(listed(changes))} (${extent}${place})${time}.`;
}

function describeBoost(speaker: Speaker, effect: EffectOf<'boost'>, whom: string): string {
  const { takes } = effect.stats;
  const bonuses = sentences(
    ...speaker.lookup.stats.map(({ id, name }) =>
      describeBonus(speaker, Object.hasOwn(effect.stats, id) ? effect.stats[id] : 0, name),
    ),
  );
  const damage = takes === 'none' || typeof takes === 'number' ? describeTakes(takes) : null;
  const parts = sentences(
    bonuses.length > 0 &&
      `${isOneself(effect) ? oneselfDoes(speaker, 'gain') : `give ${whom}`} ${listed(bonuses)} for this attack`,
    damage &&
      `this attack deals ${damage} to ${whom === 'yourself' ? 'you' : whom === 'itself' ? 'it' : whom}`,
  );
  return `${capitalised(parts.join(', and ') || 'nothing changes')}.`;
}

function describePersonal(speaker: Speaker, effect: PersonalEffect): string {
  const { lookup, voice } = speaker;
  const whom = recipientsOf(speaker, effect);
  const isGroup = effect.who !== 'self' && effect.who !== 'target' && effect.who !== 'summoner';
  const each = {
    ...speaker,
    each: isGroup ? 'they' : effect.who === 'target' ? targetOf(speaker) : undefined,
  };
  const equalTo = (formula: string): string => `equal to ${describeQuantity(each, formula)}`;
  switch (effect.action) {
    case 'push':
      return `${Number(effect.distance) <= 0 ? 'Pull' : 'Push'} ${whom} ${many(each, effect.distance, 'tile')}.`;
    case 'heal':
      return typeof effect.amount === 'number'
        ? `Restore ${effect.amount} HP to ${whom}.`
        : `Restore HP to ${whom} ${equalTo(effect.amount)}.`;
    case 'damage': {
      const { amount } = effect;
      if (isOneself(effect) && speaker.target !== undefined) {
        const harm = typeof amount === 'number' ? `${amount} damage` : `damage ${equalTo(amount)}`;
        return `${oneselfDoes(speaker, 'take')} ${harm}.`;
      }
      const harm =
        typeof amount === 'number'
          ? `${amount} damage to ${whom}`
          : `Deal damage to ${whom} ${equalTo(amount)}`;
      return `${harm}, ignoring Evasion and Defense.`;
    }
    case 'draw': {
      const { count, keep, who, where } = effect;
      const kept =
        keep === undefined
          ? ''
          : `, and keep ${typeof keep === 'number' ? keep : many(each, keep, 'bead')}`;
      return `Draw ${many(each, count, 'bead')}${who === 'self' && !where ? '' : ` for ${whom}`}${kept}.`;
    }
    case 'discard': {
      const pile = voice === 'you' && effect.who !== 'self' ? 'bag' : 'hand';
      return `Discard ${many(each, effect.count, 'random bead')} from the ${pile} of ${whom}.`;
    }
    case 'apply': {
      const name = conditionName(lookup, effect.condition);
      const piles = lookup.conditions.find(effect.condition)?.stacks;
      return `${isOneself(effect) ? oneselfDoes(speaker, 'gain') : `Give ${whom}`} ${piles ? many(each, effect.stacks ?? 1, name, name) : name}.`;
    }
    case 'cure': {
      const names = listed(effect.conditions.map((id) => conditionName(lookup, id)));
      const piles = effect.conditions.some((id) => lookup.conditions.find(id)?.stacks);
      const removed = !piles
        ? names
        : effect.stacks
          ? many(each, effect.stacks, names, names)
          : `all ${names}`;
      if (isOneself(effect) && (piles || voice !== 'you'))
        return `${oneselfDoes(speaker, 'lose')} ${removed}.`;
      return `Remove ${removed} from ${whom}.`;
    }
    case 'delay':
      return `${Number(effect.ticks) <= 0 ? 'Hasten' : 'Delay'} ${whom} by ${many(each, effect.ticks, 'tick')} on the wheel.`;
    case 'boost':
      return describeBoost(each, effect, whom);
    case 'peek':
      return `Draw ${isGroup || effect.where || effect.who === 'self' ? `the next bead of ${whom}` : `${whom}'s next bead`} now, and show it.`;
    case 'give': {
      const taker = whom === 'yourself' ? 'take' : `${whom} takes`;
      return `${capitalised(taker)} a ${effect.bead} bead from ${whom === 'yourself' ? 'your' : 'their'} bag or discards.`;
    }
    case 'swap_places':
      return `Swap places with ${whom}.`;
    case 'revive':
      return `Revive ${whom} with ${many(each, effect.hp, 'HP', 'HP')}.`;
    case 'enter_state': {
      const { state: id } = effect;
      const owner = lookup.content.monsters.find(({ states }) => Object.hasOwn(states, id));
      const name = nameOf({ id, name: owner?.states[id]?.name });
      return whom === 'itself'
        ? `Change its state to ${name}.`
        : `Change the state of ${whom} to ${name}.`;
    }
  }
}

function describeEffect(speaker: Speaker, effect: Effect): string[] {
  switch (effect.action) {
    case 'attack':
      return describeAttackEffect(speaker, effect);
    case 'move': {
      const way = {
        chosen: '',
        toward: ` toward ${targetOf(speaker)}`,
        away: ` away from ${targetOf(speaker)}`,
      };
      const verb = effect.leap ? 'Leap' : 'Move';
      const over = effect.leap ? ', over anything, to a tile in sight' : '';
      return [
        `${verb} up to ${many(speaker, effect.distance, 'tile')}${way[effect.direction]}${over}.`,
      ];
    }
    case 'terrain':
      return [describeTerrainEffect(speaker, effect)];
    case 'summon': {
      const minions = many(
        speaker,
        effect.count,
        speaker.lookup.monsters.find(effect.minion)?.name ?? effect.minion,
      );
      return [
        `Summon ${minions}${effect.limit ? `, up to ${describeQuantity(speaker, effect.limit)} at once` : ''}.`,
      ];
    }
    case 'intercept':
      return ['Become the target of the attack instead.'];
    default:
      return [describePersonal(speaker, effect)];
  }
}

/**
 * An effect that repeats is told once, with a count. `target` is what a trigger calls its other
 * party, or null for a trigger that has none.
 */
export function describeEffects(
  lookup: ContentIndex,
  effects: readonly Effect[],
  voice: Voice,
  target?: string | null,
): string[] {
  const speaker = { lookup, voice, target };
  const runs: { lines: string[]; count: number; test?: string }[] = [];
  for (const effect of effects) {
    const lines = describeEffect(speaker, effect);
    const last = runs.at(-1);
    if (last?.lines.join() === lines.join() && last.test === effect.if) last.count++;
    else runs.push({ lines, count: 1, test: effect.if });
  }
  return runs.flatMap(({ lines: [first = '', ...rest], count, test }, index) => {
    const times = count === 2 ? 'twice' : `${count} times`;
    const line = count === 1 ? first : `${first.slice(0, -1)}, ${times}.`;
    if (test !== undefined)
      return [`If ${describeTest(speaker, test)}, ${asClause(line)}`, ...rest];
    // Without "Then", a trigger's later effects would read as rules of their own.
    return [index > 0 && target !== undefined ? `Then ${asClause(line)}` : line, ...rest];
  });
}

/** An effect's sentence as it goes on after a comma. */
export function asClause(line: string): string {
  return /^\d/.test(line) ? `deal ${line}` : lowerFirst(line);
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
      return `Choose ${effects.some(({ action }) => action === 'revive') ? 'a fallen' : 'an'} ally ${near}.`;
    case 'friend':
      return `Choose yourself or an ally ${near}.`;
    case 'tile':
      return `Choose a tile ${near}.`;
    case 'none':
    case 'destination':
      return null;
  }
}
