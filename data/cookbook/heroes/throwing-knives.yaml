# Any number of an attack may be a formula. It is worked out for each target.
name: Accuracy by range
content:
  weapons:
    - id: throwing-knives
      name: Throwing Knives
      icon: thrown-daggers
      family: ranged
      attack: { power: 3, agility: '7 - distance(self, target)', range: 5 }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: throwing-knives }
monsters:
  - id: near
    at: [2, 0]
    wheel: 7
    stats: { evasion: 4 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
  - id: far
    at: [5, 0]
    wheel: 7
    stats: { evasion: 4 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: attack, target: near }
  - { actor: ana, action: attack, target: far }
expect:
  creatures: { near: { hp: 9 }, far: { hp: 10 } }
