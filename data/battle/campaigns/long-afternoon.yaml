campaigns:
  - id: long-afternoon
    name: The Long Afternoon
    icon: sunset
    description: >-
      It has been four o’clock in Harrowmere for forty days. Someone has stopped the Great Wheel, and
      someone else has written to ask you to start it.
    starting_gold: 40
    press_on_gold: 30
    epilogue: |-
      The sun goes down all at once, like someone let off duty. Below you Pim is running from lamp to lamp, and the whole town has come out to look at the dark.

      Tam Vane dies at ten past eight, with the window open and his wife’s hand in his. He had time to say that it was a good sunset, though he had seen better, and she had time to tell him that he had never in his life been satisfied.

      In the morning, and there is a morning, you find her oiling the Wheel. She does not thank you. She says that it is running four seconds slow, and asks you to hold the ladder.
    chapters:
      - name: Four O’Clock
        description: The bread will not rise, the cows will not come home, and nobody has slept.
        shop:
          - health-potion
          - antidote
          - smoke-bomb
          - oil-flask
          - strong-tea
          - light-armor
          - medium-armor
          - heavy-armor
          - buckler
          - round-shield
          - duelling-coat
          - ring-of-speed
          - amulet-of-might
          - charm-of-focus
          - dagger
          - short-sword
          - spear
          - bow
          - wand
        battles:
          - scenario: afternoon-gate
            briefing: |-
              The letter is unsigned, in a hand that shakes. “Our sun has not moved since the ninth of September. The Great Wheel in the tower has been stopped, and its three driving beads thrown away. Please come and make it evening. I enclose my savings, as I shall not be needing them.”

              You ride into Harrowmere’s valley at midnight and find it golden. The town’s gatekeeper is made of stone and has one instruction: admit no strangers until the evening bell.
            aftermath: |-
              The gatekeeper kneels and does not get up. Beyond it every shutter is closed, with blankets nailed over the cracks.

              In the whole bright, silent town, one street lamp is burning.
            xp: 50
            gold: 60
            objectives: [{ kind: all_stand, gold: 25 }]
          - scenario: afternoon-lamp
            briefing: |-
              Pim is eleven, and apprenticed to the lamplighter. She lights one lamp every day at what she reckons would have been dusk, so that somebody is keeping count.

              “I posted that letter,” she says. “I promised not to say who for. I can tell you where the beads fell, though. I was on a roof.”

              A shadow crosses the square, the first to move in weeks. Something else has noticed the lamp.
            aftermath: |-
              Pim beats the dust from her cap. “Red went in the wood, blue in the fen, white down the old king’s chimney. She’s got a good arm, for her age.”

              You ask who has. Pim becomes very interested in her wick, then pushes her spare flint into your hand and will not discuss that either.
            xp: 60
            gold: 80
            loot: [lamplighters-spark]
            objectives: [{ kind: unhurt, gold: 50 }]
            treasure: [{ at: [6, 1], gold: 30 }]
          - scenario: afternoon-wood
            briefing: |-
              The red bead drives the mornings. Where it fell, it is always the first warm hour of spring, and everything that can hatch is hatching.

              The Broodmother has wrapped it in silk and laid her eggs around it. She has had two hundred springs since September, and she has not wasted one.
            aftermath: |-
              You cut the bead free. It is the size of a loaf, and about as warm. Behind you the wood lets out its breath and drops all its leaves.

              There are words scratched on the glass, in a tiny, exact, workshop hand: “Forgive me. Only until I think of something.”
            xp: 90
            gold: 200
            loot: [spidersilk-mail]
            objectives: [{ kind: swift, rotations: 3, gold: 40 }]
            treasure: [{ at: [5, 0], item: health-potion }]
      - name: Where the Nights Went
        description: Time that is dammed does not vanish. It runs downhill and collects.
        shop:
          [
            greatsword,
            maul,
            sword-and-shield,
            crossbow,
            staff,
            tower-shield,
            spidersilk-mail,
            lamplighters-spark,
          ]
        battles:
          - scenario: afternoon-fen
            briefing: |-
              The blue bead drives the rain and the tides. The ferryman saw it come down in the fen, and saw what swallowed it.

              “Used to be a toad,” he says. While he poles, he talks. The clockmaker, Oriel Vane, has not been seen since the sun stopped. Nor has her husband, but then Tam had been poorly all summer. The doctor was up there that very afternoon.
            aftermath: |-
              The Mirelord gives up the bead, along with a boat hook and most of a ferry.

              On the way back you ask what the doctor said. The ferryman watches the water for a while. “Said he’d not see the night out,” he answers. Then, slowly: “Oh.”
            xp: 70
            gold: 110
            objectives: [{ kind: all_stand, gold: 40 }]
            treasure: [{ at: [6, 0], gold: 60 }]
          - scenario: afternoon-tarn
            briefing: |-
              Forty nights have had nowhere to fall, and they have all drained into the high tarn. You walk out of the sunshine into a dark so cold that it rings.

              The road to the crypt lies across the ice, and the witch who keeps the tarn has never been so strong, or so happy. She cannot be beaten here. But the red bead in your pack is working up a dawn, if you can stay alive until it comes.
            aftermath: |-
              Morning bursts out of your luggage. The witch shades her eyes, more sad than angry.

              “She came to me first, you know. Asked me to freeze him. I told her that keeping is not the same as having.” She dips a bottle in the last of the dark and holds it out. “For the stairs.”
            xp: 80
            gold: 120
            loot: [bottled-dusk]
            objectives: [{ kind: all_stand, gold: 50 }]
          - scenario: afternoon-crypt
            briefing: |-
              The white bead drives endings. The Hollow King has been dead for three hundred years without ever quite finishing, and he knows better than to let it leave.

              “Nobody has died in my valley for forty days,” he says. “The old, the sick, the man who fell off the mill. All still here, all just as they were. And you have come to put a stop to that. Do tell me which of us is the monster.”
            aftermath: |-
              “Just as they were,” the king repeats, as his crown slides down over what was his face. “Yes. It did hurt, rather. I had forgotten that it could stop.”

              You read the letter again by the light of the white bead. A shaking hand. Savings he will not be needing. You know now who sent for you.
            xp: 120
            gold: 240
            loot: [stopped-watch]
            objectives: [{ kind: find_treasure, gold: 50 }]
            treasure: [{ at: [4, 0], gold: 50 }, { at: [4, 8], item: strong-tea }]
      - name: Dusk
        description: Three beads, four hundred stairs, and nobody at the top who deserves this.
        shop: [bell-metal-plate, stopped-watch, bottled-dusk]
        battles:
          - scenario: afternoon-stair
            briefing: |-
              Pim has the tower key. “He asked me to post it while she was upstairs,” she says. “He’s been on the same breath since September. He says it isn’t a good one.”

              Inside, the pendulum hangs at the top of its swing with forty days of momentum behind it, and the shaft is shaking itself to pieces. Do not stay to fight. If one of you reaches the brake, the rest can follow.
            aftermath: >-
              The brake bites, and the silence is like a blow. Above you is a hatch, and through it, sky. Something
              out there has already heard you. There will be no time to bind wounds.
            xp: 110
            gold: 150
            objectives: [{ kind: all_stand, gold: 50 }]
            treasure: [{ at: [14, 0], item: health-potion }, { at: [0, 8], gold: 80 }]
          - scenario: afternoon-hands
            linked: true
            briefing: |-
              The clock of Harrowmere faces upward, so that the sun can read it. You climb out between the VIII and the IX.

              She has unbolted the hands and taught them to walk. They have been told to let nobody by, and they have had forty days of standing at the same angle to think about how.
            aftermath: |-
              The hands fall side by side, pointing at nothing. In the middle of the dial a stair leads down to a small, warm room.

              You can hear a woman’s voice reading aloud. She has nearly reached the end of the book. From the way the pages turn, she has nearly reached it many times.
            xp: 130
            gold: 150
            objectives: [{ kind: swift, rotations: 4, gold: 50 }]
          - scenario: afternoon-wheel
            briefing: |-
              There is a bed by the west window, and a thin old man in it, who manages to wink.

              Oriel Vane marks her place and takes off her spectacles. “Fifty-one years,” she says, “and that fool of a doctor gave me until dark. I have mended everything that was ever brought to me. I only need a little longer.”

              “Orrie,” says the man in the bed. “I wrote to them.”

              “I know you did. You never could spell ‘evening’.” She picks up her calipers. “It makes no difference.”
            aftermath: |-
              In the end you do not pull her from the Wheel. Her arms give out, and Tam says, “Come and sit down, love, you’re missing it,” and she goes.

              You set the beads in their sockets: red, blue, white. Somewhere beneath your feet, something enormous says tick.
            xp: 200
            gold: 400
            objectives: [{ kind: all_stand, gold: 50 }]

scenarios:
  - id: afternoon-gate
    name: Until the Evening Bell
    advice: Count its beads. When it winds up an Earthquake, put a pillar between you.
    campaign_only: true
    map: pillared-hall
    monsters: [{ monster: stone-guardian }]
    party: &company [brannoch, wren, ysolde, torvald]
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 17, hero_hp: 2 }
      - { heroes: 2, boss_hp: 18, boss_stats: { power: 2, agility: 1 } }
      - { heroes: 3, boss_hp: 26, boss_stats: { power: 2, agility: 1 } }
      - { heroes: 4, boss_hp: 29, boss_stats: { power: 2, agility: 1 } }
  - id: afternoon-lamp
    name: The Lamplighter
    advice: Pim will not leave her lamp. Meet the moth far from her, and mend her if it gets by.
    campaign_only: true
    map: lamp-square
    monsters: [{ monster: noon-moth }]
    goal: { kind: protect, ward: { name: Pim, icon: lantern-flame, hp: 5, at: [1, 3] } }
    party: *company
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 13 }
      - { heroes: 2, boss_hp: 37 }
      - { heroes: 3, boss_hp: 52 }
      - { heroes: 4, boss_hp: 57 }
  - id: afternoon-wood
    name: Two Hundred Springs
    advice: Burst the egg sac from her flank or rear. Until then, spiderlings keep coming.
    campaign_only: true
    map: webbed-hollow
    monsters: [{ monster: broodmother }]
    party: *company
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 12, boss_stats: { power: 3, agility: 2 } }
      - { heroes: 2, boss_hp: 26, boss_stats: { power: 3, agility: 2 } }
      - { heroes: 3, boss_hp: 28, boss_stats: { power: 1, agility: 1 } }
      - { heroes: 4, boss_hp: 40 }
  - id: afternoon-fen
    name: What the Toad Ate
    advice: When it engulfs a hero, wound it often until it lets go.
    campaign_only: true
    map: drowned-fen
    monsters: [{ monster: mirelord }]
    party: *company
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 11, hero_hp: 6 }
      - { heroes: 2, boss_hp: 14 }
      - { heroes: 3, boss_hp: 29 }
      - { heroes: 4, boss_hp: 39 }
  - id: afternoon-tarn
    name: Forty Nights
    advice: You need only last. Guard, heal, and never stand with water at your back.
    campaign_only: true
    map: frozen-tarn
    monsters: [{ monster: rime-witch }]
    goal: { kind: survive, rotations: 4 }
    party: *company
    scales_with_party: true
    party_sizes:
      - heroes: 1
        boss_hp: 60
        monsters: [{ monster: stray-night }, { monster: stray-night }, { monster: stray-night }]
      - heroes: 2
        boss_hp: 60
        monsters:
          [
            { monster: long-night },
            { monster: stray-night },
            { monster: stray-night },
            { monster: stray-night },
            { monster: stray-night },
            { monster: stray-night },
          ]
      - { heroes: 3, boss_hp: 60, monsters: [{ monster: long-night }, { monster: long-night }] }
      - heroes: 4
        boss_hp: 60
        monsters: [{ monster: long-night }, { monster: long-night }, { monster: stray-night }]
  - id: afternoon-crypt
    name: The King Who Would Not End
    advice: Hold fewer than 4 beads as each rotation ends. While a bell stands he is harder to hurt.
    campaign_only: true
    map: bell-crypt
    monsters: [{ monster: hollow-king }, { monster: grave-bell }]
    party: *company
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 13, hero_hp: 4 }
      - heroes: 2
        boss_hp: 28
        boss_stats: { power: 2, agility: 2 }
        monsters: [{ monster: stray-night }]
      - heroes: 3
        boss_hp: 19
        boss_stats: { power: 2, agility: 2 }
        monsters: [{ monster: long-night }]
      - heroes: 4
        boss_hp: 28
        boss_stats: { power: 2, agility: 2 }
        monsters: [{ monster: long-night }]
  - id: afternoon-stair
    name: Four Hundred Stairs
    advice: Run. Wounds taken here go with you into the next battle, so bring something for them.
    campaign_only: true
    map: pendulum-shaft
    monsters: [{ monster: pendulum }]
    goal: { kind: reach, tile: [4, 3] }
    party: *company
    scales_with_party: true
    party_sizes:
      - heroes: 1
        boss_hp: 60
        monsters: [{ monster: escapement }, { monster: loose-cog }, { monster: loose-cog }]
      - heroes: 2
        monsters: [{ monster: escapement }, { monster: escapement }, { monster: loose-cog }]
      - heroes: 3
        boss_hp: 60
        hero_hp: 1
        monsters: [{ monster: escapement }, { monster: escapement }, { monster: loose-cog }]
      - heroes: 4
        boss_hp: 60
        monsters: [{ monster: escapement }, { monster: loose-cog }, { monster: loose-cog }]
  - id: afternoon-hands
    name: The Hands
    advice: Both must fall. The Minute Hand is frail; break it while the Hour Hand is still on its way.
    campaign_only: true
    map: clock-face
    monsters: [{ monster: hour-hand }, { monster: minute-hand }]
    goal: { kind: defeat_all }
    party: *company
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 15 }
      - { heroes: 2, boss_hp: 23, monsters: [{ monster: escapement }] }
      - { heroes: 3, boss_hp: 58, monsters: [{ monster: escapement }, { monster: loose-cog }] }
      - { heroes: 4, boss_hp: 64, monsters: [{ monster: escapement }] }
  - id: afternoon-wheel
    name: One More Minute
    advice: She changes twice. At the last, keep a gear within a step to hide from Forty Sunsets.
    campaign_only: true
    map: wheel-room
    monsters: [{ monster: clockmaker }]
    party: *company
    scales_with_party: true
    party_sizes:
      - { heroes: 1, boss_hp: 17, hero_hp: 3 }
      - { heroes: 2, boss_hp: 21, monsters: [{ monster: escapement }] }
      - { heroes: 3, boss_hp: 35, monsters: [{ monster: escapement }] }
      - { heroes: 4, boss_hp: 36, monsters: [{ monster: escapement }] }
