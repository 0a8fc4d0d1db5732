import { Cursor } from '#shared/content/reading/cursor';
import type { Source } from '#shared/content/reading/source';

export type PartKind = 'monster' | 'deck' | 'character' | 'scenario' | 'goal' | 'event' | 'item';

/** Parts that items draw on. */
export type Annex = 'labels' | 'section' | 'treasures' | 'campaign';

/** One part of a file: an item, an annex, or data that the companion does not use. */
export type Part =
  | { kind: PartKind; at: Cursor }
  | { kind: Annex; at: Cursor }
  | { kind: 'unused'; at: Cursor; what: string };

/** The lists of an edition file. */
const LISTS = new Map<string, PartKind>([
  ['monsters', 'monster'],
  ['decks', 'deck'],
  ['characters', 'character'],
  ['scenarios', 'scenario'],
  ['battleGoals', 'goal'],
  ['events', 'event'],
  ['items', 'item'],
]);
export const FROSTHAVEN = 'Frosthaven’s town, buildings and loot deck';
/** By the name of a file, or of a key of an edition. */
const WHOLE_PARTS: [RegExp, (at: Cursor) => Part][] = [
  [/^treasures$/, (at) => ({ kind: 'treasures', at })],
  [/^campaign$/, (at) => ({ kind: 'campaign', at })],
  [/^personal-?quests$/i, (at) => ({ kind: 'unused', at, what: 'personal quests' })],
  [
    /^(?:buildings|challenges|trials|favors|pets)$/,
    (at) => ({ kind: 'unused', at, what: FROSTHAVEN }),
  ],
];

function wholePart(name: string, at: Cursor): Part | undefined {
  return WHOLE_PARTS.find(([pattern]) => pattern.test(name))?.[1](at);
}

const IGNORED_KEYS =
  /^(?:edition|url|logoUrl|type|additional|extensions|extends|newAmStyle|conditions|worldMap)$/;
const LABEL_FILE = /(?:^|[\\/])label(?:-spoiler)?(?:[\\/](?:\w+[\\/])?(\w+))?\.json$/i;

function kindOf(at: Cursor): PartKind | undefined {
  const firstOf = (key: string): Cursor | undefined =>
    at.find(key)?.node.kind === 'list' ? at.list(key)[0] : undefined;
  const stat = firstOf('stats');
  if (at.find('baseStat')) return 'monster';
  if (stat?.find('level')) {
    const fights =
      at.find('count') ?? at.find('deck') ?? stat.find('movement') ?? stat.find('attack');
    return fights && !at.find('handSize') && !at.find('perks') ? 'monster' : 'character';
  }
  if (at.find('index') && (at.find('rooms') ?? at.find('monsters') ?? at.find('edition'))) {
    return 'scenario';
  }
  if (firstOf('abilities')?.find('initiative') ?? firstOf('abilities')?.find('cardId'))
    return 'deck';
  if (at.find('cardId') && at.find('options')) return 'event';
  if (at.find('id') && at.find('name') && (at.find('slot') ?? at.find('cost'))) return 'item';
  return at.find('cardId') && at.find('checks') ? 'goal' : undefined;
}

function partOf(kind: PartKind, at: Cursor, isListed = false): Part {
  const isSection =
    isListed || at.find('parent') || /(?:^|[\\/])sections[\\/]/.test(at.source.file);
  if (kind === 'scenario' && isSection) {
    return at.find('parent')
      ? { kind: 'section', at }
      : { kind: 'unused', at, what: 'sections of no scenario, such as random dungeons’ cards' };
  }
  const isHand =
    at.find('character') ?? at.list('abilities').some((card) => card.find('bottomActions'));
  if (kind === 'deck' && isHand) return { kind: 'unused', at, what: 'characters’ ability cards' };
  return { kind, at };
}

function isEdition(at: Cursor): boolean {
  const holds = ([key, kind]: [string, PartKind]): boolean =>
    at.list(key).some((item) => kindOf(item) === kind);
  // Our own packs have `items` too, so those alone make no edition.
  return (
    at.find('edition') !== undefined || [...LISTS].some((list) => list[1] !== 'item' && holds(list))
  );
}

function partsOfEdition(edition: Cursor): Part[] {
  return edition.entries().flatMap(([key, at]): Part[] => {
    const whole = wholePart(key, at);
    if (whole) return [whole];
    const kind = key === 'sections' ? 'scenario' : LISTS.get(key);
    if (kind) return edition.list(key).map((item) => partOf(kind, item, key === 'sections'));
    if (key.startsWith('label')) return at.list('en').map((en) => ({ kind: 'labels', at: en }));
    const isEmpty = at.node.kind === 'list' && at.items().length === 0;
    return isEmpty || IGNORED_KEYS.test(key) ? [] : [{ kind: 'unused', at, what: `\`${key}\`` }];
  });
}

/** Detects the format by its keys. A file with a `game` key is one of ours. */
export function isSecretariat(source: Source): boolean {
  if (!source.root) return false;
  const [first] = new Cursor(source, source.root).items();
  if (!first || first.find('game')) return false;
  const kind = kindOf(first);
  return (kind !== undefined && kind !== 'item') || isEdition(first);
}

export function partsOf(source: Source): Part[] {
  if (!source.root) return [];
  const root = new Cursor(source, source.root);
  const [isLabels, language] = LABEL_FILE.exec(source.file) ?? [];
  if (isLabels) {
    const english = language === undefined ? root.find('en') : language === 'en' && root;
    if (english) return [{ kind: 'labels', at: english }];
    return [{ kind: 'unused', at: root, what: 'wording that is not in English' }];
  }
  const whole = wholePart(/([\w-]+)\.json$/.exec(source.file)?.[1] ?? '', root);
  if (whole) return [whole];
  const parts = root.items().flatMap((at): Part[] => {
    const kind = kindOf(at);
    if (kind) return [partOf(kind, at)];
    return isEdition(at) && !at.find('name')
      ? partsOfEdition(at)
      : [{ kind: 'unused', at, what: '' }];
  });
  const what = 'this file (if it is Beadwheel’s own, give it a `game`)';
  const isStrange = (part: Part): boolean => part.kind === 'unused' && part.what === '';
  if (parts.length > 0 && parts.every(isStrange)) return [{ kind: 'unused', at: root, what }];
  return parts.map((part) => (isStrange(part) ? { ...part, what: 'this entry' } : part));
}
