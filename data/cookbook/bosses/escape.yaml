# A custom goal is judged after each turn. Only heroes who still stand are counted.
name: An exit that all must reach
content:
  scenarios:
    - id: escape
      name: The Way Out
      map: long-hall
      party: [brannoch, wren, ysolde, torvald]
      monsters: [{ monster: stone-guardian }]
      goal: { kind: custom, win: "heroes('exit') == heroes()" }
  terrain:
    - { id: exit, name: Exit, icon: exit-door, category: tactical }
  maps:
    - id: long-hall
      name: Long Hall
      rows: ['...............E', '...............E', '...............E', '...............E']
      legend: { E: [exit] }
      hero_spawns: [[0, 1], [0, 2], [0, 0], [0, 3]]
      monster_spawns: [[9, 1]]

map: long-hall
goal: { kind: custom, win: "heroes('exit') == heroes()" }
heroes:
  - { id: ana, at: [13, 0] }
  - { id: ben, at: [13, 1] }
monsters:
  - { id: guardian, monster: stone-guardian, at: [0, 3] }
steps:
  - { actor: ana, action: move, to: [15, 0] }
  - { actor: ben, action: move, to: [15, 1] }
expect: { outcome: victory, order: [ana, ben] }
