maps:
  - id: siege-road
    name: Siege Road
    description: A broad road, two old barricades, and the town gate at the end of it.
    theme: stone
    rows:
      - '#.^...#...~..###'
      - '#....c......~..#'
      - 'G...............'
      - 'G.......~.......'
      - 'G...............'
      - 'G......~........'
      - 'G...............'
      - '#....c.....~...#'
      - '#.^...#..s...###'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      '^': [elevated]
      c: [cover]
      G: [town-gate]
      s: [{ id: shrine, effect: might }]
    hero_spawns: [[6, 4], [5, 3], [5, 5], [4, 4]]
    monster_spawns: [[11, 3], [14, 2], [14, 6]]
