# What specialisations and advanced abilities add to a class.
actions:
  - id: hold-fast
    name: Hold Fast
    icon: surrounded-shield
    wheel_cost: 1
    beads: [blue]
    effects: [{ action: apply, condition: stance, who: allies, within: 1 }]
  - id: cleave
    name: Cleave
    icon: axe-swing
    wheel_cost: 3
    beads: [blue]
    effects: [{ action: attack, damage: 2, range: 1, area: radius 1, spares_allies: true }]
  - id: unbroken
    name: Unbroken
    icon: heart-armor
    wheel_cost: 3
    beads: [white]
    target: enemy
    effects:
      - { action: attack, damage: 2, modifiers: [precise] }
      - { action: heal, amount: 1, who: self }

  - id: vital-strike
    name: Vital Strike
    icon: backstab
    wheel_cost: 3
    beads: [white]
    target: enemy
    effects: [{ action: attack, damage: 2, modifiers: [feint, precise] }]
  - id: hit-and-fade
    name: Hit and Fade
    icon: sprint
    wheel_cost: 2
    beads: [white]
    target: enemy
    effects:
      - { action: attack, power_bonus: 1 }
      - { action: apply, condition: elusive, who: self }
  - id: storm-of-blows
    name: Storm of Blows
    icon: blade-fall
    wheel_cost: 3
    beads: [red, green]
    target: enemy
    effects:
      - { action: attack, damage: 2, modifiers: [feint] }
      - { action: attack, damage: 2, modifiers: [feint] }

  - id: chain-lightning
    name: Chain Lightning
    icon: chain-lightning
    wheel_cost: 2
    beads: [blue]
    effects: [{ action: attack, range: 4, area: 3 targets, modifiers: [heavy] }]
  - id: stall
    name: Stall
    icon: stopwatch
    wheel_cost: 1
    beads: [blue]
    target: enemy
    range: 5
    effects: [{ action: delay, ticks: 2 }]
  - id: borrowed-time
    name: Borrowed Time
    icon: backward-time
    wheel_cost: 2
    beads: [green]
    target: enemy
    range: 5
    effects:
      - { action: damage, amount: 1 }
      - { action: delay, ticks: 1 }
      - { action: draw, count: 1 }

  - id: circle-of-mending
    name: Circle of Mending
    icon: healing-shield
    wheel_cost: 3
    beads: [green]
    effects: [{ action: heal, amount: 1, who: allies, within: 2 }]
  - id: brand
    name: Brand
    icon: fire-silhouette
    wheel_cost: 2
    beads: [green]
    target: enemy
    effects: [{ action: attack, power_bonus: 1, applies: [burning] }]
  - id: daybreak
    name: Daybreak
    icon: sunrise
    wheel_cost: 3
    beads: [blue, white]
    effects:
      - { action: damage, amount: 2, who: enemies, within: 2 }
      - { action: heal, amount: 1, who: allies, within: 2 }
