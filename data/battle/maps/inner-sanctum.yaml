maps:
  - id: inner-sanctum
    name: Inner Sanctum
    description: Old traps still guard the way to two shrines.
    theme: stone
    rows:
      - '##...s...####'
      - '#.....t.....#'
      - '...#.....#...'
      - '..c...~....^^'
      - '.....~#~...^^'
      - '..c...~....^^'
      - '...#.....#...'
      - '#.....z.....#'
      - '##...m...####'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      c: [cover]
      '^': [elevated]
      s: [{ id: shrine, effect: beads }]
      m: [{ id: shrine, effect: might }]
      t: [trap]
      z: [{ id: trap, effect: stun }]
    hero_spawns: [[3, 4], [3, 3], [2, 5], [2, 3]]
    monster_spawns: [[8, 3], [10, 2], [10, 6]]
