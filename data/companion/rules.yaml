game: companion
rulesets:
  - id: standard
    name: Standard rules
    icon: scroll-unfurled
    # By scenario level, 0 to 7.
    trap_damage: [2, 3, 4, 5, 6, 7, 8, 9]
    gold_per_coin: [2, 2, 3, 3, 4, 4, 5, 6]
    bonus_xp: [4, 6, 8, 10, 12, 14, 16, 18]
    long_rest_heal: 2
    poison_bonus: 1
    wound_damage: 1
    blesses: 10
    curses: 10
    goals_dealt: 2
    modifier_deck: standard
    regenerate_heal: 1
    bane_damage: 10
    campaign:
      level_xp: [45, 95, 150, 210, 275, 345, 420, 500]
      checks_per_perk: 3
      prosperity_levels: [4, 9, 15, 22, 30, 39, 50, 64]
      reputation_steps: [3, 7, 11, 15, 19]
      retirement_prosperity: 1

modifier_decks:
  - id: standard
    name: Standard deck
    icon: card-random
    cards:
      - { value: 0, count: 6 }
      - { value: 1, count: 5 }
      - { value: -1, count: 5 }
      - { value: 2 }
      - { value: -2 }
      - { value: double, shuffle: true }
      - { value: miss, shuffle: true }
  - id: barbed
    name: Barbed deck
    icon: harpoon-trident
    description: Two cards roll on into the next, and one draws blood.
    cards:
      - { value: 0, count: 5 }
      - { value: 0, conditions: [wound] }
      - { value: 1, count: 5 }
      - { value: -1, count: 5 }
      - { value: 1, rolling: true }
      - { value: 0, rolling: true, pierce: 2 }
      - { value: 2 }
      - { value: -2 }
      - { value: double, shuffle: true }
      - { value: miss, shuffle: true }
  - id: kindled
    name: Kindled deck
    icon: lantern-flame
    description: Three cards leave Fire or Light behind them.
    cards:
      - { value: 0, count: 5 }
      - { value: 0, rolling: true, infuse: light }
      - { value: 1, count: 4 }
      - { value: 1, count: 2, infuse: fire }
      - { value: -1, count: 5 }
      - { value: 2 }
      - { value: -2 }
      - { value: double, shuffle: true }
      - { value: miss, shuffle: true }
