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
    advice: Its back takes 1 more damage, and it hunts whoever strikes there. At half health the floor around it melts.
    map: inner-sanctum
    monsters: [{ monster: awakened-guardian }]
    party: [wren, brannoch, ysolde, hakon]
    scales_with_party: true
    party_sizes:
      - { heroes: 2, boss_hp: 24 }
      - { heroes: 3, boss_hp: 43 }

  - id: broodmother
    name: The Brood
    description: The wood has gone quiet, and the trees are wrapped in white.
    advice: The egg sac can be reached only from her flank or rear. Until it bursts, spiderlings keep coming.
    map: webbed-hollow
    monsters: [{ monster: broodmother }]
    party: [hakon, ysolde, brannoch, wren]
    scales_with_party: true
    party_sizes:
      - { heroes: 1, hero_hp: 2 }
      - { heroes: 4, boss_hp: 22 }

  - id: cinder-wyrm
    name: Fire Under the Mountain
    description: The smoke above the peak has started to circle.
    advice: Without its throat it has no fire, and without its tail no sweep. The throat is in front, where the fire is.
    map: caldera
    monsters: [{ monster: cinder-wyrm }]
    party: [torvald, wren, hakon, ysolde]
    scales_with_party: true
    party_sizes: [{ heroes: 1, hero_hp: 1 }]

  - id: rime-witch
    name: Thin Ice
    description: The tarn froze in one night, in August.
    advice: Each hit on her chills you until you move. Strike, then step, and never stand with water at your back.
    map: frozen-tarn
    monsters: [{ monster: rime-witch }]
    party: [wren, hakon, ysolde, sable]
    scales_with_party: true
    party_sizes:
      - { heroes: 3, boss_hp: 23 }
      - { heroes: 4, boss_hp: 37 }

  - id: hollow-king
    name: The Hollow Court
    description: The king has been dead for three centuries and is still collecting.
    advice: Hold fewer than 4 beads as each rotation ends. While a bell stands he has 2 more Armor.
    map: bell-crypt
    monsters: [{ monster: hollow-king }, { monster: grave-bell }]
    party: [ysolde, brannoch, wren, torvald]
    scales_with_party: true
    party_sizes: [{ heroes: 4, boss_hp: 42 }]

  - id: mirror-knight
    name: The Last Duel
    description: Above the clouds waits a knight who has only ever lost to itself.
    advice: It answers a second hit by the same hero. Read the wheel, and let a friend strike between your blows.
    map: sky-court
    monsters: [{ monster: mirror-knight }]
    party: [wren, torvald, ysolde, brannoch]
    scales_with_party: true
    party_sizes: [{ heroes: 4, boss_hp: 38 }]

  - id: mirelord
    name: Lord of the Fen
    description: The ferryman is missing, and so is the ferry.
    advice: An engulfed hero is digested turn by turn. Each wound loosens its grip, so many small blows beat one great one.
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
    party: [wren, hakon, sable, brannoch]
    party_sizes:
      - { heroes: 1, hero_hp: 2 }
      - { heroes: 4, boss_hp: 40 }

  - id: masked-oracle
    name: Two Answers
    description: The oracle has never been wrong. It has had the last three people who asked killed, as foretold.
    advice: Look at the bead that it shows, then count the hits that will land before its turn. Odd turns the mask; even turns it back.
    map: moon-dial
    monsters: [{ monster: masked-oracle }]
    party: [hakon, torvald, sable, ysolde]
    party_sizes: [{ heroes: 1, hero_hp: 2 }]
