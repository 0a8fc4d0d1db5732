game: companion
classes:
  - id: dredger
    name: Dredger
    icon: diving-helmet
    description: Walks the harbour floor in forty pounds of brass, and stands where the blows fall.
    health: [11, 13, 15, 17, 19, 21, 23, 25, 27]
    retire_events: [lost-causeway]
    summons:
      - { name: Bilge Engine, icon: vintage-robot, health: 5, move: 1, attack: 2, shield: 1 }
    perks:
      - { remove: [{ value: -1, count: 2 }] }
      - { times: 2, remove: [{ value: -1 }], add: [{ value: 1, text: Push 1 }] }
      - { times: 2, add: [{ value: 0, rolling: true, text: 'Shield 1, self' }] }
      - { add: [{ value: 1, conditions: [immobilize] }] }
      - { ignores: items, add: [{ value: 1 }] }
  - id: harpooner
    name: Harpooner
    icon: harpoon-trident
    description: Never throws without a line on the shaft, and never leaves without the catch.
    health: [9, 10, 12, 13, 15, 16, 18, 19, 21]
    modifier_deck: barbed
    summons:
      - { name: Deck Hound, icon: sitting-dog, health: 4, move: 3, attack: 2 }
    perks:
      - { remove: [{ value: -1, count: 2 }] }
      - { times: 2, add: [{ value: 0, count: 2, rolling: true, text: Pull 1 }] }
      - { times: 2, remove: [{ value: 0 }], add: [{ value: 2 }] }
      - { add: [{ value: 1, conditions: [brittle] }] }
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
    perks:
      - { remove: [{ value: -2 }], add: [{ value: 0 }] }
      - { times: 2, remove: [{ value: -1 }], add: [{ value: 1, infuse: light }] }
      - { times: 2, add: [{ value: 2, infuse: fire }] }
      - { ignores: scenario }
  - id: fenwife
    name: Fenwife
    icon: herbs-bundle
    description: Knows which root mends a wound and which one makes it, and has friends in the reeds.
    health: [7, 9, 10, 11, 13, 14, 15, 17, 18]
    summons:
      - { name: Old Toad, icon: frog, health: 4, move: 2, attack: 1, conditions: [poison] }
      - { name: Marsh Raven, icon: raven, health: 2, move: 4, attack: 2, flying: true }
    perks:
      - { remove: [{ value: -1, count: 2 }] }
      - { times: 2, add: [{ value: 1, conditions: [poison] }] }
      - { times: 2, remove: [{ value: 0, count: 2 }], add: [{ value: 1, infuse: earth }] }
      - { ignores: scenario }
  - id: tollrunner
    name: Tollrunner
    icon: hooded-figure
    description: Has crossed every bridge in the marsh, and paid at none.
    health: [8, 10, 11, 13, 14, 16, 17, 19, 20]
    perks:
      - { times: 2, remove: [{ value: -1, count: 2 }] }
      - { times: 2, add: [{ value: 1, count: 2, rolling: true }] }
      - { add: [{ value: 0, rolling: true, conditions: [muddle] }] }
  - id: bellwright
    name: Bellwright
    icon: ringing-bell
    description: Has cast bells for forty parishes, and knows the note at which each thing cracks.
    locked: true
    unlock_events: [wardens-thanks]
    health: [9, 10, 12, 13, 15, 16, 18, 19, 21]
    perks:
      - { remove: [{ value: -1, count: 2 }] }
      - { times: 2, remove: [{ value: 0 }], add: [{ value: 0, conditions: [brittle] }] }
      - { add: [{ value: 0, conditions: [stun] }] }
