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
    reward: { gold: 5 }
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
        region:
          [
            [1.3, 43],
            [4.2, 26.9],
            [8, 19.9],
            [31.2, 19.9],
            [34.9, 26.9],
            [36.9, 44.6],
            [36.9, 55.4],
            [34.9, 73.1],
            [32.1, 89.3],
            [28.3, 96.3],
            [5.1, 96.3],
            [1.3, 89.3],
          ]
        monsters:
          - { monster: wrecker, four: elite, at: [25.4, 33.9] }
          - { monster: wrecker, two: elite, three: elite, four: elite, at: [28.3, 50] }
          - { monster: wrecker, two: absent, at: [31.2, 66.1] }
      - name: The Warehouse
        description: Salvage to the rafters. Something tall is standing very still among the spars.
        region:
          [
            [31.2, 44.6],
            [36.1, 10.7],
            [39.9, 3.7],
            [63.1, 3.7],
            [66.8, 10.7],
            [69.7, 26.9],
            [71.7, 44.6],
            [71.7, 55.4],
            [69.7, 73.1],
            [66.8, 89.3],
            [63.1, 96.3],
            [39.9, 96.3],
            [36.1, 89.3],
            [31.2, 55.4],
          ]
        monsters:
          - { monster: reed-stalker, three: elite, four: elite, at: [57.2, 17.8] }
          - { monster: reed-stalker, two: absent, three: absent, at: [65.9, 33.9] }
          - { monster: bilge-rat, at: [45.7, 50] }
          - { monster: bilge-rat, four: elite, at: [60.1, 66.1] }
      - name: The Tide Cellar
        description: Steps go down into black water. A hooded figure is singing to it.
        region:
          [
            [66, 44.6],
            [73.7, 26.9],
            [77.5, 19.9],
            [94.9, 19.9],
            [98.7, 26.9],
            [98.7, 73.1],
            [95.8, 89.3],
            [92, 96.3],
            [74.6, 96.3],
            [70.8, 89.3],
            [66, 55.4],
          ]
        monsters:
          - { monster: tide-caller, three: elite, four: elite, at: [89.1, 33.9] }
          - { monster: bilge-rat, two: absent, at: [92, 50] }
          - { monster: anvil-crab, four: elite, at: [89.1, 66.1] }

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
    special_rules: Open water is hazardous terrain. At the start of every third round, set Ice to strong.
    conclusion: >-
      The wheel groans and stops. As the race drains, it uncovers a stair, and the sound of the
      bell comes up it as clear as Sunday.
    reward: { xp: 4 }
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
        region:
          [
            [1.6, 56.9],
            [6.2, 51.6],
            [30.7, 41.9],
            [48.2, 51.6],
            [52.8, 56.9],
            [56.3, 69.1],
            [56.3, 79.7],
            [52.8, 91.9],
            [48.2, 97.2],
            [6.2, 97.2],
            [1.6, 91.9],
          ]
        monsters:
          - { monster: reed-stalker, four: elite, at: [34.2, 62.2] }
          - { monster: marsh-light, three: elite, four: elite, at: [44.7, 74.4] }
          - { monster: reed-stalker, two: absent, at: [48.2, 86.6] }
      - name: The Grinding Floor
        description: The stones turn on nothing. The flour bins are full of rats.
        region:
          [
            [15.6, 8.1],
            [20.2, 2.8],
            [55.3, 2.8],
            [59.9, 8.1],
            [69.3, 21.6],
            [69.3, 29.7],
            [59.9, 43.1],
            [55.3, 48.4],
            [30.7, 58.1],
            [20.2, 48.4],
            [15.6, 43.1],
          ]
        monsters:
          - { monster: bilge-rat, two: elite, three: elite, four: elite, at: [27.2, 13.4] }
          - { monster: bilge-rat, four: elite, at: [55.3, 13.4] }
          - { monster: bilge-rat, two: absent, at: [27.2, 37.8] }
          - { monster: wrecker, three: elite, four: elite, at: [55.3, 37.8] }
      - name: The Wheel Pit
        description: Two singers stand waist deep in the race, one on each side of the sluice.
        region:
          [
            [62.2, 21.6],
            [64.7, 8.1],
            [69.3, 2.8],
            [90.3, 2.8],
            [94.9, 8.1],
            [98.4, 20.3],
            [98.4, 55.3],
            [93.8, 60.6],
            [72.8, 60.6],
            [68.2, 55.3],
            [64.7, 43.1],
            [62.2, 29.7],
          ]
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
    reward: { gold: 10, xp: 6 }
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
        region:
          [
            [1.4, 32.5],
            [4.5, 20.3],
            [8.5, 15],
            [26.9, 15],
            [31, 20.3],
            [33.1, 33.7],
            [33.1, 41.9],
            [31, 55.3],
            [26.9, 60.6],
            [8.5, 60.6],
            [4.5, 55.3],
            [1.4, 43.1],
          ]
        monsters:
          - { monster: anvil-crab, three: elite, four: elite, at: [20.8, 25.6] }
          - { monster: anvil-crab, four: elite, at: [26.9, 50] }
      - name: The Nave
        description: The pews are full of small, attentive lights.
        region:
          [
            [26.9, 33.7],
            [32.1, 8.1],
            [36.1, 2.8],
            [60.8, 2.8],
            [64.8, 8.1],
            [67.9, 20.3],
            [70, 33.7],
            [70, 41.9],
            [67.9, 55.3],
            [63.9, 60.6],
            [48.5, 70.3],
            [39.2, 60.6],
            [35.2, 55.3],
            [26.9, 41.9],
          ]
        monsters:
          - { monster: marsh-light, four: elite, at: [42.3, 13.4] }
          - { monster: marsh-light, two: absent, at: [60.8, 13.4] }
          - { monster: tide-caller, three: elite, four: elite, at: [54.6, 37.8] }
      - name: The Vestry
        description: The parish plate is still here, and so are those who came for it.
        region:
          [
            [32.1, 81.3],
            [35.2, 69.1],
            [39.2, 63.8],
            [48.5, 54.1],
            [57.7, 63.8],
            [61.7, 69.1],
            [64.8, 81.3],
            [64.8, 91.9],
            [60.8, 97.2],
            [36.1, 97.2],
            [32.1, 91.9],
          ]
        monsters:
          - { monster: wrecker, two: elite, three: elite, four: elite, at: [57.7, 74.4] }
          - { monster: wrecker, two: absent, four: elite, at: [42.3, 86.6] }
      - name: The Bell Chamber
        description: He does not stop ringing to look at you.
        region:
          [
            [63.9, 33.7],
            [69, 8.1],
            [73.1, 2.8],
            [91.5, 2.8],
            [95.5, 8.1],
            [98.6, 20.3],
            [98.6, 55.3],
            [95.5, 67.5],
            [91.5, 72.8],
            [73.1, 72.8],
            [69, 67.5],
            [63.9, 41.9],
          ]
        monsters:
          - { monster: reed-stalker, two: absent, four: elite, at: [88.5, 25.6] }
          - { monster: drowned-sexton, at: [85.4, 37.8] }
          - { monster: bilge-rat, at: [94.6, 50] }
