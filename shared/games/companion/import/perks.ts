import { capitalised, sentences } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { EFFECTS, ELEMENTS, type ModifierCard } from '../schema';
import { wordsOf, type Reader } from './reader';
import { leavesOf, some } from './terms';

const FACES = new Map<string, ModifierCard['value']>([
  ['double', 'double'],
  ['null', 'miss'],
]);

function cardOf(given: Cursor, reader: Reader): object {
  const modifier = given.get('attackModifier');
  const type = modifier.word('type');
  const [, sign, size] = /^(plus|minus)(\d)$/.exec(type) ?? [];
  const value = size ? (sign === 'minus' ? 0 - Number(size) : Number(size)) : FACES.get(type);
  const card: ModifierCard = {
    value: value ?? 0,
    rolling: modifier.find('rolling')?.flag() || undefined,
  };
  const words = value === undefined ? [capitalised(wordsOf(type))] : [];
  for (const effect of modifier.list('effects')) {
    const [kind, what] = [effect.word('type'), effect.word('value')];
    const isPlain = !effect.find('effects');
    const condition = isPlain && kind === 'condition' && EFFECTS.find((known) => known === what);
    const element =
      isPlain && kind === 'element' && !card.infuse && ELEMENTS.find((known) => known === what);
    if (condition) card.conditions = [...(card.conditions ?? []), condition];
    else if (element) card.infuse = element;
    else if (kind === 'pierce' && /^[1-9]$/.test(what)) card.pierce = Number(what);
    else {
      const leaves = leavesOf(effect).filter(
        (leaf) => !/^(?:condition|specialTarget|custom)$/.test(leaf),
      );
      words.push(
        capitalised(
          leaves
            .map((leaf) =>
              leaf.includes('%') ? reader.plain(leaf, effect) : wordsOf(leaf.replace(/Short$/, '')),
            )
            .join(' '),
        ),
      );
    }
  }
  return {
    ...card,
    count: given.find('count')?.whole(1, 20),
    text: reader.cut(words.join(', '), given) || undefined,
  };
}

export function perksOf(character: Cursor, reader: Reader): object[] {
  return character.list('perks').map((perk) => {
    reader.warnUnknownKeys(perk, ['type', 'count', 'cards', 'custom', 'replaceCount']);
    const cards = perk.list('cards').map((card) => cardOf(card, reader));
    // A perk that replaces lists the cards that it removes first.
    const replaced = perk.find('replaceCount')?.whole(1) ?? 1;
    const removed = { remove: cards.length, replace: replaced }[perk.word('type') as 'remove'] ?? 0;
    const [, ignored] =
      /^%game\.custom\.perks\.ignoreNegative(Scenario|Item)\w*%$/.exec(perk.word('custom')) ?? [];
    return {
      times: perk.find('count') && reader.within(perk.get('count'), 1, 9, 'the count of a perk'),
      remove: some(cards.slice(0, removed)),
      add: some(cards.slice(removed)),
      ignores: ignored && (ignored === 'Item' ? 'items' : 'scenario'),
      text: sentences(!ignored && reader.prose(perk, 'custom'))[0],
    };
  });
}
