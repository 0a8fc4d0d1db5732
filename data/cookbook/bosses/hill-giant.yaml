# It fills 2 by 2 tiles and turns to whoever it attacks, so one hero holds its eye while another
# gets behind it.
name: A giant with a weak rear
content:
  monsters:
    - id: hill-giant
      name: Hill Giant
      icon: giant
      hp: 14
      size: 2
      stats: { armor: 4, speed: 3 }
      arcs: { flank: { armor: -1 }, rear: { armor: -4 } }
      beads: { red: 4 }
      states:
        smash: { damage: 2, power: 7, agility: 6, wheel_cost: 4, transitions: { red: smash } }

map: { rows: ['....', '....', '....', '....'] }
heroes:
  - { id: ana, at: [1, 3], attack: { power: 2 } }
  - { id: ben, at: [1, 0], attack: { power: 2 } }
monsters:
  - { id: giant, monster: hill-giant, at: [1, 1], wheel: 5 }
steps:
  - { actor: ana, action: attack, target: giant }
  - { actor: ben, action: attack, target: giant }
expect:
  creatures: { giant: { hp: 13, facing: south } }
