import { sentences } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { petOf } from './figures';
import type { Reader } from './reader';
import { flattenLayout, inWords } from './terms';

const SLOTS = new Map([
  ['onehand', 'one-hand'],
  ['twohand', 'two-hands'],
]);

export function itemOf(item: Cursor, reader: Reader): object {
  // `effects` and `slots` repeat what the text says, and a scenario reads `unlockScenario`.
  reader.warnUnknownKeys(item, [
    ...['id', 'name', 'cost', 'count', 'slot', 'slots', 'actions', 'effects', 'spent', 'consumed'],
    ...['minusOne', 'random', 'unlockProsperity', 'unlockScenario', 'summon', 'solo'],
  ]);
  const within = (key: string, most: number): number | undefined => {
    const given = item.find(key);
    return given && given.number() > 0 ? reader.within(given, 1, most, `\`${key}\``) : undefined;
  };
  const isSet = (key: string): boolean => !/^(?:false|)$/.test(item.word(key));
  const [slot, summon] = [item.word('slot'), item.find('summon')];
  const lines = flattenLayout(item.list('actions')).map((action) => inWords(action, reader));
  const solo =
    item.word('solo') && `Only for the ${reader.nameOf('character', item.word('solo'))}.`;
  return {
    name: reader.prose(item, 'name', 120),
    description: reader.cut(sentences(...lines, solo).join(' '), item, 4000),
    slot: SLOTS.get(slot) ?? (slot || undefined),
    cost: within('cost', 999) ?? 0,
    copies: within('count', 20),
    prosperity: within('unlockProsperity', 20),
    random: isSet('random') || undefined,
    use: ['consumed', 'spent'].find(isSet),
    minus_ones: within('minusOne', 20),
    summon: summon && petOf(summon, reader),
  };
}
