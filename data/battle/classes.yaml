classes:
  - id: warden
    name: Warden
    icon: cross-shield
    description: Decides whom the monster fights, and where.
    actions: [challenge, shoulder-charge]
    triggers:
      - { name: Unshaken, when: guarded, effects: [{ action: give, bead: red, who: self }] }
    specialisations:
      - id: bastion
        name: Bastion
        icon: stone-tower
        description: Outlasts everything, and shelters whoever stands near.
        hp: 1
        actions: [hold-fast]
        triggers:
          - id: step-in
            when: ally_attacked
            if: distance(self, target) <= 1
            beads: [any]
            effects: [{ action: intercept }]
      - id: vanguard
        name: Vanguard
        icon: spartan
        description: First in, and hits as if the wall were not there.
        stats: { power: 1 }
        actions: [cleave]
    advanced: [unbroken]
  - id: rogue
    name: Rogue
    icon: cloak-dagger
    description: Opens a defence for the whole party, and is never where the blow lands.
    actions: [expose, shadowstep]
    triggers:
      - { name: Light Feet, when: dodged, effects: [{ action: give, bead: red, who: self }] }
    specialisations:
      - id: assassin
        name: Assassin
        icon: hooded-assassin
        description: One blow, placed where it matters.
        stats: { power: 1 }
        actions: [vital-strike]
      - id: skirmisher
        name: Skirmisher
        icon: running-ninja
        description: Strikes in passing, and is hard to run down.
        hp: 1
        actions: [hit-and-fade]
        triggers:
          - id: slip
            when: attacked
            beads: [green]
            effects: [{ action: boost, stats: { evasion: 2 } }]
    advanced: [storm-of-blows]
  - id: mystic
    name: Mystic
    icon: crystal-ball
    description: Moves monsters across the board and friends along the wheel.
    actions: [gust, quicken]
    triggers:
      - id: ward
        when: ally_attacked
        if: distance(self, target) <= 4
        beads: [blue]
        effects: [{ action: boost, stats: { takes: -1 }, who: target }]
    specialisations:
      - id: stormcaller
        name: Stormcaller
        icon: lightning-storm
        description: Lightning that finds its own way from foe to foe.
        stats: { power: 1 }
        actions: [chain-lightning]
      - id: timekeeper
        name: Timekeeper
        icon: sands-of-time
        description: Lends the monster a little less time than it is owed.
        hp: 1
        actions: [stall]
    advanced: [borrowed-time]
  - id: cleric
    name: Cleric
    icon: holy-symbol
    description: Keeps the party standing, and strikes where no defence helps.
    actions: [cleanse, smite]
    triggers:
      - name: Wrath
        when: ally_damaged
        if: distance(self, target) <= 2
        effects: [{ action: give, bead: red, who: self }]
    specialisations:
      - id: shepherd
        name: Shepherd
        icon: shepherds-crook
        description: Nobody in the flock is left to fall.
        hp: 1
        actions: [circle-of-mending]
      - id: zealot
        name: Zealot
        icon: sun-priest
        description: Believes that the best cure is a short fight.
        stats: { power: 1 }
        actions: [brand]
    advanced: [daybreak]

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
    effects:
      - { action: apply, condition: exposed }
      - { action: draw, count: 2, if: self.beads == 0 }
  - id: shadowstep
    name: Shadowstep
    icon: shadow-follower
    wheel_cost: 1
    beads: [green]
    target: destination
    effects:
      - { action: move, distance: 3, leap: true }
      - { action: apply, condition: elusive, who: self }

  - id: gust
    name: Gust
    icon: wind-slap
    wheel_cost: 1
    beads: [green]
    target: enemy
    range: 4
    effects: [{ action: push, distance: 2 }, { action: delay, ticks: 1 }]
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
    beads: [green]
    target: friend
    range: 3
    effects:
      - { action: cure, conditions: [stunned, burning, slowed, poisoned, pinned, exposed] }
      - { action: apply, condition: bulwark }
      - { action: draw, count: 1, who: target }
  - id: smite
    name: Smite
    icon: sun-spear
    wheel_cost: 2
    beads: [white]
    target: enemy
    range: 3
    effects: [{ action: damage, amount: 1 }]
