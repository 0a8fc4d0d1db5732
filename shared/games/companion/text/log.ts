import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import { abilityCard, type ContentIndex } from '../content-index';
import type { CompanionEvent, DamageSource } from '../events';
import { isMidRound } from '../rules/standees';
import type { EventOption, FigureField, TableField, Room } from '../schema';
import type { CompanionView, Strike, MonsterFigure } from '../state';
import { describeElements } from './actions';
import { describeReward, modifierFace, namesOf } from './campaign';
import { scenariosPlayed } from '../rules/chronicle';
import { standeesFor } from '../rules/rooms';

export const FIELD_NAMES: Record<FigureField | TableField | 'totalXp', string> = {
  hp: 'HP',
  maxHp: 'Maximum HP',
  move: 'Move',
  attack: 'Attack',
  range: 'Range',
  shield: 'Shield',
  retaliate: 'Retaliate',
  roundShield: 'Shield this round',
  roundRetaliate: 'Retaliate this round',
  xp: 'XP',
  coins: 'Coins',
  round: 'Round',
  looseCoins: 'Coins on the board',
  reputation: 'Reputation',
  totalXp: 'Total XP',
};

const DAMAGE_SOURCES: Record<DamageSource, string> = {
  attack: '',
  other: '',
  wound: ' from its Wound',
  trap: ' from a trap',
  hazard: ' from hazardous terrain',
  retaliate: ' from Retaliate',
  bane: ' from Bane',
};

function shielding({ shield, pierce }: { shield: number; pierce: number }): string {
  return `Shield ${shield}${pierce > 0 ? ` less Pierce ${pierce}` : ''}`;
}

/** Such as "Attack 3, +1 Poison, ×2, Shield 2 less Pierce 1: 7". */
export function describeStrike(strike: Strike): string {
  const cards = strike.cards.filter(({ counts }) => counts).map(({ card }) => modifierFace(card));
  const parts = sentences(
    `Attack ${strike.value}`,
    strike.poison && `${signed(strike.poison)} Poison`,
    `${cards.join(' ')}${strike.edge === 'normal' ? '' : ` with ${strike.edge}`}`,
    strike.shield && shielding(strike),
  );
  return `${parts.join(', ')}: ${strike.damage}`;
}

/** What an event's option does, a phrase for each part. */
/** Imported choices end in a full stop, and ours do not. */
export function asSentence(choice = ''): string {
  return /[.!?]\W?$/.test(choice) ? choice : `${choice}.`;
}

export function describeOption(lookup: ContentIndex, option: EventOption): string[] {
  const { gold, xp, reputation, damage, conditions = [], adds = [] } = option;
  const { classes, min_reputation: least, max_reputation: most, gold: held } = option.only_if ?? {};
  return sentences(
    classes?.length &&
      `With ${namesOf(lookup, 'classes', classes).replace(/ and (?!.* and )/, ' or ')}`,
    least !== undefined && `At reputation ${least} or more`,
    most !== undefined && `At reputation ${most} or less`,
    held && `With ${held} gold in the party`,
    gold && `${signed(gold)} gold each`,
    xp && `${signed(xp)} XP each`,
    reputation && `${signed(reputation)} reputation`,
    damage && `${damage} damage each`,
    conditions.length > 0 && `Start with ${listed(conditions.map(capitalised))}`,
    ...adds.map((id) => `A new ${lookup.events.find(id)?.deck ?? ''} event joins its deck`),
    ...describeReward(lookup, option.reward ?? {}),
    option.returns ? 'The card returns to its deck' : 'The card leaves the campaign',
  );
}

export function describeEvent(lookup: ContentIndex, event: CompanionEvent): string {
  switch (event.type) {
    case 'joined':
      return `${event.name} is a level ${event.level} ${lookup.classes.get(event.class).name}.`;
    case 'scenario-began':
      return `${lookup.scenarios.get(event.scenario).name} begins, at level ${event.level}.`;
    case 'event-drawn': {
      const { deck, name } = lookup.events.get(event.event);
      return `${capitalised(deck)} event: ${name}.`;
    }
    case 'event-resolved':
      return `The party chooses: ${lookup.events.get(event.event).options[event.option]?.choice}`;
    case 'decided':
      return `${event.name} has chosen ${event.what === 'goal' ? 'a battle goal' : 'an initiative'}.`;
    case 'room-revealed':
      return `Revealed: ${event.room}.`;
    case 'arrived':
      return event.by
        ? `${event.by} summons ${event.name}.`
        : `${event.name} enters play${event.near ? ` at ${event.near}` : ''}.`;
    case 'no-standee':
      return `No standee is left for ${event.name}.`;
    case 'round-began': {
      const shown = event.initiatives.map(({ name, initiative }) => `${name} ${initiative}`);
      return `Round ${event.round}: ${shown.join(', ')}.`;
    }
    case 'card-drawn': {
      const { name = 'a card', initiative } = abilityCard(lookup, event.monster, event.card);
      return `${lookup.monsters.get(event.monster).name} draws ${name}, initiative ${initiative}.`;
    }
    case 'turn-began':
      return `${event.name} is up.`;
    case 'turn-skipped':
      return `${event.name} is stunned, and loses the turn.`;
    case 'round-ended':
      return `Round ${event.round} ends.`;
    case 'reshuffled':
      return `${event.deck} are reshuffled.`;
    case 'struck':
      return `${event.attacker} attacks ${event.name}. ${describeStrike(event.strike)}.`;
    case 'shielded':
      return `${event.name} meets ${event.raw} raw damage with ${shielding(event)}.`;
    case 'damaged':
      return `${event.name} takes ${event.amount} damage${DAMAGE_SOURCES[event.harm]} (${event.hp} HP left).`;
    case 'healed':
      return `${event.name} heals ${event.amount} (${event.hp} HP).`;
    case 'gained':
      return `${event.name} gains ${capitalised(event.effect)}.`;
    case 'lost':
      return `${event.name} loses ${capitalised(event.condition)}.`;
    case 'braced':
      return `${event.name} has ${capitalised(event.with)} ${event.value} for this round.`;
    case 'died': {
      if (event.destroyed) return `${event.name} is destroyed.`;
      const death = `${event.name} dies${event.coin ? ' and drops a coin' : ''}.`;
      return event.onDeath ? `${death} On death: ${event.onDeath}` : death;
    }
    case 'exhausted':
      return `${event.name} is exhausted.`;
    case 'looted':
      return `${event.name} loots a coin.`;
    case 'consumed':
      return `${event.name} consumes ${describeElements(event.elements)}.`;
    case 'element':
      return `${capitalised(event.element)} is ${event.strength}.`;
    case 'corrected': {
      const names: Partial<Record<string, string>> = FIELD_NAMES;
      return `${event.name}: ${names[event.what] ?? capitalised(event.what)} set to ${event.to}.`;
    }
    case 'rule':
      return event.applied
        ? `A special rule applies. ${event.note}`.trim()
        : 'A special rule is skipped.';
    case 'section-opened':
      return `Section: ${event.name}.`;
    case 'treasure':
      return `${event.name} loots ${event.treasure}.`;
    case 'rewarded':
      return `${describeReward(lookup, event.reward).join('. ').replace(/\.$/, '') || 'Nothing is left to gain'}.`;
    case 'trained':
      return `${event.name} reaches level ${event.level}.`;
    case 'traded':
      return `${event.name} ${event.how} ${event.item}${event.gold > 0 ? ` for ${event.gold} gold` : ''}.`;
    case 'left':
      return `${event.name} ${event.retired ? 'retires' : 'sits out'}.`;
    case 'finished':
      return `The table declares ${event.result}.`;
    case 'closed':
      return 'The campaign is closed.';
  }
}

/** One line for a list of saves. */
export function describeStanding(view: CompanionView): string {
  const { stage, round, characters, seats } = view;
  const played = scenariosPlayed(view);
  if (stage === 'party') return `${characters.length} of ${seats.length} characters chosen`;
  const party = listed(characters.map(({ name }) => name));
  if (stage === 'scenario' || stage === 'closed') {
    return `${party}, ${counted(played, 'scenario')} played`;
  }
  const fighting = stage === 'initiative' || isMidRound(view);
  const point = fighting ? `round ${round}` : (view.result ?? 'setting up');
  return `${party}, scenario ${played + 1}, ${point}`;
}

/** Such as "Wolf × 3 (1 elite), Archer × 1". */
export function describeStandees(lookup: ContentIndex, rooms: Room[], characters: number): string {
  const counts = standeesFor(rooms, characters).map(({ monster, normal, elite }) => {
    const name = lookup.monsters.find(monster)?.name ?? monster;
    return `${name} × ${normal + elite}${elite > 0 ? ` (${elite} elite)` : ''}`;
  });
  return counts.join(', ') || 'No monsters';
}

/** Such as "1 elite, 2 normal". */
export function describeRanks(figures: readonly MonsterFigure[]): string {
  const ranks = Map.groupBy(figures, ({ rank }) => rank);
  return [...ranks].map(([rank, { length }]) => `${length} ${rank}`).join(', ');
}
