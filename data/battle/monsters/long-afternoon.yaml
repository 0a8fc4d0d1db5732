# The foes that only The Long Afternoon has.
monsters:
  - id: noon-moth
    name: Noon Moth
    icon: butterfly
    description: Forty days of sunlight have fed it well. It still remembers what a lamp is.
    question: Can you keep it away from the lamp?
    campaign_only: true
    hp: 12
    stats: { evasion: 1, speed: 3 }
    immune: [push, difficult]
    beads: { red: 2, blue: 2, green: 1, white: 1 }
    states:
      bask:
        guard: 2
        speed: 1
        wheel_cost: 2
        transitions: &moth { red: batter, blue: to_the_flame, green: bask, white: wing_dust }
      batter:
        damage: 2
        power: 5
        agility: 8
        modifiers: [feint]
        area: radius 1
        spares_allies: true
        speed: 4
        wheel_cost: 2
        transitions: *moth
      to_the_flame:
        damage: 2
        power: 6
        agility: 8
        range: 4
        targeting: strongest
        wheel_cost: 2
        transitions: *moth
      wing_dust:
        damage: 2
        area: radius 2
        applies: [slowed]
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: *moth
    difficulty:
      heroic:
        triggers:
          - name: Dazzle
            when: hit
            once: rotation
            effects: [{ action: apply, condition: slowed }]
        states:
          bask: { effects: [{ action: summon, minion: mothling, limit: 3 }] }

  - id: pendulum
    name: The Pendulum
    icon: pendulum-swing
    description: Nine tons of brass, held at the top of its swing and straining to finish.
    question: How fast can you climb?
    campaign_only: true
    hp: 60
    stats: { armor: 1, speed: 0 }
    immune: [push, stunned, slowed, poisoned, burning]
    beads: { red: 5, blue: 3, green: 3, white: 1 }
    states:
      strain:
        guard: 3
        wheel_cost: 2
        transitions: &swing { red: shudder, blue: flying_rivet, green: strain, white: great_swing }
      shudder:
        damage: 1
        area: all
        spares_allies: true
        wheel_cost: 2
        transitions: *swing
      flying_rivet:
        damage: 1
        power: 7
        agility: 8
        range: 12
        area: 2 targets
        wheel_cost: 2
        transitions: *swing
      great_swing:
        damage: 2
        area: radius 1
        range: 12
        spares_allies: true
        windup: true
        wheel_cost: 2
        transitions: *swing
    difficulty:
      heroic:
        hp_percent: 100
        triggers: []
        states:
          strain: { effects: [{ action: summon, minion: loose-cog, limit: 3 }] }

  - id: hour-hand
    name: Hour Hand
    icon: robot-golem
    description: Short, broad and certain. It has never been seen to move, yet it always arrives.
    question: Which hand do you stop first?
    campaign_only: true
    hp: 14
    stats: { armor: 1, speed: 3 }
    immune: [push, poisoned]
    beads: { red: 2, blue: 2, white: 1 }
    states:
      loom:
        guard: 3
        wheel_cost: 3
        transitions: &hour { red: strike_the_hour, blue: loom, white: sweep }
      strike_the_hour:
        damage: 3
        power: 6
        agility: 9
        modifiers: [feint]
        area: radius 2
        spares_allies: true
        wheel_cost: 3
        transitions: *hour
      sweep:
        damage: 3
        area: cone 5
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: *hour
    difficulty:
      heroic:
        triggers:
          - name: On the Hour
            when: rotation_end
            effects: [{ action: damage, amount: 1, who: enemies, within: 2 }]

  - id: minute-hand
    name: Minute Hand
    icon: stiletto
    description: Long, thin and always a little ahead of you.
    campaign_only: true
    hp: 5
    stats: { evasion: 2, speed: 4 }
    immune: [push, poisoned]
    beads: { red: 2, blue: 1, green: 2 }
    states:
      circle:
        wheel_cost: 3
        transitions: &minute { red: tick, blue: tock, green: circle }
      tick:
        damage: 2
        power: 7
        agility: 8
        targeting: farthest
        wheel_cost: 3
        transitions: *minute
      tock:
        damage: 1
        power: 5
        agility: 9
        modifiers: [feint]
        wheel_cost: 3
        transitions: *minute

  - id: clockmaker
    name: Oriel Vane
    icon: clockwork
    description: She built the wheel that turns the day, and she has put her whole weight against it.
    question: Can you change your plan as often as she does?
    campaign_only: true
    hp: 24
    stats: { armor: 1, evasion: 1, speed: 3 }
    immune: [push, slowed, damaging]
    start_state: measure
    states:
      measure:
        guard: 3
        wheel_cost: 2
        transitions: { red: calipers, blue: stolen_minute, green: measure, white: mainspring }
      calipers:
        damage: 3
        power: 6
        agility: 9
        modifiers: [feint]
        area: radius 1
        spares_allies: true
        speed: 4
        wheel_cost: 3
        transitions: { red: calipers, blue: stolen_minute, green: measure, white: mainspring }
      stolen_minute:
        damage: 2
        power: 7
        agility: 9
        range: 8
        area: 2 targets
        wheel_cost: 2
        effects: [{ action: delay, ticks: 1, who: hit }]
        transitions: { red: calipers, blue: stolen_minute, green: measure, white: mainspring }
      mainspring:
        damage: 3
        area: line 8
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: { red: calipers, blue: stolen_minute, green: measure, white: measure }
      not_yet:
        damage: 2
        power: 5
        agility: 9
        modifiers: [feint]
        area: radius 2
        push: 2
        spares_allies: true
        wheel_cost: 2
        transitions: { red: not_yet, blue: falter, white: forty_sunsets }
      forty_sunsets:
        damage: 3
        area: all
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: { red: not_yet, blue: falter, white: falter }
      falter:
        description: She looks toward the window, and forgets you are there.
        speed: 0
        wheel_cost: 2
        transitions: { red: not_yet, blue: falter, white: forty_sunsets }
    phases:
      - name: The Clockmaker
        threshold: 100
        beads: { red: 2, blue: 2, green: 2, white: 1 }
        states: [measure, calipers, stolen_minute, mainspring]
      - name: The Works
        description: She reaches into the wall, and the clock fights for her.
        threshold: 66
        beads: { red: 2, blue: 2, green: 1, white: 2 }
        stats: { armor: 1, evasion: 0 }
        on_enter:
          - { action: summon, minion: loose-cog, count: 2 }
          - { action: terrain, effect: summon_platform, area: radius 1 }
      - name: One More Minute
        description: She drops her tools and holds the wheel with her hands.
        threshold: 33
        beads: { red: 3, blue: 1, white: 2 }
        states: [falter, not_yet, forty_sunsets]
        stats: { armor: 0, evasion: 0 }
    difficulty:
      heroic:
        triggers:
          - name: Wind Back
            when: rotation_end
            effects: [{ action: heal, amount: heroes(), who: self }]
        states:
          measure: { effects: [{ action: delay, ticks: 1, who: enemies }] }

  - id: loose-cog
    name: Loose Cog
    icon: cog
    campaign_only: true
    minion: swarm
    hp: 1
    stats: { speed: 4 }
    states:
      roll: { damage: 1, power: 4, agility: 8, modifiers: [feint], wheel_cost: 3 }
    reward: [{ action: draw, count: 1 }]

  - id: mothling
    name: Mothling
    icon: fly
    campaign_only: true
    minion: swarm
    hp: 1
    stats: { speed: 3 }
    immune: [difficult]
    states:
      nibble: { damage: 1, power: 4, agility: 7, wheel_cost: 3 }
    reward: [{ action: draw, count: 1 }]

  - id: stray-night
    name: Stray Night
    icon: night-sleep
    campaign_only: true
    minion: elite
    hp: 2
    stats: { evasion: 1, speed: 4 }
    immune: [slippery, push]
    states:
      chill: { damage: 1, power: 4, agility: 8, modifiers: [feint], wheel_cost: 3 }
    reward: [{ action: draw, count: 1 }]

  # These two join a large party's battles: a blow at everyone keeps pace with its healing.
  - id: escapement
    name: Escapement
    icon: gears
    description: It lets the strain out one tooth at a time, through the floor.
    campaign_only: true
    hp: 12
    stats: { speed: 0 }
    immune: [push, poisoned]
    beads: { red: 3, blue: 3 }
    states:
      catch: { wheel_cost: 3, transitions: &escape { red: slip, blue: catch } }
      slip: { damage: 1, area: all, spares_allies: true, wheel_cost: 3, transitions: *escape }

  - id: long-night
    name: Long Night
    icon: moon
    description: Several nights that have frozen together.
    campaign_only: true
    hp: 16
    stats: { speed: 0 }
    immune: [push, poisoned]
    beads: { red: 3, blue: 3 }
    states:
      deepen: { wheel_cost: 3, transitions: &night { red: black_frost, blue: deepen } }
      black_frost: { damage: 1, area: all, spares_allies: true, wheel_cost: 3, transitions: *night }
