# The maps that only The Long Afternoon has.
maps:
  - id: lamp-square
    name: Lamp Square
    description: Market stalls, a dry fountain, and one lamp burning in broad day.
    campaign_only: true
    theme: stone
    rows:
      - '###...c...##'
      - '#...........'
      - '....#...~...'
      - '..........c.'
      - '.....c..#...'
      - '.h..........'
      - '#...#..~....'
      - '###......###'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      c: [cover]
      h: [healing]
    hero_spawns: [[3, 3], [3, 4], [2, 2], [2, 5]]
    monster_spawns: [[9, 3], [10, 1], [10, 6], [7, 0], [7, 7]]

  - id: pendulum-shaft
    name: Pendulum Shaft
    description: One stair, wound round a very long drop.
    campaign_only: true
    theme: sky
    rows:
      - '..~~..c.~~..~..'
      - '..~~.....~~~~..'
      - '#########OOOO~~'
      - '..~~.OOOOOOOO~~'
      - '..~~.OO^OOOOO..'
      - '~~####OOOOOOO.c'
      - '~~OOOOOOOOOOO~~'
      - '..~~..~~.h.~~..'
      - 'c.~~..~~...~~..'
    legend:
      '#': [impassable, blocking]
      O: [pit]
      '~': [difficult]
      '^': [elevated]
      c: [cover]
      h: [healing]
    hero_spawns: [[1, 0], [1, 1], [0, 0], [0, 1]]
    monster_spawns: [[7, 4], [14, 7], [6, 8], [0, 7], [13, 4]]

  - id: clock-face
    name: Clock Face
    description: A floor of white enamel, with the numerals standing up out of it.
    campaign_only: true
    theme: sky
    rows:
      - 'OOO...#...OOO'
      - 'O..c.....c..O'
      - '.............'
      - '.............'
      - '#.....#.....#'
      - '.............'
      - '.............'
      - 'O..c.....c..O'
      - 'OOO...h...OOO'
    legend:
      '#': [impassable, blocking]
      O: [pit]
      c: [cover]
      h: [healing]
    hero_spawns: [[2, 4], [2, 3], [1, 5], [1, 3]]
    monster_spawns: [[9, 5], [10, 2], [11, 6], [8, 1], [8, 7]]

  - id: wheel-room
    name: Wheel Room
    description: Hot bearings, stalled gears, and one west window.
    campaign_only: true
    theme: ember
    rows:
      - '##...LL...###'
      - '#.........s.#'
      - '...#....#....'
      - '.....c.....^.'
      - '..#.......#^.'
      - '.....c.....^.'
      - '...#....#....'
      - '#.h.........#'
      - '##...LL...###'
    legend:
      '#': [impassable, blocking]
      '^': [elevated]
      L: [damaging]
      c: [cover]
      h: [healing]
      s: [{ id: shrine, effect: beads }]
    hero_spawns: [[1, 4], [1, 3], [1, 5], [0, 4]]
    monster_spawns: [[8, 4], [10, 2], [10, 6]]
