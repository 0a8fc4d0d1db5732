classes:
  - id: warden
    name: Warden
    icon: cross-shield
    description: Decides whom the monster fights, and where.
    actions: [challenge, shoulder-charge]
  - id: rogue
    name: Rogue
    icon: cloak-dagger
    description: Opens a defence for the whole party, and is never where the blow lands.
    actions: [expose, shadowstep]
  - id: mystic
    name: Mystic
    icon: crystal-ball
    description: Moves monsters across the board and friends along the wheel.
    actions: [gust, quicken]
  - id: cleric
    name: Cleric
    icon: holy-symbol
    description: Keeps the party standing, and strikes where no defence helps.
    actions: [cleanse, smite]

actions:
  - id: challenge
    name: Challenge
    icon: shouting
    wheel_cost: 1
    beads: [green]
    effects: [{ action: apply, condition: challenging, who: self }]
  - id: shoulder-charge
    name: Shoulder Charge
    icon: charging-bull
    wheel_cost: 2
    beads: [red]
    target: enemy
    effects:
      - { action: move, distance: 3, direction: toward }
      - { action: attack, range: 1, push: 1 }

  - id: expose
    name: Expose
    icon: cracked-shield
    wheel_cost: 1
    beads: [white]
    target: enemy
    range: 5
    effects: [{ action: apply, condition: exposed }]
  - id: shadowstep
    name: Shadowstep
    icon: shadow-follower
    wheel_cost: 1
    beads: [green]
    target: destination
    effects:
      - { action: move, distance: 2, leap: true }
      - { action: apply, condition: elusive, who: self }

  - id: gust
    name: Gust
    icon: wind-slap
    wheel_cost: 1
    beads: [green]
    target: enemy
    range: 3
    effects: [{ action: push, distance: 2 }]
  - id: quicken
    name: Quicken
    icon: time-trap
    wheel_cost: 1
    beads: [white]
    target: ally
    range: 5
    effects:
      - { action: delay, ticks: -2 }
      - { action: draw, count: 1, who: target }

  - id: cleanse
    name: Cleanse
    icon: holy-water
    wheel_cost: 1
    beads: [blue]
    target: friend
    range: 3
    effects:
      - { action: cure, conditions: [stunned, burning, slowed, poisoned, pinned, exposed] }
      - { action: apply, condition: bulwark }
  - id: smite
    name: Smite
    icon: sun-spear
    wheel_cost: 2
    beads: [white]
    target: enemy
    range: 3
    effects: [{ action: damage, amount: 1 }]
