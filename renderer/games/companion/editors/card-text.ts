import type { Item } from '#shared/content/editing';
import {
  indexContent,
  describeOption,
  describeStats,
  modifierExtras,
  modifierFace,
  PARTY,
  evaluateStats,
  type CompanionContent,
} from '#shared/games/companion';
import { capitalised, counted, sumOf } from '#shared/kernel';
import type { CardText } from '#renderer/workshop/game-workshop';

/** For the kinds that have no preview of their own. */
export function cardTextOf(content: CompanionContent, { kind, value: { id } }: Item): CardText {
  const lookup = indexContent(content);
  switch (kind) {
    case 'classes': {
      const { health, summons } = lookup.classes.get(id);
      return {
        sentences: [`Health by level: ${health.join(', ')}.`],
        entries: summons.map((pet) => [
          pet.name,
          [`${describeStats(evaluateStats(pet, { C: PARTY.min, L: 1 }))}.`],
        ]),
      };
    }
    case 'modifier_decks': {
      const { cards } = lookup.modifier_decks.get(id);
      return {
        tag: counted(
          sumOf(cards, ({ count }) => count),
          'card',
        ),
        entries: cards.map((card) => {
          const marks = [
            counted(card.count, 'card'),
            ...modifierExtras(card),
            ...(card.shuffle ? ['shuffle'] : []),
          ];
          return [modifierFace(card), [marks.join(', ')]];
        }),
      };
    }
    case 'goals':
      return { tag: `Battle goal, ${counted(lookup.goals.get(id).checks, 'check')}` };
    case 'events': {
      const { deck, options } = lookup.events.get(id);
      return {
        tag: `${capitalised(deck)} event`,
        entries: options.map((option) => [
          option.choice.replace(/\.$/, ''),
          [option.outcome, ...describeOption(lookup, option).map((part) => `${part}.`)],
        ]),
      };
    }
    case 'rulesets': {
      const { trap_damage, gold_per_coin, bonus_xp } = lookup.rulesets.get(id);
      const rows = {
        'Trap damage': trap_damage,
        'Gold a coin': gold_per_coin,
        'Bonus XP': bonus_xp,
      };
      return {
        tag: 'From level 0',
        entries: Object.entries(rows).map(([name, row]) => [name, [row.join(', ')]]),
      };
    }
    default:
      return {};
  }
}
