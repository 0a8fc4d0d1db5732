terrain:
  - { id: normal, name: Normal, category: movement, icon: stone-path }
  - { id: difficult, name: Difficult, category: movement, icon: stone-pile, cost: 2 }
  - { id: impassable, name: Impassable, category: movement, icon: stone-block, impassable: true }
  - { id: slippery, name: Slippery, category: movement, icon: snowflake-1, slippery: true }

  - { id: clear, name: Clear, category: sight, icon: semi-closed-eye }
  - { id: obscuring, name: Obscuring, category: sight, icon: fog, evasion: 1 }
  - { id: blocking, name: Blocking, category: sight, icon: stone-wall, blocks_sight: true }
  - { id: elevated, name: Elevated, category: sight, icon: 3d-stairs, ranged_agility: 1 }

  - id: damaging
    name: Damaging
    category: hazard
    icon: fire-zone
    dangerous: true
    triggers: [enter, turn_start]
    variants:
      - { id: damage, name: damaging ground, effects: [{ action: damage, amount: 1, who: self }] }
  - { id: pit, name: Pit, category: hazard, icon: hole, pit: true }
  - id: trap
    name: Trap
    category: hazard
    icon: wolf-trap
    dangerous: true
    triggers: [enter]
    uses: once
    variants:
      - { id: damage, name: a spike trap, effects: [{ action: damage, amount: 1, who: self }] }
      - {
          id: stun,
          name: a stunning trap,
          effects: [{ action: apply, condition: stunned, who: self }],
        }
      - { id: slow, name: a snare, effects: [{ action: apply, condition: slowed, who: self }] }
  - id: healing
    name: Healing
    category: hazard
    icon: healing
    triggers: [enter, rest]
    uses: per_creature
    variants:
      - { id: heal, name: healing ground, effects: [{ action: heal, amount: 1, who: self }] }

  - { id: cover, name: Cover, category: tactical, icon: barricade, ranged_guard: 1 }
  - id: full-cover
    name: Full Cover
    category: tactical
    icon: defensive-wall
    ranged_guard: 2
    faces: true
  - { id: chokepoint, name: Chokepoint, category: tactical, icon: stone-bridge, narrow: true }
  - id: shrine
    name: Shrine
    category: tactical
    icon: crystal-shrine
    triggers: [enter]
    uses: per_hero
    variants:
      - { id: beads, name: a Shrine of Plenty, effects: [{ action: draw, count: 2 }] }
      - {
          id: might,
          name: a Shrine of Might,
          effects: [{ action: apply, condition: mighty, who: self }],
        }
      - {
          id: ward,
          name: a Shrine of Warding,
          effects: [{ action: apply, condition: stance, who: self }],
        }
      - id: cleanse
        name: a Shrine of Cleansing
        effects:
          - { action: cure, conditions: [burning, slowed, poisoned], who: self }
          - { action: heal, amount: 1, who: self }
  - id: town-gate
    name: Town Gate
    description: The Walking Keep must not reach it.
    category: tactical
    icon: gate
