game: companion
# In a formula, L is the scenario level and C the number of characters. Results round down.
monsters:
  - id: wrecker
    name: Wrecker
    icon: bandit
    description: Hangs false lights on the sea wall, and lives on what washes up.
    deck: cutthroat
    normal: { health: 4 + L + L/3, move: 2 + L/4, attack: 2 + L/3 }
    elite: { health: 7 + 2xL, attack: 3 + L/3, shield: 1 }
    levels:
      - { level: 6, elite: { shield: 2 } }
      - { level: 7, normal: { shield: 1 }, elite: { shield: 2 } }
  - id: reed-stalker
    name: Reed Stalker
    icon: heron
    description: Tall as a door and still as a post, until it spits.
    deck: lurker
    normal: { health: 3 + L, move: 2, attack: 2 + L/4, range: 3 + L/5 }
    elite: { health: 5 + L + L/2, attack: 3 + L/4, range: 4 + L/5, conditions: [poison] }
  - id: bilge-rat
    name: Bilge Rat
    icon: rat
    description: There is never just the one.
    deck: swarm
    standees: 10
    normal: { health: 2 + L, move: 3 + L/4, attack: 1 + L/3 }
    elite: { health: 4 + L, attack: 2 + L/3, conditions: [wound] }
  - id: anvil-crab
    name: Anvil Crab
    icon: crab
    description: Smiths once used the shells. Some did not wait for them to be empty.
    deck: shellback
    standees: 4
    normal: { health: 4 + L, move: 1 + L/5, attack: 2 + L/3, shield: 1 + L/4, immunities: [wound] }
    elite: { health: 6 + L + L/2, attack: 3 + L/3, shield: 2 + L/4, retaliate: 1 + L/4 }
  - id: marsh-light
    name: Marsh Light
    icon: floating-ghost
    description: A lantern with nobody holding it.
    deck: wisp
    normal:
      health: 2 + L/2
      move: 3
      attack: 2 + L/3
      range: 2
      shield: 1
      flying: true
      immunities: [poison, wound, immobilize]
      on_death: Each adjacent figure suffers 1 damage.
    elite: { health: 3 + L, range: 3, shield: 2 }
  - id: tide-caller
    name: Tide Caller
    icon: cultist
    description: Sings the water up the stairs, one step a night.
    deck: chanter
    standees: 4
    normal: { health: 5 + L + L/2, move: 2, attack: 1 + L/3, range: 3 }
    elite: { health: 8 + 2xL, attack: 2 + L/3, conditions: [curse] }
  - id: harbour-watch
    name: Harbour Watch
    icon: guards
    description: Half of them were wreckers last winter, and still have the coats.
    deck: cutthroat
    standees_of: wrecker
    normal: { health: 5 + L, move: 2, attack: 2 + L/3, shield: 1 }
    elite: { health: 8 + L, attack: 3 + L/3 }
  - id: mill-silt
    name: Mill Silt
    icon: slime
    description: Forty years of flour and marsh, and it has risen.
    deck: silt
    normal:
      health: 5 + L
      move: 1 + L/4
      attack: 1 + L/3 + X
      traits: [X is the number of other Mill Silts beside it.]
    elite: { health: 8 + L + L/2, move: 2 + L/4 }
  - id: drowned-sexton
    name: The Drowned Sexton
    icon: ringing-bell
    description: He was told to ring until the flood went down.
    boss: true
    standees: 1
    deck: sexton
    normal:
      health: (9 + 2xL) x C
      move: 2 + L/4
      attack: 3 + L/2
      immunities: [stun, disarm, immobilize, curse, push, pull]
      specials:
        - name: Toll
          actions:
            - { action: damage, value: 1 + L/3, who: enemies, range: 3 }
            - { action: summon, monster: marsh-light, four: elite }
            - { action: infuse, elements: [dark] }
        - name: Undertow
          actions:
            - { action: move, value: 1 }
            - { action: attack, value: -1, range: 3, targets: 2, pull: 2 }
            - { action: consume, elements: [any], actions: [{ action: heal, value: C }] }
