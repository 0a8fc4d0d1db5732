import { capitalised, counted, listed, sentences } from '#shared/kernel';
import { gearName, type ContentIndex } from '../content/content-index';
import type { BattleEvent, EventOf, Resolution } from '../events';
import { bossOf, creatureById, standingHeroes } from '../rules/creatures';
import { segmentOf } from '../rules/wheel';
import { DIFFICULTY_NAMES } from '../schema';
import type { BattleView } from '../state';
import { describeTreasure } from './goals';
import { describeChanges } from './words';

export type Tone = 'plain' | 'quiet' | 'hit' | 'dodge' | 'guard' | 'heal' | 'warning' | 'major';

export interface LogLine {
  text: string;
  tone: Tone;
  /** Whom the line is about. */
  creature: string | null;
}

function explained(resolution: Resolution, stat: 'agility' | 'evasion', total: number): string {
  const extras = resolution.extras.filter((extra) => extra.stat === stat);
  if (extras.length === 0) return `${total}`;
  const base = extras.reduce((rest, extra) => rest - extra.amount, total);
  return `${total} (${[base, ...extras.map(({ source, amount }) => `${source} ${amount}`)].join(' + ')})`;
}

function explainedDefense({ armor, guard, defense, modifiers, extras }: Resolution): string {
  const cover = extras.filter((extra) => extra.stat === 'guard');
  const ownGuard = cover.reduce((rest, extra) => rest - extra.amount, guard);
  const [heavy, feint] = [modifiers.includes('heavy'), modifiers.includes('feint')];
  const terms = [
    ...(heavy ? [] : [`Armor ${armor}`]),
    ...(feint
      ? []
      : [`Guard ${ownGuard}`, ...cover.map(({ source, amount }) => `${source} ${amount}`)]),
  ];
  const notes = [
    terms.join(' + '),
    heavy ? `Heavy ignores Armor ${armor}` : '',
    feint ? `Feint ignores Guard ${guard}` : '',
  ];
  return armor + guard === 0 ? `${defense}` : `${defense} (${notes.filter(Boolean).join('; ')})`;
}

export function describeResolution(resolution: Resolution): string {
  const { result, agility, power, damage, crushed } = resolution;
  let first = 'It cannot be dodged.';
  if (agility !== null) {
    const ours = `Agility ${explained(resolution, 'agility', agility)}`;
    const theirs = `Evasion ${explained(resolution, 'evasion', resolution.evasion)}`;
    if (result === 'dodged') return `${ours} does not beat ${theirs}: dodged.`;
    first = `${ours} beats ${theirs}.`;
  }
  const harm = `${crushed ? 'a crushing hit' : 'a hit'} for ${damage}.`;
  if (power === null) return `${first} It cannot be guarded: ${harm}`;
  const defense = `Defense ${explainedDefense(resolution)}`;
  if (result === 'guarded') return `${first} Power ${power} does not beat ${defense}: guarded.`;
  return `${first} Power ${power} beats ${defense}: ${harm}`;
}

const RESULT_TONES = { dodged: 'dodge', guarded: 'guard', hit: 'hit' } as const;
const MOVE_VERBS = {
  walk: 'moves',
  leap: 'leaps',
  slide: 'slides',
  push: 'is forced',
  swap: 'swaps places',
};
const DEFEAT_TEXT = { wounds: 'is defeated', pit: 'falls into the pit', fled: 'flees' };
const REACTION_TEXT = {
  riposte: 'ripostes',
  reposition: 'repositions',
  brace: 'braces',
  pass: 'does not react',
};
const ENDING_TEXT = {
  goal: 'Victory!',
  fallen: 'Defeat: the party has fallen.',
  ward: 'Defeat: the one to be protected has fallen.',
  lost: 'Defeat: the goal has been lost.',
  conceded: 'Defeat: the party concedes.',
  helpless: 'Defeat: no hero can act any more.',
};

function describeDamage(
  name: string,
  { amount, prevented, changed, hp, cause }: EventOf<'damaged'>,
): string {
  const steps = sentences(
    changed &&
      `${changed > 0 ? 'plus' : 'less'} ${Math.abs(changed)} ${changed > 0 ? 'for a weakness' : 'resisted'}`,
    prevented && `less ${prevented} prevented`,
  );
  const less =
    steps.length > 0 ? ` (${amount + prevented - (changed ?? 0)} ${steps.join(', ')})` : '';
  return `${name} takes ${amount} damage from ${cause.name}${less}: ${hp} HP left.`;
}

/** Why a trigger fired. `other` is the name of its other party. */
function describeCause(when: EventOf<'triggered'>['when'], other: string | null): string {
  const by = other === null ? '' : ` by ${other}`;
  const causes: Record<typeof when, string> = {
    battle_start: 'the battle begins',
    turn_start: 'the turn begins',
    turn_end: 'the turn ends',
    rotation_end: 'the rotation ends',
    attacked: `attacked${by}`,
    hit: `hit${by}`,
    guarded: `guarded against ${other}`,
    dodged: `dodged ${other}`,
    attacks: `attacked ${other}`,
    lands_hit: `hit ${other}`,
    damaged: `damaged${by}`,
    moved: 'moved',
    rests: 'rested',
    defeated: `defeated${by}`,
    part_broken: `broken${by}`,
    ally_attacked: `${other} is attacked`,
    ally_damaged: `${other} took damage`,
    ally_defeated: `${other} fell`,
    enemy_damaged: `${other} took damage`,
    enemy_defeated: `${other} fell`,
  };
  return causes[when];
}

/** The log's line for an event, if it has one. `view` is any position that knows its creatures. */
export function describeEvent(
  lookup: ContentIndex,
  view: BattleView,
  event: BattleEvent,
): LogLine | null {
  const nameOf = (id: string): string => creatureById(view, id).name;
  const creature = 'creature' in event ? event.creature : null;
  const name = creature === null ? '' : nameOf(creature);
  const line = (text: string, tone: Tone = 'plain', about = creature): LogLine => ({
    text,
    tone,
    creature: about,
  });
  const conditionNames = (ids: string[]): string =>
    listed(ids.map((id) => lookup.conditions.get(id).name));

  switch (event.type) {
    case 'battle_started':
      return line(`${event.view.title} begins.`, 'major');
    case 'turn_skipped':
      return line(`${name} loses the turn: ${conditionNames([event.condition])}.`, 'warning');
    case 'turn_ended': {
      if (creatureById(view, event.creature).defeated) return null;
      const held = event.clock > view.now + event.cost ? ', waiting for the marked heroes' : '';
      const segment = segmentOf(lookup, event.clock);
      return line(`${name} pays ${event.cost} and lands on segment ${segment}${held}.`, 'quiet');
    }
    case 'delayed': {
      const shift = `${event.ticks < 0 ? 'hastened' : 'delayed'} by ${Math.abs(event.ticks)}`;
      return line(`${name} is ${shift}, to segment ${segmentOf(lookup, event.clock)}.`);
    }
    case 'action_taken': {
      const options = event.options ? ` with ${listed(event.options)}` : '';
      return line(
        `${name}: ${event.name}${event.item ? ` ${gearName(lookup, event.item)}` : ''}${options}.`,
      );
    }
    case 'triggered': {
      const cause = describeCause(event.when, event.other === null ? null : nameOf(event.other));
      const what = name.startsWith(event.name) ? 'ability' : event.name;
      return line(`${name}'s ${what} triggers (${cause}).`, 'warning');
    }
    case 'triggers_dropped':
      return line('Too many triggers have set each other off, so the rest are dropped.', 'warning');
    case 'rotation_ended':
      return line(`Rotation ${event.rotation} ends.`, 'quiet');
    case 'boosted':
      return line(
        `For this attack ${name} ${describeChanges(lookup, event.stats) || 'gains nothing'}.`,
        'guard',
      );
    case 'intercepted':
      return line(`${name} takes the attack in place of ${nameOf(event.target)}.`, 'guard');
    case 'attack_failed':
      return line(`${name} cannot attack. ${event.reason}`);
    case 'part_damaged':
      return event.hp === 0
        ? line(`${name}'s ${event.name} breaks.`, 'major')
        : line(`${name}'s ${event.name}: ${event.hp} HP left.`, 'hit');
    case 'revived':
      return line(`${name} is revived by ${event.cause.name} with ${event.hp} HP.`, 'major');
    case 'turned':
      return line(`${name} turns to face ${event.facing}.`, 'quiet');
    case 'peeked':
      return line(`${name}'s next bead is ${event.bead}.`, 'warning');
    case 'bead_given':
      return line(`${name} gains a ${event.bead} bead.`);
    case 'state_set':
      return line(`${name} changes state to ${event.name}.`);
    case 'bag_refilled':
      return line(`${name}'s bag is refilled from the discards.`, 'quiet');
    case 'beads_drawn':
      return line(`${name} draws ${listed(event.beads)}.`);
    case 'beads_discarded':
      return line(
        `${name} ${event.paid ? 'spends' : 'discards'} ${listed(event.beads)}.`,
        event.paid ? 'quiet' : 'plain',
      );
    case 'state_entered':
      return line(
        `${name}: ${event.name}${event.insteadOf ? `, instead of ${event.insteadOf}` : ''}.`,
      );
    case 'out_of_reach':
      return line(`${name} cannot reach ${nameOf(event.target)}.`);
    case 'wound_up':
      return line(
        `${name} winds up ${event.name}, marking ${counted(event.windup.tiles.length, 'tile')}.`,
        'warning',
      );
    case 'windup_ended':
      return line(
        event.cancelled
          ? `${name}'s ${event.name} is cancelled.`
          : `${name} unleashes ${event.name}.`,
        'warning',
      );
    case 'moved': {
      const end = event.path.at(-1) ?? event.from;
      const length =
        event.manner === 'swap'
          ? ', going'
          : event.manner === 'leap'
            ? ''
            : ` ${counted(event.path.length, 'tile')}`;
      return line(`${name} ${MOVE_VERBS[event.manner]}${length} to ${end[0]}, ${end[1]}.`, 'quiet');
    }
    case 'attack_made':
      return event.targets.length === 0 ? line(`${event.name} strikes nobody.`, 'dodge') : null;
    case 'attack_resolved': {
      const { part, arc = 'front' } = event.resolution;
      const where = `${part ? `'s ${part}` : ''}${arc === 'front' ? '' : `, from the ${arc}`}`;
      const text = `${nameOf(event.attacker)} against ${nameOf(event.target)}${where}: ${describeResolution(event.resolution)}`;
      return line(text, RESULT_TONES[event.resolution.result], event.target);
    }
    case 'reacted':
      return line(`${name} ${REACTION_TEXT[event.reaction]}.`, 'dodge');
    case 'reaction_set':
      return line(
        event.reaction
          ? `${name} will always ${event.reaction}.`
          : `${name} will be asked how to react.`,
        'quiet',
      );
    case 'damaged':
      return line(describeDamage(name, event), event.amount > 0 ? 'hit' : 'guard');
    case 'healed':
      return line(
        `${name} regains ${event.amount} HP from ${event.cause.name}: ${event.hp} HP.`,
        'heal',
      );
    case 'resisted':
      return line(
        `${capitalised(event.what)} has no effect on ${name}: ${event.because}.`,
        'guard',
      );
    case 'conditions_changed': {
      const { gained, lost, reduced = [] } = event;
      const withStacks = (id: string): string => {
        const stacks = event.conditions.find((active) => active.id === id)?.stacks;
        return `${conditionNames([id])}${stacks ? ` (now ${stacks})` : ''}`;
      };
      if (gained.length > 0) {
        const helpful = gained.every((id) => lookup.conditions.get(id).boon);
        return line(
          `${name} gains ${listed(gained.map(withStacks))}.`,
          helpful ? 'heal' : 'warning',
        );
      }
      const changes = sentences(
        lost.length > 0 && `${conditionNames(lost)} ends for ${name}.`,
        reduced.length > 0 && `${name} loses some ${listed(reduced.map(withStacks))}.`,
      );
      return changes.length > 0 ? line(changes.join(' '), 'quiet') : null;
    }
    case 'defeated':
      return line(`${name} ${DEFEAT_TEXT[event.how]}.`, 'major');
    case 'terrain_triggered':
      return line(`${name} meets ${event.name} at ${event.at[0]}, ${event.at[1]}.`);
    case 'treasure_found':
      return line(`${name} finds ${describeTreasure(lookup, event.treasure)}.`, 'major');
    case 'terrain_changed':
      return line(
        `${event.name}: ${counted(event.tiles.length, 'tile')} changed.`,
        'plain',
        event.by,
      );
    case 'summoned':
      return line(
        `${nameOf(event.summoner)} summons ${event.monster.name}.`,
        'warning',
        event.summoner,
      );
    case 'phase_entered':
      return line(
        `${name} enters phase ${event.phase}: ${event.name}. Its bag is rebuilt.`,
        'major',
      );
    case 'battle_ended':
      return line(ENDING_TEXT[event.why], 'major');
    case 'turn_started':
    case 'gear_changed':
      return null;
  }
}

/** One line for a list of saved fights. */
export function describeStanding(view: BattleView): string {
  const boss = bossOf(view);
  const heroes = standingHeroes(view).map((hero) => hero.name);
  const survivors = `${listed(heroes)} ${view.ending === 'defeat' ? 'gave up' : 'standing'}`;
  const party = heroes.length > 0 ? survivors : 'no hero standing';
  const level = view.difficulty ? `${DIFFICULTY_NAMES[view.difficulty]}: ` : '';
  return `${level}${boss.name} ${boss.defeated ? 'defeated' : `at ${boss.hp} of ${boss.maxHp} HP`}; ${party}`;
}
