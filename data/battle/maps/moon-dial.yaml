maps:
  - id: moon-dial
    name: Moon Dial
    description: A round temple floor, with four columns that cast two shadows each.
    theme: sky
    rows:
      - '###.......###'
      - '#.....s.....#'
      - '...#.....#...'
      - '.............'
      - '....c........'
      - '.............'
      - '...#.....#...'
      - '#.....h.....#'
      - '###.......###'
    legend:
      '#': [impassable, blocking]
      c: [cover]
      h: [healing]
      s: [{ id: shrine, effect: beads }]
    hero_spawns: [[3, 4], [3, 3], [2, 5], [2, 3]]
    monster_spawns: [[7, 4], [10, 3], [10, 5]]
