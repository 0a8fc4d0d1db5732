monsters:
  - id: mirelord
    name: Mirelord
    icon: toad-teeth
    description: Distance is no safety. It fishes for whoever hangs back, and mends as it wallows.
    hp: 16
    stats: { armor: 1, speed: 2 }
    immune: [difficult, poisoned, push]
    start_state: wallow
    states:
      wallow:
        guard: 2
        speed: 0
        wheel_cost: 3
        effects: [{ action: heal, amount: 1, who: self }]
        transitions: { red: gulp, blue: tongue_lash, green: tongue_lash, white: belly_flop }
      tongue_lash:
        damage: 1
        power: 4
        agility: 8
        modifiers: [feint]
        range: 7
        push: -5
        targeting: farthest
        wheel_cost: 3
        transitions: { red: gulp, blue: gulp, green: wallow, white: belly_flop }
      gulp:
        damage: 2
        power: 4
        agility: 6
        modifiers: [heavy]
        targeting: weakest
        wheel_cost: 4
        transitions: { red: wallow, blue: tongue_lash, green: wallow, white: belly_flop }
      belly_flop:
        damage: 2
        area: radius 2
        applies: [stunned]
        spares_allies: true
        windup: true
        wheel_cost: 4
        effects:
          - { action: terrain, effect: collapse, area: radius 2, count: 3, rotations: 1 }
        transitions: { red: gulp, blue: tongue_lash, green: wallow, white: wallow }
    phases:
      - { name: Basking, threshold: 100, beads: { red: 2, blue: 2, green: 2, white: 2 } }
      - name: Ravenous
        description: It has no more patience for wallowing.
        threshold: 40
        beads: { red: 2, blue: 3, white: 2 }
        states: [tongue_lash, gulp, belly_flop]
        stats: { speed: 3 }
        on_enter: [{ action: terrain, effect: tangle, area: radius 2, rotations: 1 }]
