import { counted, Findings, sumOf, type Finding } from '../../kernel';
import { cardsOf, rulebookOf } from './rulebook';
import { casualtyCount, tollOn } from './rules/casualties';
import { PLAYERS, type Decks, type Formula, type KingdomsContent, type Ruleset } from './schema';
import { DECKS } from './state';

/** The army sizes that a formula is tried on. */
const SIZES = Array.from({ length: 20 }, (_, at) => at + 1);

/** A hand names its cards by id alone, so the three kinds share one range of ids. */
function inspectIds(content: KingdomsContent, findings: Findings): void {
  const byId = Map.groupBy(cardsOf(content), ({ id }) => id);
  for (const kind of ['creatures', 'resources', 'artifacts'] as const) {
    content[kind].forEach(({ id }, at) => {
      const other = byId.get(id)?.find((card) => `${card.kind}s` !== kind);
      if (other)
        findings.at(kind, at, 'id').error(`the ${other.kind} ${other.name} has this id too`);
    });
  }
}

function inspectFormula(formula: Formula, findings: Findings): void {
  const size = SIZES.find((n) => tollOn(formula.winner, n) > casualtyCount(formula, n, 'won'));
  if (size === undefined) return;
  const [asked, lost] = [tollOn(formula.winner, size), casualtyCount(formula, size, 'won')];
  const why = 'it keeps half or more, and never loses more than a loser of its size';
  findings.at('winner').warning(`a winner of ${size} will lose ${lost} and not ${asked}: ${why}`);
}

function inspectDecks(decks: Decks, { creatures }: KingdomsContent, findings: Findings): void {
  const dealt = [...decks.hordes, ...decks.resources, ...decks.supply].flatMap(({ card, count }) =>
    count > 0 ? card : [],
  );
  decks.supply.forEach(({ card }, at) => {
    const { name, cost } = creatures.find(({ id }) => id === card)!;
    const here = findings.at('supply', at, 'card');
    const absent = cost.find((id) => !dealt.includes(id));
    if (cost.length === 0) here.error(`${name} is in the supply, so it needs a cost`);
    else if (cost.includes(card)) here.error(`${name} cannot be part of its own cost`);
    else if (absent) here.warning(`${name} can never be built: no deck holds \`${absent}\``);
  });
}

function inspectRuleset(ruleset: Ruleset, content: KingdomsContent, findings: Findings): void {
  const { stack, turns, opening_hand, turn_draw } = ruleset;
  stack.forEach(({ take, from }, at) => {
    if (take <= from.length) return;
    findings.at('stack', at, 'take').error(`${take} cannot be taken from a list of ${from.length}`);
  });
  const prizes = sumOf(stack, ({ take }) => take);
  if (prizes !== turns) {
    const sizes = `${counted(prizes, 'artifact')} for ${counted(turns, 'turn')}`;
    const loss = prizes < turns ? 'a turn will have no prize' : 'an artifact will never come up';
    findings.at('stack').warning(`the stack holds ${sizes}, so ${loss}`);
  }
  const { decks } = rulebookOf(content, { ruleset: ruleset.id });
  for (const deck of DECKS) {
    const drawn = PLAYERS.most * (opening_hand[deck] + turns * turn_draw[deck]);
    const size = sumOf(decks[deck], ({ count }) => count);
    if (drawn <= size) continue;
    const sizes = `${PLAYERS.most} players draw ${drawn} ${deck} from a deck of ${size}`;
    findings.at('decks').warning(`${sizes}, so some may go without`);
  }
}

/** The faults that no schema can see, in content whose references all resolve. */
export function inspectContent(content: KingdomsContent): Finding[] {
  const findings = new Findings();
  inspectIds(content, findings);
  content.formulas.forEach((one, at) => inspectFormula(one, findings.at('formulas', at)));
  content.decks.forEach((one, at) => inspectDecks(one, content, findings.at('decks', at)));
  content.rulesets.forEach((one, at) => inspectRuleset(one, content, findings.at('rulesets', at)));
  return findings.all;
}
