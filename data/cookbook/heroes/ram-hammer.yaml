# `margin` is the attack's Power less the Defense against it.
name: Knockback by the margin
content:
  weapons:
    - id: ram-hammer
      name: Ram Hammer
      icon: flat-hammer
      family: heavy
      hands: 2
      attack: { power: 3, agility: 2, push: 'min(margin, 3)' }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: ram-hammer }
monsters:
  - id: dummy
    at: [1, 0]
    wheel: 7
    stats: { armor: 3 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: attack, target: dummy }
expect:
  creatures: { dummy: { hp: 9, at: [3, 0] } }
