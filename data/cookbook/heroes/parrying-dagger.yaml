# A trigger with an `id` and a cost is a paid reaction: a hero who can pay is asked. `boost` lasts
# for the attack in hand.
name: A paid parry
content:
  items:
    - id: parrying-dagger
      name: Parrying Dagger
      icon: stiletto
      kind: shield
      triggers:
        - id: parry
          when: attacked
          beads: [blue]
          effects: [{ action: boost, stats: { guard: 3 } }]

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    wheel: 1
    hand: [blue]
    build:
      name: Ana
      class: mystic
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: dagger, shield: parrying-dagger }
monsters:
  - id: dummy
    at: [1, 0]
    wheel: 0
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { damage: 1, power: 3 } } }
steps:
  - { actor: ana, reaction: parry }
expect:
  creatures: { ana: { hp: 4, hand: [] } }
