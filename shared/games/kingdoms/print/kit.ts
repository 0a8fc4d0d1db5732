import { contentSchema, PLAYERS, pileOf, TITLE, type ContentIndex } from '..';
import { counted } from '#shared/kernel';
import { BRASS, checklist, heading } from '#shared/print';
import type { Block, Card, Deck, Kit, KitChoices, Section } from '#shared/print';
import { quickRules } from '#shared/print/rules-chapter';
import type { Thing } from '#shared/print/table';
import { RULEBOOK } from './rulebook';
import { scoreSheet } from './score-sheet';

export function kitChoices(stored: unknown): KitChoices {
  const { rulesets } = contentSchema.parse(stored);
  return {
    noun: 'ruleset',
    scenarios: rulesets.map(({ id, name }) => ({ id, name, players: PLAYERS.least, party: [] })),
    players: PLAYERS,
    heroes: [],
    difficulties: [],
  };
}

/** `printed` gives a card of the game as it is printed. */
export function buildKit(
  rules: ContentIndex,
  players: number,
  printed: (id: string) => Card[],
): Kit {
  const { ruleset, decks } = rules;
  const pile = (deck: string, ids: readonly string[]): Deck => {
    const cards = [...Map.groupBy(ids, (id) => id)].flatMap(([id, { length: copies }]) =>
      printed(id).map((card) => ({ ...card, copies })),
    );
    return { type: 'cards', deck, icon: 'crown', cards };
  };
  const drawn = [
    pile('Horde deck', pileOf(decks.hordes)),
    pile('Resource deck', pileOf(decks.resources)),
  ];
  const supply = decks.supply.map((entry) =>
    pile(`${rules.card(entry.card).name} supply`, pileOf([entry])),
  );
  const layers = ruleset.stack.map(({ take, from }, index) => ({
    ...pile(`Artifacts, layer ${index + 1}`, from),
    note: take < from.length ? `Take ${take} at random.` : 'Take all.',
  }));
  const all = [
    ...pileOf([...decks.hordes, ...decks.resources, ...decks.supply]),
    ...ruleset.stack.flatMap(({ from }) => from),
  ];
  const party = counted(players, 'player');
  const banner: Block = {
    type: 'banner',
    name: TITLE,
    kicker: `Quick rules · ${ruleset.name} · ${party}`,
    icon: 'crown',
    text: RULEBOOK[0].lead,
    colour: BRASS,
  };
  const sheet = {
    type: 'sheet' as const,
    name: 'Quick rules',
    blocks: [banner, ...quickRules(RULEBOOK, rules)],
  };
  const rest: Section[] = [...scoreSheet(rules), pile('Cards', all)];
  const list = [
    heading('Checklist'),
    ...checklist([sheet, ...rest], ['A pencil', 'Scissors', 'Sleeves, or thick paper']),
  ];
  const rows: Thing[][] = [
    [sheet, ...scoreSheet(rules).filter((one) => one.type === 'sheet')],
    layers.map((layer) => ({ ...layer, faceDown: true })),
    [...drawn.map((deck) => ({ ...deck, faceDown: true, note: 'Shuffle it first.' })), ...supply],
  ];
  return {
    name: `${ruleset.name} · ${party}`,
    sections: [{ ...sheet, blocks: [...sheet.blocks, ...list] }, ...rest],
    table: () => ({ seats: players, rows }),
  };
}
