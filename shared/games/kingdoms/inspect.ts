import { counted, sumOf } from '#shared/kernel';
import type { Diagnostics, Inspectors } from '#shared/content/diagnostics';
import { findIn } from '#shared/content/item-index';
import { casualtyCount, nominalLosses } from './rules/casualties';
import { PLAYERS, type Decks, type Formula, type KingdomsContent, type Ruleset } from './schema';
import { DECKS, type DeckName } from './state';

/** The army sizes that a formula is tried on. */
const SIZES = Array.from({ length: 20 }, (_, at) => at + 1);

const CARD_KINDS = ['creature', 'artifact', 'resource'] as const;

/** A hand names its cards by id alone, so the three kinds share one range of ids. */
function inspectId(own: (typeof CARD_KINDS)[number]) {
  return ({ id }: { id: string }, diagnostics: Diagnostics, content: KingdomsContent): void => {
    for (const kind of CARD_KINDS.filter((other) => other !== own)) {
      const other = findIn<{ id: string; name: string }>(content[`${kind}s`], id);
      if (other) return diagnostics.at('id').error(`the ${kind} ${other.name} has this id too`);
    }
  };
}

function inspectFormula(formula: Formula, diagnostics: Diagnostics): void {
  const size = SIZES.find(
    (n) => nominalLosses(formula.winner, n) > casualtyCount(formula, n, 'won'),
  );
  if (size === undefined) return;
  const [asked, lost] = [nominalLosses(formula.winner, size), casualtyCount(formula, size, 'won')];
  const why = 'it keeps half or more, and never loses more than a loser of its size';
  diagnostics
    .at('winner')
    .warning(`a winner of ${size} will lose ${lost} and not ${asked}: ${why}`);
}

function inspectDecks(
  decks: Decks,
  diagnostics: Diagnostics,
  { creatures }: KingdomsContent,
): void {
  const dealt = [...decks.hordes, ...decks.resources, ...decks.supply].flatMap(({ card, count }) =>
    count > 0 ? card : [],
  );
  decks.supply.forEach(({ card }, at) => {
    const { name, cost } = findIn(creatures, card)!;
    const here = diagnostics.at('supply', at, 'card');
    const absent = cost.find((id) => !dealt.includes(id));
    if (cost.length === 0) here.error(`${name} is in the supply, so it needs a cost`);
    else if (cost.includes(card)) here.error(`${name} cannot be part of its own cost`);
    else if (absent) here.warning(`${name} can never be built: no deck holds \`${absent}\``);
  });
}

/** The most cards that a table can draw from one deck in a game. */
function mostDrawn(ruleset: Ruleset, players: number, deck: DeckName): number {
  const { turns, opening_hand, turn_draw, catch_up } = ruleset;
  const rule = catch_up?.find((one) => one.players === players);
  const plain = players * turn_draw[deck];
  const later = rule
    ? rule.leader[deck] + (players - 1) * Math.max(rule.leader[deck], rule.others[deck])
    : plain;
  return players * opening_hand[deck] + plain + (turns - 1) * Math.max(plain, later);
}

function inspectRuleset(
  ruleset: Ruleset,
  diagnostics: Diagnostics,
  content: KingdomsContent,
): void {
  const { stack, turns, catch_up = [] } = ruleset;
  stack.forEach(({ take, from }, at) => {
    if (take <= from.length) return;
    diagnostics
      .at('stack', at, 'take')
      .error(`${take} cannot be taken from a list of ${from.length}`);
  });
  const prizes = sumOf(stack, ({ take }) => take);
  if (prizes !== turns) {
    const sizes = `${counted(prizes, 'artifact')} for ${counted(turns, 'turn')}`;
    const loss = prizes < turns ? 'a turn will have no prize' : 'an artifact will never come up';
    diagnostics.at('stack').warning(`the stack holds ${sizes}, so ${loss}`);
  }
  catch_up.forEach(({ players }, at) => {
    if (catch_up.findIndex((other) => other.players === players) === at) return;
    diagnostics.at('catch_up', at, 'players').error(`${players} players have a row already`);
  });
  const decks = findIn(content.decks, ruleset.decks)!;
  for (const deck of DECKS) {
    const size = sumOf(decks[deck], ({ count }) => count);
    const players = [PLAYERS.most, ...catch_up.map((rule) => rule.players)].find(
      (count) => mostDrawn(ruleset, count, deck) > size,
    );
    if (!players) continue;
    const sizes = `${players} players draw ${mostDrawn(ruleset, players, deck)} ${deck} from a deck of ${size}`;
    diagnostics.at('decks').warning(`${sizes}, so some may go without`);
  }
}

export const INSPECTORS: Inspectors<KingdomsContent> = {
  creatures: inspectId('creature'),
  artifacts: inspectId('artifact'),
  resources: inspectId('resource'),
  formulas: inspectFormula,
  decks: inspectDecks,
  rulesets: inspectRuleset,
};
