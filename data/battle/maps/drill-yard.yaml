# The maps of the tutorial campaign.
maps:
  - id: drill-yard
    name: Drill Yard
    description: Flat, swept and without excuses.
    campaign_only: true
    theme: stone
    rows:
      - '#........#'
      - '..........'
      - '..........'
      - '..........'
      - '..........'
      - '..........'
      - '#........#'
    legend:
      '#': [impassable, blocking]
    hero_spawns: [[1, 3], [1, 2], [1, 4], [0, 3]]
    monster_spawns: [[7, 3]]

  - id: goat-paddock
    name: Goat Paddock
    description: Everything edible has been eaten, and some of the fence.
    campaign_only: true
    theme: forest
    rows:
      - '##.......##'
      - '#..........'
      - '.......~...'
      - '...........'
      - '....~......'
      - '..........#'
      - '##.......##'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
    hero_spawns: [[1, 3], [1, 2], [1, 4], [0, 3]]
    monster_spawns: [[8, 3]]

  - id: barley-field
    name: Barley Field
    description: A little of everything that ground can do.
    campaign_only: true
    theme: forest
    rows:
      - '#..bb...bb.#'
      - '..^...#.....'
      - '...c....~~..'
      - '.....t......'
      - '...#..~.....'
      - '...c..~..#..'
      - '.h..#.......'
      - '#...bb.s.bb#'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      '^': [elevated, cover]
      b: [obscuring]
      c: [cover]
      h: [healing]
      s: [{ id: shrine, effect: beads }]
      t: [trap]
    hero_spawns: [[1, 3], [1, 4], [0, 2], [0, 5]]
    monster_spawns: [[9, 3]]
