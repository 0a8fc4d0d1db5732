scenarios:
  - id: stone-guardian
    name: The Stone Guardian
    description: Something in the old hall has noticed you.
    advice: Count its beads. When it winds up an Earthquake, put a pillar between you.
    tutorial: true
    map: pillared-hall
    monsters: [{ monster: stone-guardian }]
    party: [brannoch, wren, ysolde, torvald]
    party_sizes:
      - { heroes: 1, boss_hp: 7, boss_conditions: [complacent], hero_hp: 1 }
      - {
          heroes: 3,
          boss_hp: 14,
          boss_stats: { power: 1, agility: 1 },
          boss_conditions: [frenzied],
        }
      - {
          heroes: 4,
          boss_hp: 22,
          boss_stats: { power: 1, agility: 1 },
          boss_conditions: [frenzied],
        }

  - id: awakened-guardian
    name: The Guardian Awakened
    description: Deeper in, a second keeper stands over a fire that never went out.
    advice: At half health the floor around it melts. Choose who lands that blow, and from where.
    map: inner-sanctum
    monsters: [{ monster: awakened-guardian }]
    party: [brannoch, wren, ysolde, torvald]
    party_sizes:
      - { heroes: 1, boss_hp: 7, boss_conditions: [complacent], hero_hp: 3 }
      - { heroes: 2, boss_hp: 14 }
      - { heroes: 3, boss_hp: 17, boss_conditions: [frenzied] }
      - {
          heroes: 4,
          boss_hp: 31,
          boss_conditions: [frenzied],
          monsters: [{ monster: granite-shard }, { monster: granite-shard }],
        }

  - id: broodmother
    name: The Brood
    description: The wood has gone quiet, and the trees are wrapped in white.
    advice: Spiderlings die to one hit and each gives a bead. Areas pay here.
    map: webbed-hollow
    monsters: [{ monster: broodmother }]
    party: [hakon, ysolde, wren, brannoch]
    party_sizes:
      - { heroes: 1, boss_hp: 7, boss_conditions: [complacent], hero_hp: 3 }
      - { heroes: 3, boss_hp: 16, boss_conditions: [frenzied] }
      - {
          heroes: 4,
          boss_hp: 33,
          boss_conditions: [frenzied],
          monsters: [{ monster: spiderling }, { monster: spiderling }],
        }

  - id: cinder-wyrm
    name: Fire Under the Mountain
    description: The smoke above the peak has started to circle.
    advice: Its fire stays where it falls. Spread out, and keep a way open behind you.
    map: caldera
    monsters: [{ monster: cinder-wyrm }]
    party: [torvald, wren, brannoch, sable]
    party_sizes:
      - { heroes: 1, boss_hp: 8, boss_conditions: [complacent], hero_hp: 1 }
      - { heroes: 3, boss_hp: 11, boss_conditions: [frenzied], hero_hp: 1 }
      - { heroes: 4, boss_hp: 21, boss_conditions: [frenzied] }

  - id: rime-witch
    name: Thin Ice
    description: The tarn froze in one night, in August.
    advice: Her Gale pushes three tiles, and ice carries you farther. Never stand with water at your back.
    map: frozen-tarn
    monsters: [{ monster: rime-witch }]
    party: [sable, ysolde, brannoch, wren]
    party_sizes:
      - { heroes: 1, boss_hp: 11, hero_hp: 1 }
      - { heroes: 3, boss_hp: 20, boss_conditions: [frenzied], hero_hp: 1 }
      - { heroes: 4, boss_hp: 25, boss_conditions: [frenzied] }

  - id: hollow-king
    name: The Hollow Court
    description: The king has been dead for three centuries and is still collecting.
    advice: While a bell stands he has 3 more Armor. Break the bell, or bring something Heavy.
    map: bell-crypt
    monsters: [{ monster: hollow-king }, { monster: grave-bell }]
    party: [brannoch, ysolde, wren, torvald]
    party_sizes:
      - { heroes: 1, boss_hp: 8, boss_conditions: [complacent], hero_hp: 2 }
      - { heroes: 3, boss_hp: 20, boss_conditions: [frenzied] }
      - { heroes: 4, boss_hp: 42, boss_conditions: [frenzied], monsters: [{ monster: grave-bell }] }

  - id: mirror-knight
    name: The Last Duel
    description: Above the clouds waits a knight who has only ever lost to itself.
    advice: Do not swing at a raised guard. Rest while it is En Garde, and strike as it winds up.
    map: sky-court
    monsters: [{ monster: mirror-knight }]
    party: [sable, torvald, wren, brannoch]
    party_sizes:
      - { heroes: 1, boss_hp: 12, hero_hp: 1 }
      - { heroes: 3, boss_hp: 24, boss_conditions: [frenzied] }
      - {
          heroes: 4,
          boss_hp: 43,
          boss_conditions: [frenzied],
          monsters: [{ monster: reflection }, { monster: reflection }],
        }

  - id: mirelord
    name: Lord of the Fen
    description: The ferryman is missing, and so is the ferry.
    advice: Its tongue takes whoever is farthest away. Leave your toughest hero at the back.
    map: drowned-fen
    monsters: [{ monster: mirelord }]
    party: [brannoch, sable, ysolde, hakon]
    party_sizes:
      - { heroes: 1, boss_hp: 9, boss_conditions: [complacent], hero_hp: 2 }
      - { heroes: 3, boss_hp: 22, boss_conditions: [frenzied] }
      - { heroes: 4, boss_hp: 44, boss_conditions: [frenzied] }
