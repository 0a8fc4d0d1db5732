# The foes of the tutorial campaign. Each shows one rule.
monsters:
  - id: quintain
    name: Quintain
    icon: target-dummy
    description: A post, a crossbar and a sack of wet sand. Someone has given it wheels.
    question: Is a grand blow worth the time that it takes?
    campaign_only: true
    hp: 8
    stats: { speed: 4 }
    immune: [push, poisoned]
    beads: { red: 3, blue: 2, green: 1 }
    states:
      creak:
        wheel_cost: 2
        transitions: &quintain { red: sandbag, blue: full_turn, green: creak }
      sandbag:
        damage: 1
        area: radius 2
        spares_allies: true
        wheel_cost: 2
        transitions: *quintain
      full_turn:
        damage: 2
        area: radius 1
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: *quintain

  - id: old-contrary
    name: Old Contrary
    icon: goat
    description: The company goat. She has three ideas, and has them in no particular order.
    question: Has the red bead been drawn yet?
    campaign_only: true
    hp: 9
    stats: { speed: 4 }
    immune: [push]
    beads: { red: 1, blue: 2, green: 2 }
    states:
      chew:
        speed: 0
        wheel_cost: 2
        transitions: &goat { red: butt, blue: kick, green: chew }
      butt: { damage: 3, power: 7, agility: 8, push: 2, wheel_cost: 3, transitions: *goat }
      kick:
        damage: 1
        area: radius 2
        spares_allies: true
        wheel_cost: 2
        transitions: *goat

  - id: sergeant-maud
    name: Sergeant Maud
    icon: swordwoman
    description: She has an answer to every defence, and wants you to learn which is which.
    question: Who in your party is proof against what?
    campaign_only: true
    hp: 9
    stats: { armor: 1, speed: 4 }
    immune: [push]
    beads: { red: 1, blue: 1, green: 1, white: 2 }
    states:
      shield_up:
        guard: 5
        wheel_cost: 2
        transitions: &maud { red: slow_swing, blue: quick_tap, green: shield_up, white: old_trick }
      slow_swing: { damage: 2, power: 7, agility: 3, wheel_cost: 3, transitions: *maud }
      quick_tap: { damage: 1, power: 2, agility: 8, wheel_cost: 1, transitions: *maud }
      old_trick:
        damage: 2
        power: 4
        agility: 8
        modifiers: [feint]
        area: 2 targets
        range: 2
        wheel_cost: 2
        transitions: *maud

  - id: tatterjack
    name: Tatterjack
    icon: scarecrow
    description: It was put up to frighten crows. The crows now work for it.
    question: Where is the nearest tree?
    campaign_only: true
    hp: 10
    stats: { evasion: 1, speed: 3 }
    immune: [push, difficult, poisoned]
    beads: { red: 2, blue: 2, green: 1, white: 1 }
    states:
      rustle:
        wheel_cost: 2
        transitions: &jack { red: sickle, blue: turnip, green: rustle, white: crows }
      sickle:
        damage: 2
        power: 4
        agility: 8
        modifiers: [feint]
        area: radius 1
        spares_allies: true
        speed: 3
        wheel_cost: 3
        transitions: *jack
      turnip:
        damage: 1
        power: 3
        agility: 8
        range: 7
        area: 3 targets
        wheel_cost: 2
        transitions: *jack
      crows:
        damage: 2
        area: all
        spares_allies: true
        windup: true
        wheel_cost: 4
        transitions: *jack

  - id: corporal
    name: Corporal
    icon: light-helm
    description: Joins in when the recruits outnumber the lesson.
    campaign_only: true
    hp: 6
    stats: { speed: 4 }
    beads: { red: 2, blue: 1 }
    states:
      shout: { wheel_cost: 2, transitions: &corporal { red: cudgel, blue: shout } }
      cudgel:
        {
          damage: 2,
          power: 4,
          agility: 8,
          modifiers: [feint],
          wheel_cost: 3,
          transitions: *corporal,
        }

  - id: foreman-crow
    name: Foreman Crow
    icon: raven
    description: It has been promoted, and it shows.
    campaign_only: true
    hp: 4
    stats: { speed: 5 }
    immune: [difficult, trap]
    beads: { red: 2, blue: 1 }
    states:
      wheel_about: { wheel_cost: 2, transitions: &crow { red: peck, blue: wheel_about } }
      peck:
        { damage: 1, power: 4, agility: 8, modifiers: [feint], wheel_cost: 2, transitions: *crow }
