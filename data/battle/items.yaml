items:
  - id: light-armor
    name: Light Armor
    price: 40
    kind: armor
    icon: leather-armor
    stats: { armor: 1 }
  - id: medium-armor
    name: Medium Armor
    price: 90
    kind: armor
    icon: chain-mail
    stats: { armor: 2 }
  - id: heavy-armor
    name: Heavy Armor
    price: 150
    kind: armor
    icon: breastplate
    stats: { armor: 3, evasion: -1 }

  - id: buckler
    name: Buckler
    price: 40
    kind: shield
    icon: shield-echoes
    stats: { guard: 1 }
    shares_hand: true
  - id: round-shield
    name: Round Shield
    price: 70
    kind: shield
    icon: round-shield
    stats: { guard: 2 }
  - id: tower-shield
    name: Tower Shield
    price: 130
    kind: shield
    icon: roman-shield
    stats: { guard: 3, evasion: -1 }
    covers_allies: 1

  - id: ring-of-speed
    name: Ring of Speed
    price: 120
    kind: accessory
    icon: diamond-ring
    stats: { evasion: 1 }
  - id: amulet-of-might
    name: Amulet of Might
    price: 120
    kind: accessory
    icon: gem-pendant
    stats: { power: 1 }
  - id: charm-of-focus
    name: Charm of Focus
    price: 100
    kind: accessory
    icon: tribal-pendant
    opening_beads: 1

  - id: health-potion
    name: Health Potion
    price: 30
    kind: consumable
    icon: health-potion
    target: friend
    effects: [{ action: heal, amount: 2 }]
  - id: antidote
    name: Antidote
    price: 16
    kind: consumable
    icon: vial
    target: friend
    effects: [{ action: cure, conditions: [poisoned, burning] }]
  - id: smoke-bomb
    name: Smoke Bomb
    price: 20
    kind: consumable
    icon: smoke-bomb
    target: tile
    range: 3
    effects: [{ action: terrain, effect: smoke, area: radius 1, around: target, rotations: 1 }]
  - id: oil-flask
    name: Oil Flask
    price: 24
    kind: consumable
    icon: fire-bottle
    target: tile
    range: 3
    effects:
      - { action: terrain, effect: create_hazard, area: radius 1, around: target, rotations: 1 }
