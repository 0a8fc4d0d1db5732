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
    hero_spawns: [[3, 3], [3, 5], [2, 4], [2, 3]]
    monster_spawns: [[8, 3], [9, 2], [9, 6]]
