monsters:
  - id: mirelord
    name: Mirelord
    icon: toad-teeth
    description: Distance is no safety. It fishes for whoever hangs back, and mends as it wallows.
    question: Can you hit it often enough to make it spit out a friend?
    hp: 23
    stats: { armor: 1, speed: 3 }
    immune: [difficult, poisoned, push]
    triggers:
      - name: Gag
        when: damaged
        effects: [{ action: cure, conditions: [engulfed], stacks: 1, who: enemies }]
    start_state: wallow
    states:
      wallow:
        guard: 2
        speed: 0
        wheel_cost: 2
        effects: [{ action: heal, amount: 1, who: self }]
        transitions: { red: gulp, blue: tongue_lash, green: gulp, white: belly_flop }
      tongue_lash:
        damage: 1
        power: 5
        agility: 9
        modifiers: [feint]
        range: 9
        push: -5
        targeting: farthest
        wheel_cost: 2
        guard: 1
        applies: [poisoned]
        transitions: { red: gulp, blue: tongue_lash, green: wallow, white: belly_flop }
      gulp:
        damage: 2
        power: 5
        agility: 8
        modifiers: [heavy]
        wheel_cost: 2
        speed: 4
        effects: [{ action: apply, condition: engulfed, stacks: heroes() + 2, who: hit }]
        transitions: { red: gulp, blue: tongue_lash, green: wallow, white: belly_flop }
      belly_flop:
        damage: 2
        area: radius 2
        applies: [stunned]
        spares_allies: true
        windup: true
        wheel_cost: 2
        effects:
          - { action: terrain, effect: collapse, area: radius 2, count: 3, rotations: 1 }
        transitions: { red: gulp, blue: tongue_lash, green: wallow, white: wallow }
    phases:
      - { name: Basking, threshold: 100, beads: { red: 2, blue: 2, green: 1, white: 1 } }
      - name: Ravenous
        description: It has no more patience for wallowing.
        threshold: 40
        beads: { red: 1, blue: 2, white: 1 }
        states: [tongue_lash, gulp, belly_flop]
        stats: { speed: 3 }
        on_enter: [{ action: terrain, effect: tangle, area: radius 2, rotations: 1 }]
    difficulty:
      heroic:
        hp_percent: 105
        states:
          tongue_lash: { applies: [poisoned, engulfed] }
          wallow: { name: Mudslide, damage: 2, area: radius 3 }
        triggers:
          - name: Fatten
            when: enemy_damaged
            if: stacks(target, 'engulfed')
            effects: [{ action: heal, amount: 1, who: self }]

conditions:
  - id: engulfed
    name: Engulfed
    icon: swallower
    stacks: 6
    turns: 3
    stats: { speed: -2 }
    triggers:
      - { name: Digest, when: turn_end, effects: [{ action: damage, amount: 1, who: self }] }
