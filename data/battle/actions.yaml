# What every hero can do. Weapons and classes define their own beside them.
actions:
  - id: move
    name: Move
    icon: walk
    common: true
    wheel_cost: 1
    target: destination
    effects: [{ action: move, distance: 2 }]
  - id: run
    name: Run
    icon: run
    common: true
    wheel_cost: 2
    target: destination
    effects: [{ action: move, distance: 6 }]
  - id: attack
    name: Attack
    icon: crossed-swords
    common: true
    wheel_cost: 2
    target: enemy
    effects: [{ action: attack }]
  - id: rest
    name: Rest
    icon: campfire
    common: true
    rest: true
    wheel_cost: 2
    effects: [{ action: draw, count: 2 }]
  - { id: wait, name: Wait, icon: hourglass, common: true, wheel_cost: 1 }

  - id: power-attack
    name: Power Attack
    icon: sword-wound
    common: true
    wheel_cost: 3
    beads: [red]
    target: enemy
    effects: [{ action: attack, damage: 2 }]
  - id: defensive-stance
    name: Defensive Stance
    icon: checked-shield
    common: true
    wheel_cost: 1
    beads: [blue]
    effects: [{ action: apply, condition: stance, who: self }]
  - id: quick-step
    name: Quick Step
    icon: wingfoot
    common: true
    wheel_cost: 1
    beads: [green]
    target: destination
    effects: [{ action: move, distance: 3 }]
  - id: heal
    name: Heal
    icon: health-increase
    common: true
    wheel_cost: 2
    beads: [white]
    target: ally
    effects: [{ action: heal, amount: 1 }]

  - { id: swap, name: Swap, icon: switch-weapon, common: true, wheel_cost: 1, inventory: swap }
  - { id: use, name: Use, icon: potion-ball, common: true, wheel_cost: 1, inventory: use }
  - { id: drop, name: Drop, icon: drop-weapon, common: true, wheel_cost: 0, inventory: drop }
  - id: pick-up
    name: Pick up
    icon: grab
    common: true
    wheel_cost: 1
    inventory: pick_up
    range: 1
