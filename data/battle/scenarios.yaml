scenarios:
  - id: stone-guardian
    name: The Stone Guardian
    description: Something in the old hall has noticed you.
    advice: Count its beads. When it winds up an Earthquake, put a pillar between you.
    tutorial: true
    map: pillared-hall
    monsters: [{ monster: stone-guardian }]
    party: [brannoch, wren, ysolde, torvald]
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 8 }
      - { heroes: 3, boss_hp: 20, boss_stats: { power: 2, agility: 1 } }
      - { heroes: 4, boss_hp: 22, boss_stats: { power: 2, agility: 1 } }

  - id: awakened-guardian
    name: The Guardian Awakened
    description: Deeper in, a second keeper stands over a fire that never went out.
    advice: At half health the floor around it melts. Choose who lands that blow, and from where.
    map: inner-sanctum
    monsters: [{ monster: awakened-guardian }]
    party: [wren, brannoch, torvald, hakon]
    scales_with_party: true
    party_sizes: [{ heroes: 2, boss_hp: 23 }]

  - id: broodmother
    name: The Brood
    description: The wood has gone quiet, and the trees are wrapped in white.
    advice: Spiderlings die to one hit and each gives a bead. Areas pay here.
    map: webbed-hollow
    monsters: [{ monster: broodmother }]
    party: [hakon, ysolde, brannoch, wren]
    scales_with_party: true

  - id: cinder-wyrm
    name: Fire Under the Mountain
    description: The smoke above the peak has started to circle.
    advice: Its fire stays where it falls. Spread out, and keep a way open behind you.
    map: caldera
    monsters: [{ monster: cinder-wyrm }]
    party: [torvald, wren, hakon, ysolde]
    scales_with_party: true

  - id: rime-witch
    name: Thin Ice
    description: The tarn froze in one night, in August.
    advice: Her Gale pushes three tiles, and ice carries you farther. Never stand with water at your back.
    map: frozen-tarn
    monsters: [{ monster: rime-witch }]
    party: [wren, hakon, ysolde, torvald]
    scales_with_party: true

  - id: hollow-king
    name: The Hollow Court
    description: The king has been dead for three centuries and is still collecting.
    advice: While a bell stands he has 3 more Armor. Break the bell, or bring something Heavy.
    map: bell-crypt
    monsters: [{ monster: hollow-king }, { monster: grave-bell }]
    party: [ysolde, brannoch, wren, torvald]
    scales_with_party: true

  - id: mirror-knight
    name: The Last Duel
    description: Above the clouds waits a knight who has only ever lost to itself.
    advice: Do not swing at a raised guard. Rest while it is En Garde, and strike as it winds up.
    map: sky-court
    monsters: [{ monster: mirror-knight }]
    party: [wren, torvald, ysolde, brannoch]
    scales_with_party: true

  - id: mirelord
    name: Lord of the Fen
    description: The ferryman is missing, and so is the ferry.
    advice: Its tongue takes whoever is farthest away. Leave your toughest hero at the back.
    map: drowned-fen
    monsters: [{ monster: mirelord }]
    party: [sable, brannoch, ysolde, torvald]
    scales_with_party: true

  - id: walking-keep
    name: The Last Siege
    description: There is a castle on the north road that was not there yesterday, and it is nearer than it was at breakfast.
    advice: It marches once a rotation. Each pair of legs that you break shortens its stride, and a hero in the road makes it go round.
    map: siege-road
    monsters: [{ monster: walking-keep }]
    goal:
      kind: custom
      win: boss.hp == 0
      lose: on(boss, 'town-gate')
      text: Defeat the Walking Keep before it reaches the Town Gate.
    party: [wren, hakon, sable, ysolde]

  - id: masked-oracle
    name: Two Answers
    description: The oracle has never been wrong. It has had the last three people who asked killed, as foretold.
    advice: Look at the bead that it shows, then count the hits that will land before its turn. Odd turns the mask; even turns it back.
    map: moon-dial
    monsters: [{ monster: masked-oracle }]
    party: [hakon, torvald, sable, ysolde]
