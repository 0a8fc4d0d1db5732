monsters:
  - id: hollow-king
    name: Hollow King
    icon: crowned-skull
    description: His bells turn blades, and his collectors miss nothing.
    question: Can you spend your beads before he taxes them?
    hp: 16
    stats: { armor: 1, speed: 3 }
    immune: [poisoned, push]
    triggers:
      - name: Bead Tax
        when: rotation_end
        effects: [{ action: damage, amount: 1, who: enemies, where: each.beads >= 4 }]
    start_state: brood
    states:
      brood:
        guard: 1
        transitions: { red: grave_bolt, blue: tithe, green: raise_bell, white: death_knell }
      grave_bolt:
        damage: 1
        power: 5
        agility: 9
        modifiers: [heavy]
        range: 8
        wheel_cost: 2
        targeting: most_beads
        guard: 1
        applies: [poisoned]
        transitions: { red: grave_bolt, blue: tithe, green: raise_bell, white: death_knell }
      tithe:
        damage: 2
        power: 4
        agility: 8
        modifiers: [feint]
        range: 3
        wheel_cost: 3
        effects: [{ action: discard, count: 2, who: hit }]
        speed: 1
        area: 4 targets
        transitions: { red: grave_bolt, blue: tithe, green: raise_bell, white: death_knell }
      raise_bell:
        speed: 0
        wheel_cost: 2
        effects: [{ action: summon, minion: grave-bell, limit: 1 }]
        transitions: { red: grave_bolt, blue: tithe, green: brood, white: death_knell }
      death_knell:
        damage: 2
        area: line 8
        spares_allies: true
        windup: true
        wheel_cost: 2
        transitions: { red: grave_bolt, blue: tithe, green: brood, white: brood }
    phases:
      - { name: Court in Session, threshold: 100, beads: { red: 2, blue: 1, green: 1, white: 1 } }
      - name: The Second Toll
        description: A new bell rises from the floor.
        threshold: 50
        beads: { red: 2, blue: 1, white: 1 }
        on_enter: [{ action: summon, minion: grave-bell, limit: 1 }]
    difficulty:
      heroic:
        hp_percent: 115
        triggers:
          - name: Last Peal
            when: ally_defeated
            effects: [{ action: damage, amount: 1, who: enemies }]
          - name: Poll Tax
            when: rotation_end
            effects: [{ action: damage, amount: 1, who: enemies, where: each.beads <= 2 }]

  - id: grave-bell
    name: Grave Bell
    icon: ringing-bell
    minion: totem
    hp: 3
    stats: { speed: 0 }
    immune: [push, poisoned]
    aura: { allies: { armor: 2, power: 1 } }
    states:
      toll: { wheel_cost: 7 }
    reward: [{ action: draw, count: 2 }]
