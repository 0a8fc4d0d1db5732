maps:
  - id: drowned-fen
    name: Drowned Fen
    description: Reeds, mud and deep water, with one dry causeway.
    theme: swamp
    rows:
      - 'ww~rr..~~wwww'
      - 'w~.r....~.r~w'
      - '...#..~...rr.'
      - '..~...t......'
      - '...=......#..'
      - '..~ww~.......'
      - '...w~..#..~..'
      - 'h.....r..~~rw'
      - 'ww~..rr.~wwww'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
      w: [impassable]
      r: [obscuring]
      '=': [chokepoint]
      h: [healing]
      t: [trap]
    hero_spawns: [[3, 3], [3, 4], [2, 4], [2, 2]]
    monster_spawns: [[8, 4], [10, 2], [10, 6]]
