# `defeated` is measured from where the bearer fell. `everyone` spares nobody, so spores set each
# other off and can be burst beside their mother.
name: Minions that explode
content:
  monsters:
    - id: spore-mother
      name: Spore Mother
      icon: mushroom-gills
      hp: 14
      beads: { red: 4 }
      states:
        seed:
          wheel_cost: 4
          effects: [{ action: summon, minion: spore, limit: 4 }]
          transitions: { red: seed }
    - id: spore
      name: Spore
      icon: spiky-explosion
      minion: swarm
      hp: 1
      triggers:
        - name: Burst
          when: defeated
          effects: [{ action: damage, amount: 1, who: everyone, within: 1 }]
      states: { sting: { damage: 1, power: 4, agility: 5, wheel_cost: 4 } }

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0] }
monsters:
  - { id: mother, monster: spore-mother, at: [3, 0], wheel: 5 }
  - { id: near, monster: spore, at: [1, 0] }
  - { id: far, monster: spore, at: [2, 0] }
steps:
  - { actor: ana, action: attack, target: near }
expect:
  creatures: { ana: { hp: 2 }, far: { defeated: true }, mother: { hp: 13 } }
