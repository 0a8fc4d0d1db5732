import { plural } from '../../kernel';
import { cardsOf, openRulebook } from './rulebook';
import { casualtyCount, tollOn } from './rules/casualties';
import { sumOf } from './rules/strength';
import { PLAYERS, type Decks, type Formula, type KingdomsContent, type Ruleset } from './schema';
import { DECKS } from './state';

type Path = (string | number)[];
interface Finding {
  severity: 'error' | 'warning';
  path: Path;
  message: string;
}

const error = (path: Path, message: string): Finding => ({ severity: 'error', path, message });
const warning = (path: Path, message: string): Finding => ({ severity: 'warning', path, message });

/** The army sizes that a formula is tried on. */
const SIZES = Array.from({ length: 20 }, (_, at) => at + 1);

function inspectIds(content: KingdomsContent): Finding[] {
  const byId = Map.groupBy(cardsOf(content), ({ id }) => id);
  return (['creatures', 'resources', 'artifacts'] as const).flatMap((kind) =>
    content[kind].flatMap(({ id }, at) => {
      const other = byId.get(id)?.find((card) => `${card.kind}s` !== kind);
      if (!other) return [];
      return error([kind, at, 'id'], `the ${other.kind} “${other.name}” has this id too`);
    }),
  );
}

function inspectFormula(formula: Formula): Finding[] {
  const size = SIZES.find((n) => tollOn(formula.winner, n) > casualtyCount(formula, n, 'won'));
  if (size === undefined) return [];
  const [asked, lost] = [tollOn(formula.winner, size), casualtyCount(formula, size, 'won')];
  const why = 'it keeps half or more, and never loses more than a loser of its size';
  return [warning(['winner'], `a winner of ${size} will lose ${lost} and not ${asked}: ${why}`)];
}

function inspectDecks(decks: Decks, { creatures }: KingdomsContent): Finding[] {
  const dealt = [...decks.hordes, ...decks.resources, ...decks.supply].flatMap(({ card, count }) =>
    count > 0 ? card : [],
  );
  return decks.supply.flatMap(({ card }, at) => {
    const { name, cost } = creatures.find(({ id }) => id === card) ?? { name: card, cost: [card] };
    const path = ['supply', at, 'card'];
    if (cost.length === 0) return error(path, `${name} is in the supply, so it needs a cost`);
    if (cost.includes(card)) return error(path, `${name} cannot be part of its own cost`);
    const absent = cost.find((id) => !dealt.includes(id));
    return absent ? warning(path, `${name} can never be built: no deck holds \`${absent}\``) : [];
  });
}

function inspectRuleset(ruleset: Ruleset, content: KingdomsContent): Finding[] {
  const { stack, turns, opening_hand, turn_draw } = ruleset;
  const found = stack.flatMap(({ take, from }, at) =>
    take > from.length ? error(['stack', at, 'take'], `it lists only ${from.length}`) : [],
  );
  const prizes = sumOf(stack, ({ take }) => take);
  if (prizes !== turns) {
    const sizes = `${plural(prizes, 'artifact')} for ${plural(turns, 'turn')}`;
    found.push(warning(['stack'], `the stack holds ${sizes}`));
  }
  const rules = openRulebook(content, { ruleset: ruleset.id });
  for (const deck of 'reason' in rules ? [] : DECKS) {
    const drawn = PLAYERS.most * (opening_hand[deck] + turns * turn_draw[deck]);
    const size = 'reason' in rules ? 0 : sumOf(rules.decks[deck], ({ count }) => count);
    if (drawn <= size) continue;
    const sizes = `draw ${drawn} ${deck} from a deck of ${size}`;
    found.push(warning(['decks'], `${PLAYERS.most} players ${sizes}, so some may go without`));
  }
  return found;
}

/** The faults that no schema can see, in content whose references all resolve. */
export function inspectContent(content: KingdomsContent): Finding[] {
  const within = <Item>(
    kind: string,
    items: Item[],
    inspect: (item: Item, content: KingdomsContent) => Finding[],
  ): Finding[] =>
    items.flatMap((item, at) =>
      inspect(item, content).map((found) => ({ ...found, path: [kind, at, ...found.path] })),
    );
  return [
    ...inspectIds(content),
    ...within('formulas', content.formulas, inspectFormula),
    ...within('decks', content.decks, inspectDecks),
    ...within('rulesets', content.rulesets, inspectRuleset),
  ];
}
