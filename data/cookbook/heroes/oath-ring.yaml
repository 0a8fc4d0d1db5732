# `intercept` makes the bearer the attack's target, once an attack.
name: Taking a blow for an ally
content:
  items:
    - id: oath-ring
      name: Oath Ring
      icon: ring
      kind: accessory
      triggers:
        - id: step-in
          when: ally_attacked
          if: distance(self, target) <= 1
          beads: [any]
          effects: [{ action: intercept }]

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    wheel: 1
    hand: [white]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: dagger, accessory: oath-ring }
  - { id: ben, at: [1, 0], wheel: 1 }
monsters:
  - id: dummy
    at: [2, 0]
    wheel: 0
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { damage: 1 } } }
steps:
  - { actor: ana, reaction: step-in }
expect:
  creatures: { ana: { hp: 3, hand: [] }, ben: { hp: 3 } }
