game: companion
classes:
  - id: dredger
    name: Dredger
    icon: diving-helmet
    description: Walks the harbour floor in forty pounds of brass, and stands where the blows fall.
    health: [11, 13, 15, 17, 19, 21, 23, 25, 27]
    summons:
      - { name: Bilge Engine, icon: vintage-robot, health: 5, move: 1, attack: 2, shield: 1 }
  - id: harpooner
    name: Harpooner
    icon: harpoon-trident
    description: Never throws without a line on the shaft, and never leaves without the catch.
    health: [9, 10, 12, 13, 15, 16, 18, 19, 21]
    modifier_deck: barbed
    summons:
      - { name: Deck Hound, icon: sitting-dog, health: 4, move: 3, attack: 2 }
  - id: lamplighter
    name: Lamplighter
    icon: old-lantern
    description: Keeps the last dry flame in Saltmarrow, and lends it out by the handful.
    health: [7, 8, 9, 10, 11, 12, 13, 14, 15]
    modifier_deck: kindled
    summons:
      - {
          name: Wick Sprite,
          icon: spark-spirit,
          health: 2,
          move: 3,
          attack: 1,
          range: 3,
          flying: true,
        }
  - id: fenwife
    name: Fenwife
    icon: herbs-bundle
    description: Knows which root mends a wound and which one makes it, and has friends in the reeds.
    health: [7, 9, 10, 11, 13, 14, 15, 17, 18]
    summons:
      - { name: Old Toad, icon: frog, health: 4, move: 2, attack: 1, conditions: [poison] }
      - { name: Marsh Raven, icon: raven, health: 2, move: 4, attack: 2, flying: true }
  - id: tollrunner
    name: Tollrunner
    icon: hooded-figure
    description: Has crossed every bridge in the marsh, and paid at none.
    health: [8, 10, 11, 13, 14, 16, 17, 19, 20]
