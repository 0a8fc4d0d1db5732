maps:
  - id: sky-court
    name: Sky Court
    description: A duelling floor with a long way down on every side.
    theme: sky
    rows:
      - 'OOO.......OOO'
      - 'O...^...^...O'
      - '...#.....#...'
      - '......c......'
      - '.....cmc.....'
      - '......c......'
      - '...#.....#...'
      - 'O...^...^...O'
      - 'OOO.......OOO'
    legend:
      '#': [impassable, blocking]
      c: [cover]
      O: [pit]
      '^': [elevated]
      m: [{ id: shrine, effect: might }]
    hero_spawns: [[4, 4], [4, 5], [3, 5], [3, 3]]
    monster_spawns: [[9, 4], [10, 3], [10, 5]]
