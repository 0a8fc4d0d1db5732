# With `melee`, Strength adds to its Power and cover does not count against it.
name: A polearm that cannot hit adjacent
content:
  weapons:
    - id: halberd
      name: Halberd
      icon: halberd
      family: heavy
      hands: 2
      attack: { damage: 2, power: 3, agility: 2, range: 2, min_range: 2, melee: true }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: halberd }
monsters:
  - id: near
    at: [1, 0]
    wheel: 7
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
  - id: far
    at: [2, 0]
    wheel: 7
    stats: { armor: 4 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: attack, target: far }
  - { actor: ana, action: attack, target: near }
expect:
  refused: { step: 2 }
  creatures: { far: { hp: 8 } }
