import { CRESTS, indexVariant, ContentIndex } from '..';
import type { Creature, Decks, KingdomsContent, KingdomsSetup, Ruleset } from '..';
import type { Item } from '#shared/content/editing/model';

/** How many copies to add of a card that is in no deck. */
const COPIES = 8;

interface Playtest {
  setup: KingdomsSetup & { ruleset: string };
  note: string;
  /** The item, and the items changed to bring it into play. */
  items: Item[];
}

interface Changes {
  note: string;
  ruleset?: Partial<Ruleset>;
  decks?: Partial<Decks>;
}

function changesFor(rules: ContentIndex, { kind, value }: Item, isFeatured: boolean): Changes {
  const { id, name } = value;
  const { ruleset, decks } = rules;
  const added = (pile: keyof Omit<Decks, 'id' | 'name' | 'description' | 'icon'>): Changes => ({
    note: `${COPIES} of ${name} join the ${pile === 'supply' ? 'supply' : 'deck'}.`,
    decks: { [pile]: [...decks[pile], { card: id, count: COPIES }] },
  });
  switch (kind) {
    case 'creatures':
    case 'resources':
      if (rules.cards.has(id)) return { note: `${name} is in the game as usual.` };
      if (kind === 'resources') return added('resources');
      return added((value as Creature).cost.length > 0 ? 'supply' : 'hordes');
    case 'artifacts':
      if (rules.cards.has(id) && !isFeatured) return { note: `${name} is in the stack as usual.` };
      return {
        note: `${name} is the first prize.`,
        ruleset: { stack: [{ take: 1, from: [id] }, ...withoutArtifact(ruleset, id)] },
      };
    case 'bonuses':
      return {
        note: `${name} applies.`,
        ruleset: { bonuses: [...new Set([...ruleset.bonuses, id])] },
      };
    case 'styles':
      return { note: 'A card style changes no game.' };
    case 'formulas':
      return { note: `Casualties go by ${name}.`, ruleset: { formula: id } };
    case 'decks':
      return { note: `The cards are those of ${name}.`, ruleset: { decks: id } };
    default:
      return { note: `The rules are those of ${name}.` };
  }
}

function withoutArtifact({ stack }: Ruleset, id: string): Ruleset['stack'] {
  return stack.flatMap((layer) => {
    const from = layer.from.filter((other) => other !== id);
    return from.length > 0 ? { take: Math.min(layer.take, from.length), from } : [];
  });
}

/**
 * A game against a tactical bot in which the item takes part, even if no ruleset names it yet. An
 * artifact that `isFeatured` is the first prize, wherever the stack has it.
 */
export function playtestOf(
  content: KingdomsContent,
  item: Item,
  isFeatured = false,
): Playtest | null {
  const rules = indexVariant(content, item.kind === 'rulesets' ? { ruleset: item.value.id } : {});
  if (!(rules instanceof ContentIndex)) return null;
  const { note, ruleset, decks } = changesFor(rules, item, isFeatured);
  const items = [item];
  if (ruleset) items.push({ kind: 'rulesets', value: { ...rules.ruleset, ...ruleset } });
  if (decks) items.push({ kind: 'decks', value: { ...rules.decks, ...decks } });
  const players = [{ name: CRESTS[0].name }, { name: CRESTS[1].name, bot: 'tactical' as const }];
  return { setup: { players, ruleset: rules.ruleset.id }, note, items };
}
