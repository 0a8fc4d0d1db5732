import type { Item } from '#shared/content/editing';
import {
  indexContent,
  describeItem,
  describePerk,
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
      const { health, summons, perks = [] } = lookup.classes.get(id);
      return {
        sentences: [`Health by level: ${health.join(', ')}.`],
        entries: [
          ...summons.map((pet): [string, string[]] => [
            pet.name,
            [`${describeStats(evaluateStats(pet, { C: PARTY.min, L: 1 }))}.`],
          ]),
          ...perks.map((perk): [string, string[]] => [
            perk.times > 1 ? `Perk × ${perk.times}` : 'Perk',
            [`${describePerk(perk)}.`],
          ]),
        ],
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
    case 'items': {
      const item = lookup.items.get(id);
      return { tag: `${item.cost} gold`, sentences: [`${describeItem(item)}.`] };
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
