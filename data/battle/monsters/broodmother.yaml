monsters:
  - id: broodmother
    name: Broodmother
    icon: spider-face
    description: She is the smaller part of the problem. The larger part keeps hatching.
    hp: 12
    stats: { armor: 1, evasion: 1, speed: 4 }
    immune: [difficult, poisoned, push]
    start_state: lurk
    states:
      lurk:
        guard: 3
        transitions: { red: venom_bite, blue: web_spit, green: hatch, white: pounce }
      venom_bite:
        damage: 2
        power: 5
        agility: 8
        modifiers: [feint]
        applies: [poisoned]
        wheel_cost: 2
        speed: 1
        transitions: { red: venom_bite, blue: web_spit, green: hatch, white: lurk }
      web_spit:
        damage: 1
        power: 5
        agility: 8
        range: 5
        applies: [slowed]
        targeting: farthest
        wheel_cost: 2
        effects: [{ action: terrain, effect: tangle, area: radius 1, around: target, rotations: 1 }]
        guard: 1
        transitions: { red: venom_bite, blue: web_spit, green: hatch, white: pounce }
      hatch:
        speed: 0
        guard: 1
        wheel_cost: 2
        effects: [{ action: summon, minion: spiderling, count: 2, limit: 4 }]
        transitions: { red: venom_bite, blue: web_spit, green: web_spit, white: pounce }
      pounce:
        damage: 2
        power: 7
        agility: 8
        area: radius 1
        range: 4
        spares_allies: true
        windup: true
        targeting: weakest
        wheel_cost: 4
        transitions: { red: venom_bite, blue: web_spit, green: hatch, white: lurk }
    phases:
      - { name: Nesting, threshold: 100, beads: { red: 2, blue: 1, green: 1, white: 1 } }
      - name: The Clutch Bursts
        description: Every egg hatches at once.
        threshold: 50
        beads: { red: 2, blue: 2, green: 1 }
        on_enter: [{ action: summon, minion: spiderling, count: 2, limit: 4 }]

  - id: spiderling
    name: Spiderling
    icon: long-legged-spider
    minion: swarm
    hp: 1
    stats: { speed: 3 }
    immune: [difficult, damaging]
    states:
      nip: { damage: 1, power: 4, agility: 6, wheel_cost: 3 }
    reward: [{ action: draw, count: 1 }]
