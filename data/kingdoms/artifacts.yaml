game: kingdoms

artifacts:
  - id: pilgrims-lantern
    name: Pilgrim’s Lantern
    icon: old-lantern
    colour: '#1f6670'
    description: No ambush has ever stood in its light.
    defense: 1
  - id: wardens-mantle
    name: Warden’s Mantle
    icon: cape-armor
    colour: '#1f6670'
    description: Nine arrows went in. None came through.
    defense: 2
  - id: griffin-aegis
    name: Griffin Aegis
    icon: griffin-shield
    colour: '#1f6670'
    description: The beast on it still blinks at a blow.
    defense: 3
  - id: muster-horn
    name: Muster Horn
    icon: hunting-horn
    description: One note, and the ploughs stand empty.
    attack: 1
  - id: storm-banner
    name: Storm Banner
    icon: tattered-banner
    description: The wind is always against its enemies.
    attack: 2
    against: ranged
  - id: linebreaker
    name: Linebreaker
    icon: warhammer
    description: It asks every shield wall the same question.
    attack: 2
    against: infantry_alone
  - id: dawn-blade
    name: Dawn Blade
    icon: relic-blade
    colour: '#8a2650'
    description: Drawn at night, it brings its own morning.
    attack: 2
  - id: first-crown
    name: The First Crown
    icon: jewel-crown
    colour: '#8a2650'
    description: All four kingdoms were once its fields.
    attack: 3
