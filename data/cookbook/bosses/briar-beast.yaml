# In a trigger, `target` is the other party: here, whoever landed the blow. Attacks from farther
# off are safe.
name: A counter when hit
content:
  monsters:
    - id: briar-beast
      name: Briar Beast
      icon: thorny-vine
      hp: 10
      triggers:
        - name: Thorns
          when: hit
          if: distance(self, target) <= 1
          effects: [{ action: damage, amount: 1 }]
      beads: { red: 4 }
      states:
        lash: { damage: 1, power: 6, agility: 6, wheel_cost: 3, transitions: { red: lash } }

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0] }
  - { id: ben, at: [4, 0], attack: { range: 3 } }
monsters:
  - { id: beast, monster: briar-beast, at: [1, 0], wheel: 5 }
steps:
  - { actor: ana, action: attack, target: beast }
  - { actor: ben, action: attack, target: beast }
expect:
  creatures: { beast: { hp: 8 }, ana: { hp: 2 }, ben: { hp: 3 } }
