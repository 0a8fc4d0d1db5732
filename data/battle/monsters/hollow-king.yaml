monsters:
  - id: hollow-king
    name: Hollow King
    icon: crowned-skull
    description: While his bells toll, no blade can find him. He taxes beads, too.
    hp: 11
    stats: { armor: 1, speed: 2 }
    immune: [poisoned, push]
    start_state: brood
    states:
      brood:
        guard: 1
        transitions: { red: grave_bolt, blue: tithe, green: raise_bell, white: death_knell }
      grave_bolt:
        damage: 1
        power: 4
        agility: 8
        modifiers: [heavy]
        range: 6
        wheel_cost: 3
        transitions: { red: grave_bolt, blue: tithe, green: raise_bell, white: death_knell }
      tithe:
        damage: 1
        power: 4
        agility: 6
        modifiers: [feint]
        range: 4
        targeting: most_beads
        wheel_cost: 3
        effects: [{ action: discard, count: 2, who: hit }]
        transitions: { red: grave_bolt, blue: brood, green: raise_bell, white: death_knell }
      raise_bell:
        speed: 0
        wheel_cost: 4
        effects: [{ action: summon, minion: grave-bell, limit: 1 }]
        transitions: { red: grave_bolt, blue: tithe, green: brood, white: death_knell }
      death_knell:
        damage: 2
        area: line 8
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: { red: grave_bolt, blue: tithe, green: brood, white: brood }
    phases:
      - { name: Court in Session, threshold: 100, beads: { red: 3, blue: 2, green: 1, white: 2 } }
      - name: The Second Toll
        description: A new bell rises from the floor.
        threshold: 50
        beads: { red: 3, blue: 2, white: 2 }
        on_enter: [{ action: summon, minion: grave-bell, limit: 1 }]

  - id: grave-bell
    name: Grave Bell
    icon: ringing-bell
    minion: totem
    hp: 3
    stats: { speed: 0 }
    immune: [push, poisoned]
    aura: { allies: { armor: 3, power: 1 } }
    states:
      toll: { wheel_cost: 7 }
    reward: [{ action: draw, count: 2 }]
