# Each hit adds a stack. As the pointer passes from segment 7 to 0, the bearer takes that much
# damage and loses one.
name: Bleeding that stacks and ticks each rotation
content:
  weapons:
    - id: saw-knife
      name: Saw Knife
      icon: bowie-knife
      family: light
      attack: { power: 2, agility: 4, applies: [bleeding] }
  conditions:
    - id: bleeding
      name: Bleeding
      icon: bleeding-wound
      stacks: 3
      triggers:
        - when: rotation_end
          effects:
            - { action: damage, amount: "stacks(self, 'bleeding')", who: self }
            - { action: cure, conditions: [bleeding], stacks: 1, who: self }

map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    wheel: 4
    build:
      name: Ana
      class: warden
      attributes: { str: 4, dex: 2, mnd: 2, spr: 4 }
      gear: { weapon: saw-knife }
monsters:
  - id: dummy
    at: [1, 0]
    wheel: 7
    monster: { name: Dummy, minion: elite, hp: 10, states: { act: { speed: 0, wheel_cost: 7 } } }
steps:
  - { actor: ana, action: attack, target: dummy }
  - { actor: ana, action: attack, target: dummy }
expect:
  creatures: { dummy: { hp: 6, stacks: { bleeding: 1 } } }
