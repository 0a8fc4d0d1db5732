maps:
  - id: frozen-tarn
    name: Frozen Tarn
    description: Black water waits at the end of every slide.
    theme: ice
    rows:
      - '#..~iiOOi...#'
      - '.....iii.....'
      - '..#.......#..'
      - '....i..c...iO'
      - '...ii..#...iO'
      - '....i..c...iO'
      - '..#.......#..'
      - '.....iii..h..'
      - '#..~iOOii...#'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      c: [cover]
      O: [pit]
      i: [slippery]
      h: [healing]
    hero_spawns: [[1, 4], [1, 3], [0, 5], [0, 2]]
    monster_spawns: [[9, 4], [9, 2], [9, 6]]
