import type { Item } from '#shared/content/editing';
import { describeBlow, describeFeature } from '#shared/games/adventure';
import type { AdventureContent } from '#shared/games/adventure';
import { sentences, signed } from '#shared/kernel';
import type { CardText } from '#renderer/workshop/game-workshop';

type Valued = {
  [Kind in keyof AdventureContent]: { kind: Kind; value: AdventureContent[Kind][number] };
};

export function cardText({ rulesets: [rules] }: AdventureContent, given: Item): CardText {
  const { kind, value } = given as Valued[keyof Valued];
  switch (kind) {
    case 'stories':
      return {
        numbers: [
          ['Events', value.events.length],
          ['Fights', value.events.filter(({ encounter }) => encounter).length],
          ['Heroes', value.party.length],
        ],
      };
    case 'heroes':
      return {
        tag: value.calling,
        numbers: [
          ['HP', value.hp],
          ['AC', value.ac],
          ['To hit', signed(value.to_hit)],
        ],
        entries: value.features.map((feature) => [
          feature.name,
          sentences(rules && describeFeature(feature, value.to_hit, rules)),
        ]),
      };
    case 'monsters':
      return {
        numbers: [
          ['HP', value.hp],
          ['AC', value.ac],
          ['XP', value.xp],
        ],
        sentences: sentences(value.regrows > 0 && `Heals ${value.regrows} a turn, unless chilled.`),
        entries: value.attacks.map((attack) => [
          attack.name,
          [describeBlow(attack, attack.to_hit) + (attack.per_head ? ', once for each head' : '')],
        ]),
      };
    case 'items':
      return {
        sentences: sentences(
          value.heals && `Heals ${value.heals}.`,
          value.damage && `Deals ${value.damage} to every monster.`,
          value.luck !== 0 && `${signed(value.luck)} to checks.`,
          value.armour !== 0 && `${signed(value.armour)} to armour class.`,
          value.might !== 0 && `${signed(value.might)} to damage.`,
        ),
      };
    case 'rulesets':
      return {
        numbers: [
          ['Escape', value.escape_roll],
          ['Levels', value.levels.length + 1],
        ],
      };
  }
}
