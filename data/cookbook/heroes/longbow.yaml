# A cost may take stacks as well as beads, and `or` lists other ways to pay.
name: Aim that stacks, pays for an add-on and is easily lost
content:
  weapons:
    - id: longbow
      name: Longbow
      icon: high-shot
      family: ranged
      hands: 2
      attack: { power: 3, agility: 2, range: 6 }
      actions: [steady]
      options:
        - { id: headshot, spends: { aim: 2 }, or: [{ beads: [red, red] }], damage_bonus: 2 }
  actions:
    - id: steady
      name: Steady
      icon: bullseye
      wheel_cost: 1
      effects: [{ action: apply, condition: aim, who: self }]
  conditions:
    - id: aim
      name: Aim
      icon: bullseye
      boon: true
      stacks: 3
      stats: { agility: 1 }
      triggers:
        - { when: moved, effects: [{ action: cure, conditions: [aim], who: self }] }
        - { when: damaged, effects: [{ action: cure, conditions: [aim], who: self }] }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: longbow }
monsters:
  - id: dummy
    at: [5, 0]
    wheel: 7
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: steady }
  - { actor: ana, action: steady }
  - { actor: ana, action: steady }
  - { actor: ana, action: attack, target: dummy, options: [headshot] }
  - { actor: ana, action: move, to: [1, 0] }
expect:
  creatures: { dummy: { hp: 7 }, ana: { boons: [] } }
