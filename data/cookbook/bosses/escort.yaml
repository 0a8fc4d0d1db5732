# The pilgrim is a monster on the heroes' side. On reaching the gate it marks the boss with a
# condition, which the goal reads.
name: An escort that walks
content:
  scenarios:
    - id: escort
      name: The Pilgrim's Road
      map: pilgrim-road
      party: [brannoch, wren, ysolde, torvald]
      monsters: [{ monster: stone-guardian }, { monster: pilgrim, at: [0, 1] }]
      goal:
        kind: custom
        win: stacks(boss, 'thwarted') or boss.hp == 0
        lose: count('pilgrim') == 0
        text: See the Pilgrim to the gate alive, or defeat the boss.
  monsters:
    - id: pilgrim
      name: Pilgrim
      icon: cowled
      side: heroes
      minion: elite
      hp: 6
      states: { walk: { goes_to: [11, 1], speed: 2, wheel_cost: 3 } }
      triggers:
        - when: moved
          if: on(self, 'gate')
          effects: [{ action: apply, condition: thwarted, who: enemies }]
  conditions:
    - { id: thwarted, name: Thwarted, icon: flying-flag }
  terrain:
    - { id: gate, name: Gate, icon: gate, category: tactical }
  maps:
    - id: pilgrim-road
      name: Pilgrim Road
      rows: ['............', '...........G', '............', '............']
      legend: { G: [gate] }
      hero_spawns: [[1, 1], [1, 2], [1, 0], [1, 3]]
      monster_spawns: [[9, 3]]

map: pilgrim-road
goal: { kind: custom, win: "stacks(boss, 'thwarted')", lose: "count('pilgrim') == 0" }
heroes:
  - { id: ana, at: [1, 1] }
monsters:
  - { id: guardian, monster: stone-guardian, at: [4, 3], wheel: 7 }
  - { id: pilgrim, monster: pilgrim, at: [7, 1], wheel: 1 }
steps:
  - { actor: ana, action: rest }
  - { actor: ana, action: rest }
expect:
  outcome: victory
  creatures: { pilgrim: { at: [11, 1] } }
