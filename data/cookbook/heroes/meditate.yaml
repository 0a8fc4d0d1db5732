# The player chooses which beads to keep, and the rest are discarded.
name: Draw four and keep three
content:
  actions:
    - id: meditate
      name: Meditate
      icon: meditation
      common: true
      rest: true
      wheel_cost: 3
      effects: [{ action: draw, count: 4, keep: 3 }]

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0] }
monsters:
  - id: dummy
    at: [1, 0]
    wheel: 7
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: meditate }
  - { actor: ana, keep: [red, blue, green] }
expect:
  creatures: { ana: { hand: [red, blue, green] } }
