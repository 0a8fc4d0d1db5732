conditions:
  - { id: stunned, name: Stunned, icon: knocked-out-stars, turns: 1, skips_turn: 2 }
  - { id: burning, name: Burning, icon: flame, turns: 2, counts_down: turn_start, damage: 1 }
  - { id: slowed, name: Slowed, icon: snail, turns: 2, wheel_cost: 1 }
  - { id: poisoned, name: Poisoned, icon: poison-bottle, turns: 3, blocks_healing: true }
  - { id: pinned, name: Pinned, icon: nailed-foot, turns: 1, stats: { speed: -2 } }
  - id: exposed
    name: Exposed
    icon: cracked-shield
    turns: 2
    stats: { guard: -2, armor: -1, evasion: -1 }

  - id: braced
    name: Brace
    icon: shield-reflect
    boon: true
    turns: 1
    counts_down: turn_start
    stats: { guard: 1 }
  - { id: stance, name: Defensive Stance, icon: checked-shield, boon: true, prevents: 1 }
  - {
      id: bulwark,
      name: Bulwark,
      icon: crenulated-shield,
      boon: true,
      turns: 2,
      stats: { guard: 2 },
    }
  - id: challenging
    name: Challenge
    icon: shouting
    boon: true
    turns: 2
    taunts: true
    stats: { guard: 1 }
  - id: elusive
    name: Elusive
    icon: dodging
    boon: true
    turns: 2
    spent_by: being_attacked
    stats: { evasion: 2 }
  - id: focused
    name: Focus
    icon: on-target
    boon: true
    spent_by: attacking
    stats: { power: 2, agility: 2 }
  - { id: mighty, name: Might, icon: biceps, boon: true, turns: 4, stats: { power: 2 } }

  # For a scenario that sets its boss's pace by hand, under `party_sizes`.
  - { id: complacent, name: Complacent, icon: sleepy, wheel_cost: 1 }
  - { id: frenzied, name: Frenzied, icon: enrage, boon: true, wheel_cost: -1 }
