maps:
  - id: webbed-hollow
    name: Webbed Hollow
    description: Thickets hide and hinder. A gap in the roots lets one body through.
    theme: forest
    rows:
      - '##ff...#..ff#'
      - '#f.....#...f#'
      - '....~..=..~..'
      - '..#....#.....'
      - '.......~.....'
      - '.....~....#..'
      - '.h..#...n....'
      - 'f...ff.....ff'
      - '##.fff#..~f##'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      f: [difficult, obscuring]
      '=': [chokepoint]
      h: [healing]
      n: [{ id: trap, effect: slow }]
    hero_spawns: [[3, 4], [3, 5], [2, 4], [2, 5]]
    monster_spawns: [[8, 4], [10, 2], [10, 6]]
