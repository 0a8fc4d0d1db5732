game: companion
scenarios:
  - id: wreckers-wharf
    name: Wreckers' Wharf
    icon: anchor
    description: False lights have put three boats on the bar. The trail leads to a warehouse.
    links: [the-sunken-mill]
    introduction: >-
      The lantern on the sea wall is not the harbour light, though it has been hung with care to
      look like it. Below it a plank walk runs out to a warehouse that is supposed to be empty.
      Someone is counting barrels inside. Under the boards, keeping time with the count, you can
      hear a bell.
    goal: Kill every monster.
    special_rules: Open water is hazardous terrain.
    conclusion: >-
      The wreckers were paid in old coin, green from the sea, and every crate is chalked with the
      same address, a mill that went under the marsh forty years ago.
    reward:
      { gold: 5, prosperity: 1, achievements: [The Chalked Address], unlocks: [the-true-light] }
    tokens:
      - { name: Door, count: 2 }
      - { name: Obstacle, count: 4 }
      - { name: Trap, count: 2 }
      - { name: Open water, count: 7 }
      - { name: Chest, count: 2 }
    # pictures/wreckers-wharf.webp
    picture: 4c3847dca45fd2343b5bc05b8a8f8c23c9fdc81091eca57d841376525f172132
    rooms:
      - name: The Plank Walk
        description: Wet boards, stacked barrels, and two men who were not expecting callers.
        open: true
        # prettier-ignore
        region: &plank-walk [[6.3, 23.4], [8, 20.1], [31.2, 20.1], [34.8, 26.9], [34.9, 39.6], [37.1, 44], [37.2, 55.7], [34.9, 60.2], [34.9, 73.3], [32, 89.2], [29.9, 92.9], [28.2, 96], [5.3, 96], [1.4, 89.2], [1.4, 43.2], [4.3, 27]]
        monsters:
          - { monster: wrecker, four: elite, at: [25.4, 33.9] }
          - { monster: wrecker, two: elite, three: elite, four: elite, at: [28.3, 50] }
          - { monster: wrecker, two: absent, at: [31.2, 66.1] }
      - name: The Warehouse
        door: the loading door
        treasures: [{ name: Salvage chest, reward: { items: [wreckers-lantern] } }]
        description: Salvage to the rafters. Something tall is standing very still among the spars.
        # prettier-ignore
        region: &warehouse [[39.7, 4.6], [63, 4], [66.7, 10.7], [69.6, 27], [69.7, 40.1], [72, 45.3], [72, 55.7], [69.7, 60], [69.6, 73.1], [67.3, 86], [66.7, 89.3], [63, 96], [39.9, 96], [36.3, 89.4], [36.2, 60.5], [33.9, 61.4], [30.9, 55.8], [30.9, 44.3], [34, 38.4], [36.2, 39.3], [36.2, 11]]
        monsters:
          - { monster: reed-stalker, three: elite, four: elite, at: [57.2, 17.8] }
          - { monster: reed-stalker, two: absent, three: absent, at: [65.9, 33.9] }
          - { monster: bilge-rat, at: [45.7, 50] }
          - { monster: bilge-rat, four: elite, at: [60.1, 66.1] }
      - name: The Tide Cellar
        door: the cellar steps
        behind: [2]
        treasures: [{ name: Wet strongbox, damage: 2, coins: 3 }]
        description: Steps go down into black water. A hooded figure is singing to it.
        # prettier-ignore
        region: &tide-cellar [[74.1, 26.7], [77.6, 20.2], [92.3, 20.1], [94.9, 20.1], [98.4, 26.8], [98.6, 72.4], [95.4, 89.5], [92, 96], [75.9, 96], [74.6, 95.9], [70.9, 89.2], [71, 61.2], [68.8, 61.5], [65.8, 56], [65.7, 44.3], [68.8, 38.5], [71.3, 41.3]]
        monsters:
          - { monster: tide-caller, three: elite, four: elite, at: [89.1, 33.9] }
          - { monster: bilge-rat, two: absent, at: [92, 50] }
          - { monster: anvil-crab, four: elite, at: [89.1, 66.1] }
    rules:
      - when: round-end
        round: R % 2 == 0
        rooms: [3]
        checks: [{ check: present, who: monsters, monsters: [tide-caller] }]
        effects: [{ effect: spawn, monster: bilge-rat, four: elite, near: the cellar steps }]
        note: The song brings something up out of the water.

  - id: the-sunken-mill
    name: The Sunken Mill
    icon: water-mill
    description: The wheel is turning again, though the stream has long been still.
    requires: [wreckers-wharf]
    links: [the-drowned-belfry]
    introduction: >-
      Only the top half of the mill stands clear of the marsh. Its wheel goes round against the
      wind, and with each turn the water in Saltmarrow's cellars climbs the width of a finger.
      Lights drift among the reeds, waiting for you to pick one to follow.
    goal: Kill every Tide Caller, then end a turn beside the sluice chest to stop the wheel.
    special_rules: Open water is hazardous terrain.
    conclusion: >-
      The wheel groans and stops. As the race drains, it uncovers a stair, and the sound of the
      bell comes up it as clear as Sunday.
    reward: { xp: 4, prosperity: 2, reputation: 1 }
    rules:
      - round: R % 3 == 0
        effects: [{ effect: element, element: ice }]
        note: The wheel comes round, and throws a cold spray.
      - when: whenever
        once: true
        checks: [{ check: looted, treasure: Sluice chest }]
        effects: [{ effect: disable, rules: [1] }]
        note: The sluice drops, and the spray stops.
    sections:
      - id: burn
        name: Burn the mill
        ending: true
        text: It takes all night to catch. Whatever was owed here is ash by morning.
        reward: { reputation: 2, blocks: [the-millers-debt], unlocks: [the-millers-debt] }
      - id: keep
        name: Keep the miller's ledger
        ending: true
        text: The last page is a list of things buried under the floor, and of who is to have them.
        reward:
          { shared_gold: 12, achievements: [The Miller's Ledger], unlocks: [the-millers-debt] }
    tokens:
      - { name: Door, count: 2 }
      - { name: Obstacle, count: 3 }
      - { name: Trap, count: 2 }
      - { name: Open water, count: 8 }
      - { name: Chest, count: 2 }
    # pictures/the-sunken-mill.webp
    picture: c89c3b62187ce11e8e6d8d7ebb6b5a964ac6f071e31efbb8766435bd84ac94b1
    rooms:
      - name: The Reed Beds
        description: The path gives out. The reeds are taller than you, and some of them have knees.
        open: true
        # prettier-ignore
        region: &reed-beds [[20.7, 51.9], [26.8, 51.9], [26.9, 45.7], [30.8, 41.3], [34.5, 45.6], [34.5, 51.9], [48.2, 51.8], [52.7, 57.1], [56.2, 69.1], [56.2, 79.9], [52.6, 92], [48.3, 96.9], [45.3, 97], [6.2, 97], [1.7, 91.9], [1.8, 57.1], [6.1, 51.8]]
        monsters:
          - { monster: reed-stalker, four: elite, at: [34.2, 62.2] }
          - { monster: marsh-light, three: elite, four: elite, at: [44.7, 74.4] }
          - { monster: reed-stalker, two: absent, at: [48.2, 86.6] }
      - name: The Grinding Floor
        door: the mill door
        treasures: [{ name: Flour bin, conditions: [poison], reward: { random: design } }]
        description: The stones turn on nothing. The flour bins are full of rats.
        # prettier-ignore
        region: &grinding-floor [[30.6, 3.1], [55.2, 3.1], [59.7, 8.2], [62.5, 17.9], [65.8, 16.9], [69.5, 21.2], [69.5, 30.1], [65.8, 34.4], [62.5, 33.3], [59.7, 43.1], [55.1, 48.2], [36.4, 48.1], [34.5, 54.5], [30.6, 58.7], [26.9, 54.4], [26.9, 48.2], [20.1, 48.1], [15.7, 43.1], [15.7, 8.2], [20.2, 3]]
        monsters:
          - { monster: bilge-rat, two: elite, three: elite, four: elite, at: [27.2, 13.4] }
          - { monster: bilge-rat, four: elite, at: [55.3, 13.4] }
          - { monster: bilge-rat, two: absent, at: [27.2, 37.8] }
          - { monster: wrecker, three: elite, four: elite, at: [55.3, 37.8] }
      - name: The Wheel Pit
        door: the hatch
        behind: [2]
        treasures: [{ name: Sluice chest, goal: true }]
        description: Two singers stand waist deep in the race, one on each side of the sluice.
        # prettier-ignore
        region: &wheel-pit [[67.3, 5.5], [69.4, 3], [90.2, 3], [94.8, 8.1], [98.3, 21], [98.3, 54.8], [95.8, 58], [93.6, 60.4], [73.4, 60.4], [68.3, 55.3], [64.8, 43.2], [64.9, 33.3], [62, 29.2], [62, 21.2], [64.9, 17.5], [64.8, 8.2]]
        monsters:
          - { monster: tide-caller, four: elite, at: [83.3, 13.4] }
          - { monster: anvil-crab, two: absent, at: [76.3, 37.8] }
          - { monster: tide-caller, three: elite, four: elite, at: [90.3, 37.8] }

  - id: the-drowned-belfry
    name: The Drowned Belfry
    icon: ringing-bell
    description: The old church lies under the marsh, and somebody is still ringing.
    requires: [the-sunken-mill]
    requirements: The party must carry a light.
    introduction: >-
      The stair ends in the porch of a church. Water stands outside the windows like green glass
      and does not come in. Each stroke of the bell pushes it back an inch, and sends it somewhere
      else. You know where.
    goal: Kill the Drowned Sexton.
    special_rules: Open water is hazardous terrain. The vestry need not be opened.
    conclusion: >-
      The rope slips from his hands, and he looks relieved. You run for the stair with the marsh at
      your heels. By morning, for the first time in a year, the streets of Saltmarrow are dry.
    reward: { gold: 10, xp: 6, prosperity: 3, perks: 1, classes: [bellwright] }
    rules:
      - round: R == 1
        effects: [{ effect: cards, card: curse, count: 2, penalty: true }]
        note: The bell gets into your teeth.
      - when: whenever
        once: true
        checks: [{ check: killed, who: monsters, monsters: [drowned-sexton] }]
        effects: [{ effect: finish, result: victory }]
    tokens:
      - { name: Door, count: 3 }
      - { name: Obstacle, count: 3 }
      - { name: Trap, count: 2 }
      - { name: Open water, count: 5 }
      - { name: Chest, count: 2 }
    # pictures/the-drowned-belfry.webp
    picture: 3129700cb6b5a630cf67c4875a6816a915c21589a3d954a0a7bad8da81969314
    rooms:
      - name: The Porch
        description: Crabs have moved into the font.
        open: true
        # prettier-ignore
        region: [[5.6, 19.2], [8.6, 15.2], [26.9, 15.2], [30.9, 20.5], [30.9, 30.2], [33.3, 33.3], [33.3, 42.2], [30.8, 45.5], [30.8, 55.3], [27, 60.4], [25.2, 60.4], [8.5, 60.4], [4.7, 55.5], [1.6, 43.5], [1.5, 33.7], [4.3, 21.4]]
        monsters:
          - { monster: anvil-crab, three: elite, four: elite, at: [20.8, 25.6] }
          - { monster: anvil-crab, four: elite, at: [26.9, 50] }
      - name: The Nave
        door: the west door
        description: The pews are full of small, attentive lights.
        # prettier-ignore
        region: [[36.3, 3.1], [60.6, 3], [64.6, 8.1], [67.8, 20.4], [67.7, 30.1], [70.2, 33.3], [70.3, 42.2], [67.8, 45.3], [67.8, 55.2], [63.7, 60.4], [51.8, 60.4], [51.7, 66.7], [48.5, 71], [45.1, 66.6], [45.1, 60.4], [39.2, 60.4], [35.4, 55.4], [32.7, 44.8], [30, 46.6], [26.7, 42.3], [26.7, 33.4], [30, 29.1], [32.3, 29.3], [32.2, 8.2]]
        monsters:
          - { monster: marsh-light, four: elite, at: [42.3, 13.4] }
          - { monster: marsh-light, two: absent, at: [60.8, 13.4] }
          - { monster: tide-caller, three: elite, four: elite, at: [54.6, 37.8] }
      - name: The Vestry
        door: the low door
        behind: [2]
        treasures: [{ name: Parish plate, reward: { gold: 10, checks: 1 } }]
        description: The parish plate is still here, and so are those who came for it.
        # prettier-ignore
        region: [[40.5, 64], [45.2, 64], [45.2, 57.7], [48.6, 53.5], [51.8, 57.7], [51.8, 64], [57.6, 64], [61.6, 69.3], [64.7, 81.3], [64.7, 91.9], [60.8, 97], [56.2, 96.9], [36.2, 97], [32.3, 91.9], [32.2, 81.4], [35.1, 69.9], [39.1, 64.2]]
        monsters:
          - { monster: wrecker, two: elite, three: elite, four: elite, at: [57.7, 74.4] }
          - { monster: wrecker, two: absent, four: elite, at: [42.3, 86.6] }
      - name: The Bell Chamber
        door: the tower door
        behind: [2]
        description: He does not stop ringing to look at you.
        # prettier-ignore
        region: [[70.5, 6.3], [73, 3.1], [91.4, 3], [95.6, 8.4], [98.5, 20.7], [98.5, 55.3], [96.9, 61.7], [95.6, 67.2], [91.5, 72.6], [73.1, 72.6], [69.1, 67.5], [69.1, 45.6], [66.9, 46.5], [63.6, 42.2], [63.6, 34.3], [66.9, 29.1], [69.1, 30], [69.1, 8.5]]
        monsters:
          - { monster: reed-stalker, two: absent, four: elite, at: [88.5, 25.6] }
          - { monster: drowned-sexton, at: [85.4, 37.8] }
          - { monster: bilge-rat, at: [94.6, 50] }

  - id: the-true-light
    name: The True Light
    icon: lighthouse
    description: The harbour lamp must be carried back along the wharf, and the wreckers know it.
    locked: true
    needs: [{ achievements: [The Chalked Address] }]
    introduction: >-
      Old Maudlin has kept the harbour light for thirty years, and will let nobody else carry it.
      The Watch has lent you one man. Ahead, the wreckers have nailed the warehouse shut and hung
      their own lanterns from the rafters.
    goal: Destroy every false lantern.
    special_rules: Open water is hazardous terrain. The scenario is lost if Old Maudlin falls.
    conclusion: She trims the wick, and out on the bar three sails turn away from the rocks.
    reward: { gold: 8, reputation: 2, prosperity: 1, items: [cork-helm] }
    picture: 4c3847dca45fd2343b5bc05b8a8f8c23c9fdc81091eca57d841376525f172132
    roles:
      - { monster: harbour-watch, side: ally }
      - { monster: anvil-crab, side: apart, level: 1 }
    objectives:
      - id: maudlin
        name: Old Maudlin
        icon: old-lantern
        health: 6 + 2xL
        escort: true
        initiative: 60
        actions: [{ action: move, value: 2, text: towards the cellar }]
      - { id: boards, name: Nailed Door, icon: wooden-door, health: C + L }
      - { id: lantern, name: False Lantern, icon: lantern-flame, health: 2 + L }
    rooms:
      - name: The Plank Walk
        description: They have had time to stack the barrels.
        open: true
        region: *plank-walk
        objectives: [{ objective: maudlin }, { objective: boards, marker: a }]
        monsters:
          - { monster: harbour-watch, at: [10.9, 50] }
          - { monster: wrecker, three: elite, four: elite, at: [28.3, 50] }
          - { monster: wrecker, two: absent, at: [31.2, 66.1] }
      - name: The Warehouse
        description: Green lanterns swing from every beam.
        door: the nailed door
        region: *warehouse
        objectives: [{ objective: lantern, count: C }]
        monsters:
          - { monster: wrecker, four: elite, at: [57.2, 17.8] }
          - { monster: reed-stalker, two: absent, at: [60.1, 66.1] }
      - name: The Tide Cellar
        description: The crabs have it now, and they pinch whoever comes.
        door: the cellar steps
        behind: [2]
        region: *tide-cellar
        treasures: [{ name: Crab pot, reward: { designs: [salt-charm], xp: 5 } }]
        monsters:
          - { monster: anvil-crab, at: [89.1, 66.1] }
    rules:
      - when: whenever
        checks: [{ check: gone, who: objectives, objectives: [boards] }]
        effects: [{ effect: reveal, rooms: [2] }]
      - when: whenever
        once: true
        rooms: [2]
        checks: [{ check: present, who: objectives, objectives: [lantern], count: 0 }]
        effects: [{ effect: stats, monsters: [wrecker], attack: ceil(F/2) }]
        note: The wreckers fight better by their own light, and worse as it goes out.
      - when: whenever
        checks: [{ check: killed, who: objectives, objectives: [maudlin] }]
        effects: [{ effect: finish, result: defeat }]
      - when: whenever
        rooms: [2]
        checks: [{ check: gone, who: objectives, objectives: [lantern] }]
        effects: [{ effect: finish, result: victory }]

  - id: the-millers-debt
    name: The Miller's Debt
    icon: open-book
    description: The ledger says that something is buried under the grinding floor.
    locked: true
    needs: [{ won: [the-sunken-mill], achievements: [The Miller's Ledger] }]
    introduction: >-
      With the race drained, the mill stands in a field of grey mud. The mud is warm, and here and
      there it sighs.
    goal: Loot the miller's box.
    special_rules: Open water is hazardous terrain. Whoever ends a turn on the millstone may lift it.
    conclusion: The box holds forty years of wages, each in a twist of paper with a name on it.
    reward: { xp: 8, checks: 1, lost_achievements: [The Miller's Ledger], events: [wardens-thanks] }
    picture: c89c3b62187ce11e8e6d8d7ebb6b5a964ac6f071e31efbb8766435bd84ac94b1
    sections:
      - id: millstone
        name: Under the Millstone
        text: The stone tips, and the floor goes with it. The pit below is full to the brim, and awake.
    rooms:
      - name: The Mud Flats
        description: Your own footprints from last time are still here, and filling.
        open: true
        region: *reed-beds
        monsters:
          - { monster: mill-silt, four: elite, at: [34.2, 62.2] }
          - { monster: mill-silt, two: absent, at: [48.2, 86.6] }
      - name: The Grinding Floor
        description: The rats are asleep in the bins.
        door: the mill door
        region: *grinding-floor
        monsters:
          - { monster: bilge-rat, marker: bin, at: [27.2, 13.4] }
          - { monster: bilge-rat, marker: bin, three: elite, four: elite, at: [55.3, 13.4] }
      - name: The Dry Pit
        description: Something square sticks out of the silt.
        section: millstone
        open: true
        region: *wheel-pit
        treasures: [{ name: Miller's box, goal: true }]
        monsters:
          - { monster: mill-silt, two: elite, three: elite, four: elite, at: [83.3, 13.4] }
    rules:
      - when: whenever
        once: true
        rooms: [2]
        effects: [{ effect: sleep, who: monsters, marker: bin }]
      - when: whenever
        once: true
        section: millstone
        effects:
          - { effect: wake, who: monsters }
          - { effect: spawn, monster: bilge-rat, count: X, near: the bins }
        note: The crash wakes the rats. One more comes for each character on the grinding floor.
      - when: turn-end
        section: millstone
        effects: [{ effect: damage, value: 1, who: characters, lacks: [ward], penalty: true }]
        note: The air is thick with flour.
      - when: whenever
        checks: [{ check: looted, treasure: Miller's box }]
        effects: [{ effect: finish, result: victory }]
