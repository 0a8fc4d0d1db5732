# A condition may have triggers of its own. This one cures itself, so the held hero needs a
# friend.
name: A grab that ends when the boss is hurt
content:
  monsters:
    - id: strangler
      name: Strangler
      icon: curled-tentacle
      hp: 14
      beads: { red: 3, blue: 2 }
      states:
        lash: { damage: 1, power: 6, agility: 6, transitions: { red: lash, blue: grab } }
        grab: { damage: 0, agility: 7, applies: [held], transitions: { red: lash, blue: lash } }
  conditions:
    - id: held
      name: Held
      icon: grab
      turns: 3
      skips_turn: 2
      triggers:
        - when: enemy_damaged
          if: target == boss
          effects: [{ action: cure, conditions: [held], who: self }]

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0], wheel: 1 }
  - { id: ben, at: [4, 0], wheel: 1, attack: { range: 3 } }
monsters:
  - { id: strangler, monster: strangler, at: [1, 0], wheel: 0, draws: [blue, red] }
steps:
  - { actor: ben, action: attack, target: strangler }
expect:
  order: [strangler, ana, ben, strangler]
  next: ana
  creatures: { ana: { conditions: [] } }
