monsters:
  - id: mirror-knight
    name: Mirror Knight
    icon: black-knight-helm
    description: A duellist who is never caught twice by the same hand.
    question: Can you take turns, so that nobody strikes it twice running?
    hp: 16
    stats: { armor: 1, evasion: 2, speed: 6 }
    reaction: { id: riposte, damage: 1, power: 6, agility: 7 }
    immune: [push]
    triggers:
      - name: Mirrored Blow
        when: hit
        if: stacks(target, 'studied')
        effects: [{ action: damage, amount: 1 }]
      - name: Study
        when: hit
        effects:
          - { action: cure, conditions: [studied], who: enemies }
          - { action: apply, condition: studied }
    start_state: en_garde
    states:
      en_garde:
        guard: 2
        wheel_cost: 2
        transitions: { red: thrust, blue: en_garde, green: flourish, white: mirror_flash }
      thrust:
        damage: 2
        power: 6
        agility: 8
        area: cone 2
        spares_allies: true
        wheel_cost: 2
        transitions: { red: thrust, blue: en_garde, green: flourish, white: mirror_flash }
      flourish:
        damage: 2
        power: 7
        agility: 8
        area: radius 2
        spares_allies: true
        windup: true
        wheel_cost: 4
        effects: [{ action: terrain, effect: destroy_cover, area: radius 2 }]
        transitions: { red: thrust, blue: en_garde, green: en_garde, white: mirror_flash }
      mirror_flash:
        damage: 1
        power: 5
        agility: 9
        modifiers: [heavy, swift]
        range: 8
        area: 2 targets
        wheel_cost: 2
        transitions: { red: thrust, blue: en_garde, green: flourish, white: mirror_flash }
    phases:
      - { name: The Salute, threshold: 100, beads: { red: 2, blue: 1, green: 1, white: 2 } }
      - name: The Mirror Cracks
        description: Its reflection steps out of the glass.
        threshold: 50
        beads: { red: 2, green: 1, white: 2 }
        stats: { evasion: 2 }
        on_enter: [{ action: summon, minion: reflection }]
    difficulty:
      heroic:
        hp_percent: 135
        states:
          en_garde: { name: Stop Thrust, damage: 1, power: 6, agility: 9 }
        triggers:
          - { name: Second, when: battle_start, effects: [{ action: summon, minion: reflection }] }

  - id: reflection
    name: Reflection
    icon: mirror-mirror
    minion: elite
    hp: 2
    stats: { evasion: 2, speed: 3 }
    reaction: brace
    beads: { red: 2, blue: 2 }
    start_state: mimic
    states:
      mimic:
        guard: 2
        wheel_cost: 3
        transitions: { red: echo_thrust, blue: mimic }
      echo_thrust:
        damage: 1
        power: 5
        agility: 4
        wheel_cost: 3
        transitions: { red: echo_thrust, blue: mimic }
    reward: [{ action: heal, amount: 1, who: self }]

conditions:
  - id: studied
    name: Studied
    icon: eye-target
    turns: 1
    text: If the bearer's next turn hits the Mirror Knight, the bearer takes 1 damage. Ends when another hero hits it.
