campaigns:
  - id: first-week
    name: First Week
    icon: target-dummy
    description: >-
      Four short fights that teach the wheel, the bag, defence and terrain. Start here.
    starting_gold: 30
    press_on_gold: 25
    epilogue: |-
      Maud pays you out of a tin marked BUTTONS. “You can count, you can wait, and you know where your feet are,” she says. “I have buried people who could do two of those.”

      She is turning to go when she stops and frowns at the western sky. “That is odd. Was it not four o’clock an hour ago?”
    chapters:
      - name: The Yard
        description: The Harrowmere Free Company will take anyone. Keeping them is another matter.
        shop:
          [
            health-potion,
            antidote,
            smoke-bomb,
            medium-armor,
            buckler,
            ring-of-speed,
            charm-of-focus,
          ]
        battles:
          - scenario: lesson-wheel
            briefing: |-
              Sergeant Maud looks the new recruits over as one looks over a roof after a storm.

              “Nobody takes turns in a fight,” she says. “You take time. Do something small and you may do something else directly. Do something grand and you will stand there admiring it while the other party has its say.”

              She kicks the chock from under the quintain. It begins to roll toward you.
            aftermath: >-
              The quintain topples, leaking sand. “That was furniture,” says Maud. “Tomorrow, something
              with opinions.”
            xp: 30
            gold: 50
            lessons:
              - title: Time is a wheel
                part: wheel
                text: Whoever is nearest the pointer acts next. Click a blue tile to move, and watch your token go round by the cost.
              - title: Look before you spend
                part: wheel
                text: Point at Move, then at Run. The wheel shows where you would land and who would act first. Two cheap turns often beat one dear one.
              - title: Strike, then step
                text: Click the Quintain when it is in reach. When it marks tiles with red stripes, every hero on them gets a turn first. Use it to leave.
          - scenario: lesson-bag
            briefing: |-
              Maud holds up a bag and rattles it. “Every beast has only so many ideas. This one has five, and two of them are lunch.”

              “An idea that has been had is gone until the bag is empty. So count. When the bad one is spent, be as bold as you like.”

              Across the paddock, Old Contrary finishes somebody’s glove.
            aftermath: >-
              The goat sits down, in a manner that suggests it was her own decision. There is a quartermaster
              by the gate, and you have been paid. Maud suggests that you connect these facts.
            xp: 70
            gold: 60
            objectives: [{ kind: all_stand, gold: 25 }]
            lessons:
              - title: Her moves are in the bag
                part: bag
                text: Each turn she draws one bead, and its colour picks her move. Only the red one is her Butt. Watch for it to leave the bag.
              - title: Read the odds
                part: odds
                text: These chances come from the beads that are left. Point at a move to see where it would reach. When Butt is likely, be elsewhere or be ready.
              - title: You have a bag too
                part: hand
                text: Beads in hand pay for strong actions. Spend red on a Power Attack, blue on a Defensive Stance, and Rest to draw more.
          - scenario: lesson-defence
            briefing: |-
              Today the sergeant has brought her own shield.

              “There are no lucky blows,” she says. “If you are quicker than the swing, it misses. If you are harder than the swing, it bounces. If you are neither, it hurts, and you could have known that beforehand. I shall now demonstrate all three.”
            aftermath: >-
              Maud gets up, counts her teeth and seems pleased with the total. “Good. Nobody is proof against
              everything. Remember who in your party is proof against what.”
            xp: 70
            gold: 80
            objectives: [{ kind: swift, rotations: 3, gold: 25 }]
            lessons:
              - title: Dodge, guard or bleed
                part: odds
                text: A blow is dodged unless its Agility beats Evasion, then guarded unless its Power beats Defense. Point at Slow Swing and Quick Tap to see whom each can hurt.
              - title: A dodge earns an answer
                text: Put a nimble hero in front of a Slow Swing. After a dodge you may Riposte, step away or Brace, for free.
              - title: Do not hit the shield
                part: odds
                text: Point at Maud to see what your attack would do. While her Shield Up holds, Rest instead, or use a Feint, which ignores Guard.
          - scenario: lesson-terrain
            briefing: |-
              A farmer has complained that her scarecrow is a field nearer the house every morning.

              “This one is not practice,” says Maud, settling on the gate with her lunch. “The yard was flat because I had it swept. The world has not been swept. Look at the ground before you look at the enemy; the ground was there first.”
            aftermath: >-
              It comes apart into straw, string and forty indignant crows. The farmer counts out the fee and
              asks whether you would also like a turnip.
            xp: 80
            gold: 100
            treasure: [{ at: [5, 1], gold: 30 }]
            objectives: [{ kind: find_treasure, gold: 25 }]
            lessons:
              - title: Read the ground
                text: Point at any tile to see what it does. Cover turns a thrown turnip, high ground sharpens your aim, and mud costs double.
              - title: Put a tree between you
                part: odds
                text: The Crows strike every tile that Tatterjack can see. When they gather, step to a tile without stripes.
              - title: Take what is lying about
                text: Walk over the chest to claim it. The spring heals and the shrine gives beads, but mind the trap in the middle.

scenarios:
  - id: lesson-wheel
    name: The Quintain
    advice: Cheap actions bring your next turn sooner. Step out of marked tiles.
    campaign_only: true
    tutorial: true
    map: drill-yard
    monsters: [{ monster: quintain }]
    party: &recruits [brannoch, wren, ysolde, torvald]
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 10, hero_hp: 4, monsters: [{ monster: corporal }] }
      - { heroes: 2, boss_hp: 15, monsters: [{ monster: corporal }] }
      - { heroes: 3, boss_hp: 23, monsters: [{ monster: corporal }, { monster: corporal }] }
      - heroes: 4
        boss_hp: 28
        monsters: [{ monster: corporal }, { monster: corporal }, { monster: corporal }]
  - id: lesson-bag
    name: Old Contrary
    advice: There is one red bead. Be careful until it is drawn, and bold afterwards.
    campaign_only: true
    tutorial: true
    map: goat-paddock
    monsters: [{ monster: old-contrary }]
    party: *recruits
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 11 }
      - { heroes: 2, boss_hp: 11, monsters: [{ monster: corporal }] }
      - { heroes: 3, boss_hp: 29, monsters: [{ monster: corporal }] }
      - { heroes: 4, boss_hp: 27, monsters: [{ monster: corporal }, { monster: corporal }] }
  - id: lesson-defence
    name: The Sergeant
    advice: Slow blows are dodged and weak ones guarded. Never swing at a raised shield.
    campaign_only: true
    tutorial: true
    map: drill-yard
    monsters: [{ monster: sergeant-maud }]
    party: *recruits
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 14, hero_hp: 2 }
      - { heroes: 2, boss_hp: 12, monsters: [{ monster: corporal }] }
      - { heroes: 3, boss_hp: 18, monsters: [{ monster: corporal }, { monster: corporal }] }
      - { heroes: 4, boss_hp: 28, monsters: [{ monster: corporal }, { monster: corporal }] }
  - id: lesson-terrain
    name: The Barley Field
    advice: Fight from cover, and keep a tree within a step.
    campaign_only: true
    tutorial: true
    map: barley-field
    monsters: [{ monster: tatterjack }]
    party: *recruits
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 17, boss_stats: { power: 3 }, monsters: [{ monster: foreman-crow }] }
      - heroes: 2
        boss_hp: 30
        boss_stats: { power: 3 }
        monsters: [{ monster: foreman-crow }, { monster: foreman-crow }]
      - heroes: 3
        boss_hp: 41
        boss_stats: { power: 3 }
        monsters: [{ monster: foreman-crow }, { monster: foreman-crow }, { monster: foreman-crow }]
      - heroes: 4
        boss_hp: 36
        boss_stats: { power: 3 }
        monsters:
          [
            { monster: foreman-crow },
            { monster: foreman-crow },
            { monster: foreman-crow },
            { monster: foreman-crow },
          ]
