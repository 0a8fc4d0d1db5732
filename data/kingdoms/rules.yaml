game: kingdoms

# The survivor formula: how many creatures of an army fall, and which first.
formulas:
  - id: light
    name: Light
    icon: feather
    description: A victory costs one creature at most.
    winner: { loses: 0, out_of: 4, rounding: down, one_from: 3, order: [bow, horde, shield] }
    loser: &half { loses: 1, out_of: 2, rounding: up, order: [horde, bow, shield] }
    defense_saves: 1
  - id: standard
    name: Standard
    icon: scales
    description: The winner loses a quarter, every other army half.
    winner: { loses: 1, out_of: 4, rounding: down, one_from: 3, order: [bow, horde, shield] }
    loser: *half
    defense_saves: 1
  - id: harsh
    name: Harsh
    icon: hasty-grave
    description: The winner loses a third, every other army two thirds.
    winner: { loses: 1, out_of: 3, rounding: down, one_from: 3, order: [bow, horde, shield] }
    loser: { loses: 2, out_of: 3, rounding: up, order: [horde, bow, shield] }
    defense_saves: 1

# Card ratios.
decks:
  - id: standard
    name: Standard decks
    icon: card-draw
    hordes: [{ card: horde, count: 40 }]
    resources: [{ card: food, count: 18 }, { card: wood, count: 11 }, { card: iron, count: 11 }]
    supply: [{ card: shield, count: 8 }, { card: bow, count: 8 }]

# Contextual bonuses.
bonuses:
  - {
      id: volley,
      name: Volley,
      icon: arrow-cluster,
      trait: ranged,
      attack: 2,
      against: infantry_alone,
    }
  - {
      id: shield-rush,
      name: Shield Rush,
      icon: shield-bash,
      creature: shield,
      attack: 3,
      against: ranged,
    }

rulesets:
  - id: standard
    name: Standard game
    icon: crown
    turns: 5
    opening_hand: { hordes: 3, resources: 2 }
    turn_draw: { hordes: 1, resources: 1 }
    # With more players, more armies lose each battle, and its winner would run away.
    catch_up:
      - { players: 3, leader: { hordes: 1, resources: 1 }, others: { hordes: 1, resources: 2 } }
      - { players: 4, leader: { hordes: 0, resources: 1 }, others: { hordes: 2, resources: 2 } }
    decks: standard
    formula: standard
    bonuses: [volley, shield-rush]
    # From the top. Each layer is drawn by lot and keeps the order of its list.
    stack:
      - { take: 2, from: [pilgrims-lantern, wardens-mantle, griffin-aegis] }
      - { take: 1, from: [muster-horn, storm-banner, linebreaker] }
      - { take: 2, from: [dawn-blade, first-crown] }
    score: { artifact: 2, battle: 1, attack_per_point: 5 }
