# A weapon's options go with its plain Attack. The player switches on any number before aiming.
name: Several paid add-ons on one attack
content:
  weapons:
    - id: war-axe
      name: War Axe
      icon: battle-axe
      family: heavy
      attack: { power: 3, agility: 3 }
      options:
        - { id: heft, beads: [red], power_bonus: 2 }
        - { id: haste, beads: [green], wheel_cost: -1 }
        - { id: hew, beads: [any, any], damage_bonus: 1 }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    hand: [red, blue, green, white]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: war-axe }
monsters:
  - id: dummy
    at: [1, 0]
    wheel: 7
    stats: { armor: 6 }
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: attack, target: dummy, options: [heft, haste, hew] }
expect:
  creatures: { dummy: { hp: 8 }, ana: { hand: [], wheel: 1 } }
