# An aura's `self` changes its own bearer, and its `if` switches it off.
name: A ward that holds while pillars stand
content:
  monsters:
    - id: warded-lich
      name: Warded Lich
      icon: crowned-skull
      hp: 10
      aura: { if: "count('pillar') > 0", self: { takes: none } }
      triggers:
        - when: battle_start
          effects: [{ action: summon, minion: pillar, count: 2 }]
      beads: { red: 4 }
      states:
        chill: { damage: 1, power: 6, agility: 6, wheel_cost: 3, transitions: { red: chill } }
    - id: pillar
      name: Pillar
      icon: ionic-column
      minion: totem
      hp: 2
      states: { stand: { speed: 0, wheel_cost: 7 } }

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0], attack: { range: 5, damage: 2 } }
monsters:
  - { id: lich, monster: warded-lich, at: [4, 0], wheel: 7 }
steps:
  - { actor: ana, action: attack, target: lich }
  - { actor: ana, action: attack, target: pillar-1 }
  - { actor: ana, action: attack, target: pillar-2 }
  - { actor: ana, action: attack, target: lich }
expect:
  creatures: { lich: { hp: 8 } }
