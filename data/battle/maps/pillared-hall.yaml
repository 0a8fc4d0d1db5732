maps:
  - id: pillared-hall
    name: Pillared Hall
    description: Rubble everywhere, and two pillars still standing. The pillars are the point.
    theme: stone
    rows:
      - '#....~~....#'
      - .........~#.
      - ....~..~....
      - ....~..~....
      - ....~..~....
      - ....~..~....
      - .~.......~#.
      - '#....~~....#'
    legend:
      '#': [impassable, blocking]
      '~': [difficult]
    hero_spawns: [[1, 3], [1, 4], [0, 2], [0, 5]]
    monster_spawns: [[6, 3], [9, 5], [9, 1]]
