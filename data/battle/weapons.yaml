weapons:
  - id: dagger
    name: Dagger
    price: 50
    icon: plain-dagger
    description: Finds the gap in any guard, and is gone before the answer.
    family: light
    attack: { power: 2, agility: 4, modifiers: [feint] }
    actions: [flurry, cut-and-run, headlong-rush]
    options:
      - id: reverse-grip
        beads: [blue]
        effects: [{ action: apply, condition: stance, who: self }]
    triggers:
      - &momentum { name: Momentum, when: lands_hit, effects: [{ action: draw, count: 1 }] }
  - id: short-sword
    name: Short Sword
    price: 70
    icon: gladius
    description: Closes the distance, and leaves no opening for a reply.
    family: light
    attack: { power: 3, agility: 3, modifiers: [swift] }
    actions: [lunge, hamstring, headlong-rush]
    triggers:
      - *momentum
      - id: parry
        when: attacked
        if: distance(self, target) <= 1
        beads: [any, any]
        effects: [{ action: boost, stats: { takes: -1 } }]
  - id: greatsword
    name: Greatsword
    price: 120
    icon: two-handed-sword
    description: Slow to swing. Against a lowered guard it bites twice as deep.
    family: heavy
    hands: 2
    wheel_cost: 3
    attack: { power: 4, agility: 2, crush: 2 }
    actions: [whirlwind, sunder, headlong-rush]
    options:
      - id: high-guard
        beads: [blue]
        effects: [{ action: apply, condition: stance, who: self }]
    triggers:
      - *momentum
      - id: reprisal
        when: hit
        if: distance(self, target) <= 1
        beads: [red]
        effects: [{ action: attack }]
  - id: maul
    name: Maul
    price: 110
    icon: flat-hammer
    description: Armour means nothing to it, and neither does footing.
    family: heavy
    hands: 2
    wheel_cost: 3
    attack: { power: 3, agility: 2, crush: 2, modifiers: [heavy] }
    actions: [skull-ringer, shockwave, headlong-rush]
    options: [{ id: full-swing, beads: [any, any], damage_bonus: 1 }]
    triggers: [*momentum]
  - id: sword-and-shield
    name: Sword & Shield
    price: 110
    icon: attached-shield
    description: Holds the line, and lends its guard to whoever stands beside it.
    family: defensive
    hands: 2
    attack: { power: 3, agility: 3 }
    stats: { guard: 2 }
    actions: [shield-bash, shield-wall, headlong-rush]
    options:
      - id: behind-the-shield
        name: Behind the Shield
        beads: [blue]
        effects: [{ action: apply, condition: stance, who: self }]
      - { id: shoulder-in, beads: [any], power_bonus: 2 }
    triggers: [*momentum]
  - id: spear
    name: Spear
    price: 80
    icon: barbed-spear
    description: Strikes two tiles deep, past a friend's shoulder if need be.
    family: defensive
    hands: 2
    attack: { power: 3, agility: 3, area: line 2, spares_allies: true }
    stats: { guard: 1 }
    actions: [drive-back, vault, headlong-rush]
    triggers:
      - *momentum
      - id: set-spear
        when: attacked
        if: distance(self, target) <= 2
        beads: [white]
        effects: [{ action: attack }]
  - id: bow
    name: Bow
    price: 90
    icon: bow-arrow
    description: Keeps a monster where it is and its archer far away.
    family: ranged
    hands: 2
    attack: { power: 2, agility: 2, range: 5 }
    actions: [pinning-shot, volley]
    options: [{ id: full-draw, beads: [any], power_bonus: 2 }]
    triggers: [*momentum]
  - id: crossbow
    name: Crossbow
    price: 120
    icon: crossbow
    description: A long reload for a bolt that goes through most things.
    family: ranged
    hands: 2
    wheel_cost: 3
    attack: { power: 3, agility: 2, range: 6, crush: 4 }
    actions: [piercing-bolt, take-aim]
    options:
      - id: kneeling-shot
        beads: [blue]
        effects: [{ action: apply, condition: stance, who: self }]
    triggers: [*momentum]
  - id: staff
    name: Staff
    price: 100
    icon: wizard-staff
    description: Fire for one side of the board, mending for the other.
    family: magical
    hands: 2
    attack: { power: 2, agility: 3, range: 4 }
    actions: [fireball, mending-light]
    options:
      - id: mantle
        beads: [blue]
        effects: [{ action: apply, condition: stance, who: self }]
    triggers: [*momentum]
  - id: wand
    name: Wand
    price: 90
    icon: crystal-wand
    description: Meddles with the wheel, and with what is left in the bag.
    family: magical
    attack: { power: 2, agility: 3, range: 4 }
    actions: [frost-ray, unravel]
    options: [{ id: flick, beads: [green], wheel_cost: -1 }]
    triggers: [*momentum]

actions:
  - id: headlong-rush
    name: Rush
    icon: run
    wheel_cost: 2
    target: enemy
    if: distance(self, target) > 1
    effects:
      - { action: move, distance: 6, direction: toward }
      - { action: draw, count: 2 }

  - id: flurry
    name: Flurry
    icon: daggers
    wheel_cost: 2
    beads: [red]
    target: enemy
    effects: [{ action: attack }, { action: attack }]
  - id: cut-and-run
    name: Cut and Run
    icon: running-ninja
    wheel_cost: 2
    beads: [green]
    target: enemy
    effects:
      - { action: attack, power_bonus: 1 }
      - { action: move, distance: 2, direction: away }

  - id: lunge
    name: Lunge
    icon: piercing-sword
    wheel_cost: 2
    beads: [green]
    target: enemy
    effects:
      - { action: move, distance: 3, direction: toward }
      - { action: attack, power_bonus: 1, agility_bonus: 1 }
  - id: hamstring
    name: Hamstring
    icon: foot-trip
    wheel_cost: 2
    beads: [blue]
    target: enemy
    effects:
      - { action: attack, modifiers: [feint], applies: [slowed] }
      - &stance { action: apply, condition: stance, who: self }

  - id: whirlwind
    name: Whirlwind
    icon: sword-spin
    wheel_cost: 3
    beads: [green]
    effects: [{ action: attack, damage: 2, area: radius 1, modifiers: [precise] }]
  - id: sunder
    name: Sunder
    icon: slashed-shield
    wheel_cost: 3
    beads: [white]
    target: enemy
    effects: [{ action: attack, damage: 2, modifiers: [feint], applies: [exposed] }]

  - id: skull-ringer
    name: Skull Ringer
    icon: knockout
    wheel_cost: 3
    beads: [blue]
    target: enemy
    effects: [{ action: attack, applies: [stunned] }, *stance]
  - id: shockwave
    name: Shockwave
    icon: hammer-drop
    wheel_cost: 3
    beads: [green]
    target: tile
    effects:
      - action: attack
        damage: 2
        area: cone 2
        push: 2
        modifiers: [precise]
        spares_allies: true

  - id: shield-bash
    name: Shield Bash
    icon: shield-bash
    wheel_cost: 3
    beads: [red]
    target: enemy
    effects:
      - { action: attack, damage: 2, power_bonus: 1, agility_bonus: 1 }
      - { action: delay, ticks: 1, who: hit }
  - id: shield-wall
    name: Shield Wall
    icon: crenulated-shield
    wheel_cost: 1
    beads: [white]
    effects: [{ action: apply, condition: bulwark, who: allies, within: 1 }]

  - id: drive-back
    name: Drive Back
    icon: spears
    wheel_cost: 2
    beads: [blue]
    target: enemy
    effects:
      [{ action: attack, power_bonus: 1, push: 2, applies: [pinned], agility_bonus: 2 }, *stance]
  - id: vault
    name: Vault
    icon: jump-across
    wheel_cost: 1
    beads: [green]
    target: destination
    effects:
      - { action: move, distance: 3, leap: true }
      - { action: apply, condition: focused, who: self }
      - { action: draw, count: 1 }

  - id: pinning-shot
    name: Pinning Shot
    icon: nailed-foot
    wheel_cost: 2
    beads: [blue]
    target: enemy
    effects: [{ action: attack, power_bonus: 1, applies: [pinned], agility_bonus: 2 }, *stance]
  - id: volley
    name: Volley
    icon: arrow-cluster
    wheel_cost: 2
    beads: [green]
    target: tile
    effects: [{ action: attack, area: radius 1, modifiers: [feint], spares_allies: true }]

  - id: piercing-bolt
    name: Piercing Bolt
    icon: supersonic-arrow
    wheel_cost: 3
    beads: [green]
    target: tile
    effects: [{ action: attack, damage: 2, area: line 6, modifiers: [heavy, precise] }]
  - id: take-aim
    name: Take Aim
    icon: on-target
    wheel_cost: 1
    beads: [white]
    effects:
      - { action: apply, condition: focused, who: self }
      - { action: draw, count: 1 }

  - id: fireball
    name: Fireball
    icon: fireball
    wheel_cost: 3
    beads: [red, green]
    target: tile
    effects:
      [
        {
          action: attack,
          area: radius 1,
          range: 5,
          power_bonus: 1,
          applies: [burning],
          agility_bonus: 1,
        },
      ]
  - id: mending-light
    name: Mending Light
    icon: sunbeams
    wheel_cost: 3
    beads: [white]
    target: friend
    range: 3
    effects: [{ action: heal, amount: 1 }]

  - id: frost-ray
    name: Frost Ray
    icon: ice-bolt
    wheel_cost: 2
    beads: [blue]
    target: enemy
    effects: [{ action: attack, power_bonus: 1, applies: [slowed], agility_bonus: 1 }]
  - id: unravel
    name: Unravel
    icon: magic-swirl
    wheel_cost: 2
    beads: [white]
    target: enemy
    effects:
      - { action: attack, modifiers: [feint] }
      - { action: discard, count: 2, who: hit }
