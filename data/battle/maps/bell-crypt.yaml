maps:
  - id: bell-crypt
    name: Bell Crypt
    description: Tombs give cover from the throne, if you stay behind them.
    theme: crypt
    rows:
      - '###...#.s.###'
      - '#.....=.....#'
      - '...F..#......'
      - '.........#...'
      - '.....c....^^.'
      - '.........#...'
      - '...F..#......'
      - '#.....=.....#'
      - '###...#.w.###'
    legend:
      '#': [impassable, blocking]
      c: [cover]
      F: [{ id: full-cover, facing: east }]
      '=': [chokepoint]
      '^': [elevated]
      s: [{ id: shrine, effect: beads }]
      w: [{ id: shrine, effect: ward }]
    hero_spawns: [[4, 4], [4, 3], [3, 5], [3, 3]]
    monster_spawns: [[10, 4], [7, 2], [7, 6]]
