monsters:
  - id: stone-guardian
    name: Stone Guardian
    icon: rock-golem
    description: It has kept the hall for a thousand years, and is quicker than it looks.
    question: Can you count the beads that are left in its bag?
    hp: 10
    stats: { armor: 2, speed: 5 }
    immune: [push, difficult]
    beads: { red: 3, blue: 2, green: 2, white: 1 }
    start_state: idle
    states:
      idle:
        guard: 4
        transitions: { red: stone_slam, blue: ground_pound, green: idle, white: earthquake }
      stone_slam:
        damage: 2
        power: 5
        agility: 6
        modifiers: [heavy]
        wheel_cost: 3
        push: 1
        area: radius 1
        spares_allies: true
        transitions: { red: stone_slam, blue: ground_pound, green: idle, white: earthquake }
      ground_pound:
        damage: 1
        power: 4
        agility: 8
        modifiers: [feint]
        area: radius 2
        wheel_cost: 2
        guard: 1
        targeting: farthest
        transitions: { red: stone_slam, blue: idle, green: ground_pound, white: earthquake }
      earthquake: &earthquake
        damage: 3
        power: 4
        agility: 9
        modifiers: [heavy]
        area: all
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: { red: idle, blue: idle, green: idle, white: idle }
    difficulty:
      heroic:
        hp_percent: 200
        states:
          idle: { name: Hurl Rubble, damage: 2, power: 6, agility: 8, range: 8, guard: 2 }
        triggers:
          - name: Aftershock
            when: damaged
            once: rotation
            effects: [{ action: damage, amount: 1, who: enemies, within: 3 }]

  - id: awakened-guardian
    name: Awakened Guardian
    icon: golem-head
    description: The Stone Guardian with its heart relit. The more it cracks, the faster it moves.
    question: Who holds its eye, and who dares its back?
    size: 2
    facing: west
    stats: { armor: 2, speed: 6 }
    arcs: { rear: { armor: -2, takes: 1 } }
    triggers:
      - name: Stung
        when: hit
        if: arc(target, self) == 'rear'
        effects:
          - { action: cure, conditions: [quarry], who: enemies }
          - { action: apply, condition: quarry }
    immune: [push, damaging]
    start_state: idle
    states:
      idle:
        guard: 1
        transitions: { red: stone_slam, blue: ground_pound, green: idle, white: earthquake }
      stone_slam:
        {
          damage: 2,
          power: 5,
          agility: 8,
          modifiers: [heavy],
          area: radius 1,
          spares_allies: true,
          wheel_cost: 3,
          transitions: { red: stone_slam, blue: ground_pound, green: idle, white: earthquake },
        }
      ground_pound:
        {
          damage: 1,
          power: 4,
          agility: 8,
          modifiers: [feint],
          area: radius 3,
          spares_allies: true,
          wheel_cost: 2,
          transitions: { red: stone_slam, blue: idle, green: ground_pound, white: earthquake },
        }
      earthquake: *earthquake
      berserk_slam:
        damage: 2
        power: 5
        agility: 7
        modifiers: [heavy]
        push: 1
        wheel_cost: 3
        speed: 1
        transitions:
          { red: berserk_slam, blue: desperate_charge, green: earthquake, white: earthquake }
      desperate_charge:
        damage: 1
        power: 5
        agility: 8
        modifiers: [feint]
        speed: 6
        targeting: farthest
        wheel_cost: 3
        effects: [{ action: terrain, effect: destroy_cover, area: radius 1 }]
        transitions: { red: berserk_slam, blue: berserk_slam, green: earthquake, white: earthquake }
    phases:
      - name: Vigil
        threshold: 100
        hp: 10
        beads: { red: 3, blue: 2, green: 2, white: 1 }
        states: [idle, stone_slam, ground_pound]
      - name: Molten Heart
        description: Shards break off, and the floor around it melts.
        threshold: 50
        beads: { red: 4, blue: 2, green: 1, white: 1 }
        states: [idle, stone_slam, ground_pound, earthquake]
        on_enter:
          - { action: summon, minion: granite-shard, count: 2 }
          - { action: terrain, effect: create_hazard, area: radius 2 from boss, rotations: 1 }
      - name: Last Stand
        description: It throws its armour away.
        threshold: 20
        beads: { red: 5, blue: 1, green: 1, white: 0 }
        states: [berserk_slam, earthquake, desperate_charge]
        stats: { armor: 1 }
    difficulty:
      heroic:
        hp_percent: 85
        states:
          idle: { name: Heart Flare, damage: 1, area: all, spares_allies: true }
        triggers:
          - name: Backhand
            when: hit
            if: arc(target, self) == 'rear'
            effects: [{ action: delay, ticks: -2, who: self }]

  - id: granite-shard
    name: Granite Shard
    icon: crystal-growth
    minion: swarm
    hp: 1
    stats: { speed: 3 }
    immune: [damaging]
    states:
      jab: { damage: 1, power: 3, agility: 4, wheel_cost: 4 }
    reward: [{ action: draw, count: 1 }]

conditions:
  - { id: quarry, name: Quarry, icon: human-target, turns: 2, taunts: true }
