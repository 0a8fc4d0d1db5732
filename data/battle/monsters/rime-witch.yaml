monsters:
  - id: rime-witch
    name: Rime Witch
    icon: witch-flight
    description: She rarely kills anyone herself. The ice and the water do it for her.
    question: How long dare you stand still to strike?
    hp: 16
    stats: { evasion: 1, speed: 4 }
    reaction: reposition
    immune: [slippery, slowed, burning, damaging, push]
    triggers:
      - { name: Cold to the Touch, when: hit, effects: [{ action: apply, condition: rime-chill }] }
    start_state: ice_veil
    states:
      ice_veil:
        guard: 1
        speed: 0
        effects: [{ action: terrain, effect: smoke, area: radius 1, rotations: 1 }]
        transitions: { red: icicle, blue: gale, green: hoarfrost, white: gale }
      icicle:
        damage: 1 + stacks(target, 'rime-chill') / 2
        power: 5
        agility: 9
        modifiers: [heavy]
        range: 4
        wheel_cost: 2
        area: 2 targets
        transitions: { red: icicle, blue: gale, green: hoarfrost, white: ice_veil }
      gale:
        damage: 1
        area: cone 4
        push: 3
        windup: true
        wheel_cost: 2
        transitions: { red: icicle, blue: icicle, green: hoarfrost, white: ice_veil }
      hoarfrost:
        damage: 2
        power: 4
        agility: 8
        modifiers: [feint]
        area: radius 3
        applies: [slowed]
        wheel_cost: 2
        speed: 2
        transitions: { red: icicle, blue: gale, green: hoarfrost, white: ice_veil }
    phases:
      - { name: First Frost, threshold: 100, beads: { red: 2, blue: 1, green: 1, white: 1 } }
      - name: Whiteout
        description: The floor around her turns to glass, and the wind rises.
        threshold: 50
        beads: { red: 2, blue: 1, green: 1 }
        stats: { evasion: 2 }
        on_enter:
          - { action: terrain, effect: freeze, area: radius 2, rotations: 1 }
          - { action: push, distance: 1, who: enemies, within: 1 }
    difficulty:
      heroic:
        hp_percent: 100
        states:
          ice_veil: { name: Ice Storm, damage: 1, area: all, applies: [rime-chill] }
        triggers:
          - name: Frostbite
            when: rotation_end
            effects:
              [{ action: damage, amount: 1, who: enemies, where: "stacks(each, 'rime-chill')" }]

conditions:
  - id: rime-chill
    name: Chill
    icon: frozen-body
    stacks: 3
    stats: { power: -1, agility: -1 }
    triggers:
      - name: Thaw
        when: moved
        effects: [{ action: cure, conditions: [rime-chill], who: self }, { action: draw, count: 2 }]
