// The objects of a Tabletop Simulator save. Its x runs to the right of a player at the near side,
// z runs away from them, and y runs up.

/** A picture's top is away from the near side when its object is turned by this much. */
const UPRIGHT = 180;
/** The side of a square tile of scale 1. */
const TILE_SIDE = 2;
export const THICKNESS = 0.2;
const SHAPES = { square: 0, round: 2 };
const RANDOM_ORDER = 2;

export interface Place {
  x: number;
  z: number;
  y: number;
}

export interface SavedObject {
  Name: string;
  Nickname: string;
  Transform: Record<`${'pos' | 'rot' | 'scale'}${'X' | 'Y' | 'Z'}`, number>;
  ContainedObjects?: SavedObject[];
  [key: string]: unknown;
}

/** The sheet that some cards are cut from. */
export interface CardSheet {
  FaceURL: string;
  BackURL: string;
  NumWidth: number;
  NumHeight: number;
  UniqueBack: boolean;
  BackIsHidden: true;
  Type: 0;
}

export interface SheetCard {
  name: string;
  key: number;
  sheet: CardSheet;
  slot: number;
  scale: number;
}

const rounded = (length: number): number => Math.round(length * 1e4) / 1e4;

/** Square brackets would be read as markup. */
export function literal(text: string): string {
  return text.replaceAll('[', '(').replaceAll(']', ')');
}

function object(Name: string, name: string, { x, y, z }: Place, scale = 1, turn = 0): SavedObject {
  const [posX, posY, posZ, size] = [rounded(x), rounded(y), rounded(z), rounded(scale)];
  const rotation = { rotX: 0, rotY: (UPRIGHT + turn + 360) % 360, rotZ: 0 };
  return {
    Name,
    Nickname: literal(name),
    Description: '',
    Transform: { posX, posY, posZ, ...rotation, scaleX: size, scaleY: 1, scaleZ: size },
    ColorDiffuse: { r: 1, g: 1, b: 1 },
    Locked: false,
    Grid: false,
    Snap: true,
    Autoraise: true,
    Sticky: true,
    Tooltip: true,
    Hands: false,
  };
}

/** `side` is the shorter one. The program takes the tile's shape from its picture. */
export function tile(
  name: string,
  address: string,
  place: Place,
  { side, round, turn }: { side: number; round?: boolean; turn?: number },
): SavedObject {
  const Type = round ? SHAPES.round : SHAPES.square;
  return {
    ...object('Custom_Tile', name, place, side / TILE_SIDE, turn),
    CustomImage: {
      ImageURL: address,
      ImageSecondaryURL: '',
      ImageScalar: 1,
      WidthScale: 0,
      CustomTile: { Type, Thickness: THICKNESS, Stackable: false, Stretch: true },
    },
  };
}

/** A locked square tile. Its snap points are given from its centre, and stored in its own frame. */
export function board(
  name: string,
  address: string,
  place: Place,
  side: number,
  points: [x: number, z: number][] = [],
): SavedObject {
  const own = (length: number): number => rounded((-length * TILE_SIDE) / side);
  const AttachedSnapPoints = points.map(([x, z]) => ({
    Position: { x: own(x), y: THICKNESS, z: own(z) },
  }));
  return {
    ...tile(name, address, place, { side }),
    Locked: true,
    Tooltip: false,
    AttachedSnapPoints,
  };
}

export function bag(name: string, place: Place, ContainedObjects: SavedObject[]): SavedObject {
  const ColorDiffuse = { r: 0.55, g: 0.36, b: 0.16 };
  return {
    ...object('Bag', name, place),
    ColorDiffuse,
    Bag: { Order: RANDOM_ORDER },
    ContainedObjects,
  };
}

export function counter(name: string, place: Place, value: number): SavedObject {
  const made = object('Counter', name, place);
  return {
    ...made,
    Transform: { ...made.Transform, rotY: 0 },
    ColorDiffuse: { r: 0, g: 0, b: 0 },
    Counter: { value },
  };
}

/** A deck of one is a card. */
export function deck(
  name: string,
  place: Place,
  cards: SheetCard[],
  { faceDown = false, note = '' }: { faceDown?: boolean; note?: string },
): SavedObject {
  const lying = (kind: string, title: string, scale = 1): SavedObject => {
    const made = object(kind, title, place, scale);
    const Transform = { ...made.Transform, rotZ: faceDown ? 180 : 0 };
    return { ...made, Transform, SidewaysCard: false, HideWhenFaceDown: true };
  };
  const all = cards.map(({ name, key, sheet, slot, scale }) => ({
    ...lying('Card', name, scale),
    Hands: true,
    CardID: key * 100 + slot,
    CustomDeck: { [key]: sheet },
  }));
  if (all.length === 1) return { ...all[0]!, Description: literal(note) };
  return {
    ...lying('Deck', name, cards[0]?.scale),
    Description: literal(note),
    DeckIDs: all.map(({ CardID }) => CardID),
    CustomDeck: Object.fromEntries(cards.map(({ key, sheet }) => [key, sheet])),
    ContainedObjects: all,
  };
}

/** Where a player at the near side holds cards. */
export function hand(colour: string, place: Place, width: number): SavedObject {
  const made = object('HandTrigger', '', place);
  const Transform = { ...made.Transform, rotY: 0, scaleX: width, scaleY: 6, scaleZ: 5 };
  return { ...made, Transform, Locked: true, FogColor: colour, LayoutGroupSortIndex: 0, Value: 0 };
}
