game: companion
ability_decks:
  - id: cutthroat
    name: Cutthroat
    icon: bandit
    cards:
      - name: Behind the Barrels
        initiative: 14
        shuffle: true
        actions:
          - { action: shield, value: 1 }
          - { action: retaliate, value: 1 }
      - name: Rush
        initiative: 24
        actions:
          - { action: move, value: 1 }
          - { action: attack, value: -1 }
      - name: Thrown Hook
        initiative: 33
        actions:
          - { action: move, value: -1 }
          - { action: attack, value: -1, range: 3, pull: 2 }
      - name: Cutlass Work
        initiative: 47
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
      - name: Low Blow
        initiative: 52
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: -1, conditions: [muddle] }
      - name: Rum Courage
        initiative: 61
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
          - { action: apply, conditions: [strengthen] }
      - name: Pockets First
        initiative: 68
        actions:
          - { action: move, value: 1 }
          - { action: other, text: Loot every adjacent coin }
      - name: Both Hands
        initiative: 79
        shuffle: true
        actions:
          - { action: move, value: -1 }
          - { action: attack, value: 1 }

  - id: lurker
    name: Lurker
    icon: heron
    cards:
      - name: Stand Like a Reed
        initiative: 11
        actions:
          - { action: attack, value: -1 }
          - { action: apply, conditions: [invisible] }
      - name: Quick Spit
        initiative: 22
        actions:
          - { action: move, value: 1 }
          - { action: attack, value: -1 }
      - name: Wade
        initiative: 36
        shuffle: true
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
      - name: Sucking Mud
        initiative: 41
        actions:
          - { action: attack, value: -1, conditions: [immobilize] }
          - { action: infuse, elements: [earth] }
      - name: Down the Wind
        initiative: 49
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0, bonuses: [{ consume: [air], range: 2, value: 1 }] }
      - name: Two Fish
        initiative: 58
        actions:
          - { action: attack, value: -1, targets: 2 }
      - name: Snare
        initiative: 66
        actions:
          - { action: move, value: -1 }
          - { action: attack, value: 0 }
          - { action: other, text: Lay a trap in the adjacent hex nearest an enemy }
      - name: Long Aim
        initiative: 83
        shuffle: true
        actions:
          - { action: attack, value: 1, range_change: 1, pierce: 1 }

  - id: swarm
    name: Swarm
    icon: rat
    cards:
      - name: Scatter
        initiative: 8
        actions:
          - { action: move, value: 2, jump: true }
      - name: Nip
        initiative: 19
        actions:
          - { action: move, value: 1 }
          - { action: attack, value: -1 }
      - name: Underfoot
        initiative: 27
        shuffle: true
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
      - name: Filthy Teeth
        initiative: 38
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0, conditions: [poison] }
      - name: Out of the Dark
        initiative: 44
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0, bonuses: [{ consume: [dark], value: 2 }] }
      - name: Gnaw
        initiative: 56
        actions:
          - { action: attack, value: 0 }
          - { action: attack, value: 0 }
      - name: Cornered
        initiative: 63
        actions:
          - { action: trait, text: Attackers adjacent to two rats have disadvantage }
          - { action: move, value: -1 }
          - { action: attack, value: 1 }
      - name: Feed
        initiative: 77
        shuffle: true
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
          - { action: heal, value: 1 }

  - id: shellback
    name: Shellback
    icon: crab
    cards:
      - name: Clamp Shut
        initiative: 9
        shuffle: true
        actions:
          - { action: shield, value: 2 }
          - { action: heal, value: 1 }
      - name: Spines Out
        initiative: 21
        actions:
          - { action: retaliate, value: 2 }
          - { action: move, value: 0 }
      - name: Sidle
        initiative: 43
        actions:
          - { action: move, value: 2 }
          - { action: attack, value: -1 }
      - name: Pinch
        initiative: 54
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0, conditions: [immobilize] }
      - name: Dig In
        initiative: 62
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
          - { action: consume, elements: [earth], actions: [{ action: shield, value: 2 }] }
      - name: Sweep
        initiative: 71
        actions:
          - { action: attack, value: 0, area: '.o/@o/.o' }
      - name: Shed the Shell
        initiative: 84
        actions:
          - { action: damage, value: 1 }
          - { action: move, value: 1 }
          - { action: attack, value: 2 }
      - name: Hammer Claw
        initiative: 92
        shuffle: true
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 1, push: 1 }

  - id: wisp
    name: Wisp
    icon: floating-ghost
    cards:
      - name: Flicker
        initiative: 6
        actions:
          - { action: move, value: 1 }
          - { action: apply, conditions: [invisible] }
      - name: Beckon
        initiative: 17
        actions:
          - { action: attack, value: -1, range_change: 2, pull: 2 }
          - { action: infuse, elements: [light] }
      - name: Cold Flame
        initiative: 29
        shuffle: true
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
          - { action: infuse, elements: [ice] }
      - name: Flare
        initiative: 39
        actions:
          - { action: move, value: 0 }
          - {
              action: attack,
              value: 0,
              bonuses: [{ consume: [fire], value: 1, conditions: [wound] }],
            }
      - name: Dazzle
        initiative: 48
        actions:
          - { action: move, value: 0 }
          - { action: apply, conditions: [muddle], who: enemies, range: 2 }
      - name: Borrowed Colours
        initiative: 57
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: -1, bonuses: [{ consume: [any], value: 2 }] }
      - name: Gutter
        initiative: 69
        actions:
          - { action: attack, value: 1 }
          - { action: damage, value: 1 }
          - { action: infuse, elements: [fire] }
      - name: Will of the Marsh
        initiative: 81
        shuffle: true
        actions:
          - { action: move, value: 1 }
          - { action: attack, value: 0 }
          - { action: infuse, elements: [any] }

  - id: chanter
    name: Chanter
    icon: cultist
    cards:
      - name: Veil of Spray
        initiative: 13
        actions:
          - { action: shield, value: 1 }
          - { action: heal, value: 2, who: allies, range: 3 }
      - name: Brine
        initiative: 26
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
          - { action: infuse, elements: [ice] }
      - name: Call the Bilge
        initiative: 35
        shuffle: true
        actions:
          - { action: summon, monster: bilge-rat, four: elite }
          - { action: damage, value: 1 }
      - name: Ill Wish
        initiative: 46
        actions:
          - { action: move, value: -1 }
          - { action: attack, value: -1, targets: 2, conditions: [curse] }
      - name: Black Water
        initiative: 55
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0, bonuses: [{ consume: [ice], conditions: [stun] }] }
      - name: Chorus
        initiative: 64
        actions:
          - { action: move, value: 0 }
          - { action: apply, conditions: [strengthen], who: allies, range: 2 }
      - name: Night Tide
        initiative: 73
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 1 }
          - { action: infuse, elements: [dark] }
      - name: Call the Deep
        initiative: 88
        shuffle: true
        actions:
          - { action: summon, monster: anvil-crab }
          - { action: damage, value: 2 }

  - id: silt
    name: Silt
    icon: slime
    cards:
      - name: Settle
        initiative: 18
        actions:
          - { action: apply, conditions: [regenerate, ward] }
      - name: Undertow
        initiative: 34
        actions:
          - { action: pull, value: 2, range: 3 }
          - { action: attack, value: 0, conditions: [impair] }
      - name: Slop
        initiative: 52
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: -1, area: '@oo', push: 1 }
      - name: Harden
        initiative: 67
        actions:
          - { action: move, value: 1 }
          - { action: attack, value: -1, conditions: [brittle] }
      - name: Into the Lungs
        initiative: 81
        shuffle: true
        actions:
          - action: consume
            elements: [dark]
            actions: [{ action: apply, conditions: [bane], who: enemies, range: 1 }]
          - { action: move, value: 0 }
      - name: Divide
        initiative: 92
        shuffle: true
        actions:
          - { action: damage, value: 2 }
          - { action: summon, monster: mill-silt, health: HP }

  - id: sexton
    name: Sexton
    icon: ringing-bell
    cards:
      - name: Matins
        initiative: 12
        actions:
          - { action: special, number: 2 }
      - name: The Rope
        initiative: 31
        actions:
          - { action: move, value: 1 }
          - { action: attack, value: -1, range: 2, conditions: [immobilize] }
      - name: Noon Bell
        initiative: 45
        shuffle: true
        actions:
          - { action: special, number: 1 }
      - name: The Spade
        initiative: 53
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0 }
      - name: Vespers
        initiative: 67
        actions:
          - { action: special, number: 2 }
      - name: The Clapper
        initiative: 76
        actions:
          - { action: move, value: -1 }
          - { action: attack, value: 1, bonuses: [{ consume: [dark], conditions: [stun] }] }
      - name: Curfew
        initiative: 86
        actions:
          - { action: special, number: 1 }
      - name: Passing Bell
        initiative: 94
        shuffle: true
        actions:
          - { action: move, value: 0 }
          - { action: attack, value: 0, text: all adjacent enemies }
