# A condition with `stacks` is a counter. Triggers resolve as written, so the second sees the
# stack that the first has added.
name: Rage that bursts at three
content:
  monsters:
    - id: raging-boar
      name: Raging Boar
      icon: boar
      hp: 14
      triggers:
        - when: damaged
          effects: [{ action: apply, condition: rage, who: self }]
        - name: Burst
          when: damaged
          if: stacks(self, 'rage') >= 3
          effects:
            - { action: damage, amount: 1, who: enemies, within: 2 }
            - { action: cure, conditions: [rage], who: self }
      beads: { red: 4 }
      states:
        gore: { damage: 1, power: 6, agility: 6, wheel_cost: 3, transitions: { red: gore } }
  conditions:
    - { id: rage, name: Rage, icon: enrage, boon: true, stacks: 3, stats: { power: 1 } }

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0] }
monsters:
  - { id: boar, monster: raging-boar, at: [1, 0], wheel: 7, conditions: [rage] }
steps:
  - { actor: ana, action: attack, target: boar }
  - { actor: ana, action: attack, target: boar }
  - { actor: ana, action: attack, target: boar }
expect:
  creatures: { boar: { hp: 11, stacks: { rage: 1 } }, ana: { hp: 2 } }
