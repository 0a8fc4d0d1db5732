monsters:
  - id: broodmother
    name: Broodmother
    icon: spider-face
    description: She is the smaller part of the problem. The larger part keeps hatching.
    question: Will you go round for the egg sac, or race the brood?
    hp: 13
    size: 2
    facing: west
    parts:
      - { id: egg-sac, hp: 5, arcs: [flank, rear] }
    triggers:
      - name: Spill
        when: damaged
        if: not broken('egg-sac')
        once: rotation
        effects: [{ action: summon, minion: spiderling, limit: 2 * heroes() }]
    stats: { armor: 1, evasion: 1, speed: 4 }
    immune: [difficult, poisoned, push]
    start_state: lurk
    states:
      lurk:
        guard: 2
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
        area: 3 targets
        wheel_cost: 2
        effects: [{ action: terrain, effect: tangle, area: radius 1, around: target, rotations: 1 }]
        guard: 1
        transitions: { red: venom_bite, blue: web_spit, green: hatch, white: pounce }
      hatch:
        if: not broken('egg-sac')
        else: web_spit
        speed: 0
        guard: 1
        wheel_cost: 2
        effects: [{ action: summon, minion: spiderling, count: 2, limit: 2 * heroes() }]
        transitions: { red: venom_bite, blue: web_spit, green: web_spit, white: pounce }
      pounce:
        damage: 2
        power: 7
        agility: 4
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
        description: Whatever is left in the sac hatches at once.
        threshold: 50
        beads: { red: 2, blue: 2, green: 1 }
        on_enter:
          - { action: summon, minion: spiderling, count: heroes(), if: not broken('egg-sac') }
    difficulty:
      heroic:
        hp_percent: 105
        triggers:
          - { name: Escort, when: battle_start, effects: [{ action: summon, minion: spiderling }] }
          - name: Grief
            when: ally_defeated
            effects: [{ action: delay, ticks: -2, who: self }]
        states:
          lurk: { name: Feed, effects: [{ action: heal, amount: count('spiderling'), who: self }] }

  - id: spiderling
    name: Spiderling
    icon: long-legged-spider
    minion: swarm
    hp: 1
    stats: { speed: 3 }
    immune: [difficult, damaging]
    states:
      nip: { damage: 1, power: 4, agility: 4, wheel_cost: 3 }
    reward: [{ action: draw, count: 1 }]
