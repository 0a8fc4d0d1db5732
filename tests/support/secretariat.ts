/** Invented content, in the shapes that Gloomhaven Secretariat writes. */
const edition = 'fen';

export const act = (type, value, more = {}) => ({ type, value, ...more });
export const plus = (type, value, ...subActions) =>
  act(type, value, { valueType: 'plus', subActions });
export const minus = (type, value, ...subActions) =>
  act(type, value, { valueType: 'minus', subActions });

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7];

export const LEECH = {
  name: 'peat-leech',
  edition,
  deck: 'crawler',
  count: 10,
  baseStat: { type: 'normal', movement: 2, immunities: ['poison'] },
  stats: LEVELS.flatMap((level) => [
    { level, health: 3 + level, attack: 1 },
    {
      type: 'elite',
      level,
      health: 6 + 2 * level,
      attack: 2,
      ...(level >= 4 && {
        movement: 3,
        actions: [
          act('condition', 'wound'),
          act('retaliate', 2, { subActions: [act('range', 3)] }),
        ],
      }),
    },
  ]),
};

const HAG = {
  name: 'lantern-hag',
  edition,
  boss: true,
  flying: true,
  count: 1,
  baseStat: {
    type: 'boss',
    movement: 3,
    special: [
      [
        act('summon', 'monsterStandee', {
          valueObject: [{ monster: { name: 'peat-leech', player3: 'normal', player4: 'elite' } }],
        }),
      ],
      [act('custom', '%data.custom.fen.hag.1%')],
    ],
  },
  stats: LEVELS.map((level) => ({
    level,
    health: `${10 + level}xC`,
    attack: '[1+L/2{$math.ceil}]',
  })),
};

export const deckOf = (name, ...cards) => ({
  name,
  edition,
  abilities: cards.map((actions, index) => ({
    cardId: index,
    initiative: 10 + index,
    shuffle: index === 0,
    actions,
  })),
});

export const CRAWLER = deckOf(
  'crawler',
  [plus('move', 1), minus('attack', 1)],
  [plus('attack', 0)],
);
const HAG_DECK = deckOf('lantern-hag', [act('special', 1)], [act('special', 2)]);

const EELER = {
  name: 'eel-catcher',
  edition,
  color: '#335544',
  stats: [7, 8, 10].map((health, index) => ({ level: index + 1, health })),
  availableSummons: [
    {
      name: 'old-otter',
      level: 1,
      health: 5,
      attack: 2,
      movement: 3,
      action: act('condition', 'muddle'),
    },
  ],
  perks: [{ type: 'remove', count: 1, cards: [] }],
};

export const CAUSEWAY = {
  index: '1',
  name: 'The Causeway',
  edition,
  links: ['2'],
  rewards: { gold: 5 },
  monsters: ['peat-leech'],
  rooms: [
    {
      roomNumber: 1,
      ref: 'z1a',
      initial: true,
      rooms: [2],
      monster: [{ name: 'peat-leech', type: 'elite' }],
    },
    { roomNumber: 2, monster: [{ name: 'peat-leech', player3: 'normal', player4: 'elite' }] },
  ],
};

export const HUT = {
  index: '2',
  name: 'The Hut on Stilts',
  edition,
  requires: [['1']],
  rules: [{ round: 'R == 1', start: true }],
  rooms: [{ roomNumber: 1, initial: true, monster: [{ name: 'lantern-hag', type: 'boss' }] }],
};

const LABELS = {
  monster: { 'lantern-hag': 'Hag of the Lanterns' },
  custom: {
    fen: { hag: { 1: 'Every <b>%data.monster.peat-leech%</b> gains %game.action.shield:1%' } },
  },
};

/** As it lies in Secretariat's `data` folder. */
export const FOLDER = {
  'fen/base.json': { edition, conditions: [] },
  'fen/character/eel-catcher.json': EELER,
  'fen/label/en.json': LABELS,
  'fen/monster/deck/crawler.json': CRAWLER,
  'fen/monster/deck/lantern-hag.json': HAG_DECK,
  'fen/monster/lantern-hag.json': HAG,
  'fen/monster/peat-leech.json': LEECH,
  'fen/scenarios/01.json': CAUSEWAY,
  'fen/scenarios/02.json': HUT,
};

/** The same, built into one file. */
export const EDITION = {
  edition,
  characters: [EELER],
  monsters: [HAG, LEECH],
  decks: [CRAWLER, HAG_DECK],
  scenarios: [CAUSEWAY, HUT],
  label: { en: LABELS },
};
