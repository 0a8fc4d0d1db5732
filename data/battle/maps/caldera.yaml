maps:
  - id: caldera
    name: The Caldera
    description: Lava leaves little floor to begin with.
    theme: ember
    rows:
      - '##LL....LLL##'
      - '#L....c...LL#'
      - '..^........L.'
      - '...#....#....'
      - '......L......'
      - '.....LL......'
      - '..^......#...'
      - '#...c......s#'
      - '###L...LLL###'
    legend:
      '#': [impassable, blocking]
      c: [cover]
      L: [damaging, difficult]
      '^': [elevated, cover]
      s: [{ id: shrine, effect: cleanse }]
    hero_spawns: [[1, 4], [1, 5], [0, 3], [0, 6]]
    monster_spawns: [[8, 4], [10, 3], [10, 6]]
