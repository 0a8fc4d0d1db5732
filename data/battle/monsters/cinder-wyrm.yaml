monsters:
  - id: cinder-wyrm
    name: Cinder Wyrm
    icon: spiked-dragon-head
    description: Wherever it breathes, the floor stays on fire.
    question: Which will you break first, the throat or the tail?
    hp: 19
    size: 2
    facing: west
    parts:
      - { id: wyrm-throat, name: Throat, hp: 8, arcs: [front] }
      - { id: wyrm-tail, name: Tail, hp: 5, arcs: [flank, rear] }
    triggers:
      - name: Tail Flick
        when: hit
        if: distance(self, target) <= 1 and arc(target, self) != 'front' and not broken('wyrm-tail')
        effects: [{ action: push, distance: 2 }]
    stats: { armor: 1, speed: 3 }
    immune: [damaging, burning, push]
    start_state: coil
    states:
      coil:
        guard: 2
        transitions: { red: fire_breath, blue: tail_sweep, green: ember_spit, white: fire_breath }
      fire_breath:
        if: not broken('wyrm-throat')
        else: thrash
        damage: 2
        power: 7
        agility: 8
        area: cone 4
        applies: [burning]
        windup: true
        wheel_cost: 4
        effects: [{ action: terrain, effect: create_hazard, area: cone 4, rotations: 1 }]
        transitions: { red: ember_spit, blue: tail_sweep, green: ember_spit, white: coil }
      tail_sweep:
        if: not broken('wyrm-tail')
        else: thrash
        damage: 2
        power: 4
        agility: 7
        modifiers: [heavy]
        area: radius 2
        push: 1
        wheel_cost: 2
        speed: 1
        transitions: { red: fire_breath, blue: tail_sweep, green: ember_spit, white: coil }
      ember_spit:
        if: not broken('wyrm-throat')
        else: thrash
        damage: 1
        power: 4
        agility: 8
        modifiers: [feint]
        range: 8
        targeting: farthest
        wheel_cost: 2
        effects: [{ action: terrain, effect: create_hazard, around: target, rotations: 1 }]
        guard: 1
        transitions: { red: fire_breath, blue: tail_sweep, green: ember_spit, white: coil }
      thrash:
        damage: 1
        power: 5
        agility: 8
        modifiers: [feint]
        area: 3 targets
        range: 2
        speed: 4
        wheel_cost: 2
        transitions: { red: fire_breath, blue: tail_sweep, green: ember_spit, white: coil }
    phases:
      - { name: Smoulder, threshold: 100, beads: { red: 1, blue: 1, green: 2, white: 1 } }
      - name: Blaze
        description: It heaves up a perch of slag, and its breath comes more often.
        threshold: 60
        beads: { red: 1, blue: 2, green: 2 }
        on_enter:
          - { action: terrain, effect: summon_platform, area: radius 1 }
          - { action: terrain, effect: destroy_cover, area: radius 3 }
      - name: Inferno
        description: Its scales split open.
        threshold: 25
        beads: { red: 2, blue: 1, green: 1 }
        stats: { armor: 0, power: 1 }
        on_enter: [{ action: terrain, effect: create_hazard, area: radius 1, rotations: 1 }]
    difficulty:
      heroic:
        hp_percent: 110
        states:
          coil: { name: Smother, damage: 1, area: radius 3, spares_allies: true }
        triggers:
          - name: Molten Blood
            when: hit
            once: rotation
            effects: [{ action: terrain, effect: create_hazard, around: target, rotations: 1 }]
