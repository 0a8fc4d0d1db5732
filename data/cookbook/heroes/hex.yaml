# An extra stat adds up like the other six, and means what formulas make of it. Give monsters some
# under `stats`.
name: A spell that must beat a new stat
content:
  actions:
    - id: hex
      name: Hex
      icon: magic-swirl
      common: true
      wheel_cost: 2
      beads: [white]
      target: enemy
      range: 4
      effects: [{ action: damage, amount: 2, if: self.mnd > target.will }]
  extra_stats:
    - { id: will, name: Will, icon: brain }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    hand: [white, white]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: wand }
monsters:
  - id: weak
    at: [2, 0]
    wheel: 7
    stats: { will: 1 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
  - id: strong
    at: [3, 0]
    wheel: 7
    stats: { will: 2 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: hex, target: weak }
  - { actor: ana, action: hex, target: strong }
expect:
  creatures: { weak: { hp: 8 }, strong: { hp: 10 } }
