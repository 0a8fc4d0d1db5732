# A weapon's `spends` governs every attack that is made with it, a Riposte too.
name: A crossbow that must be loaded
content:
  weapons:
    - id: arbalest
      name: Arbalest
      icon: crossbow
      family: ranged
      hands: 2
      attack: { damage: 2, power: 5, agility: 3, range: 6 }
      starts_with: [bolt]
      spends: { bolt: 1 }
      actions: [reload]
  actions:
    - id: reload
      name: Reload
      icon: quiver
      wheel_cost: 2
      effects: [{ action: apply, condition: bolt, who: self }]
  conditions:
    - { id: bolt, name: Bolt, icon: arrowhead, boon: true, stacks: 1 }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: arbalest }
monsters:
  - id: dummy
    at: [5, 0]
    wheel: 7
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: attack, target: dummy }
  - { actor: ana, action: reload }
  - { actor: ana, action: attack, target: dummy }
  - { actor: ana, action: attack, target: dummy }
expect:
  refused: { step: 4 }
  creatures: { dummy: { hp: 6 } }
