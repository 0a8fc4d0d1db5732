# Better than what a new hero may take: these are bought or won in campaigns.
items:
  - id: duelling-coat
    name: Duelling Coat
    description: Cut for someone who means to act first.
    price: 160
    kind: armor
    icon: pirate-coat
    stats: { armor: 1, agility: 1 }
    opening_beads: 1
    campaign_only: true
  - id: spidersilk-mail
    name: Spidersilk Mail
    description: Weighs nothing, and is only a little sticky.
    price: 260
    kind: armor
    icon: scale-mail
    stats: { armor: 2, speed: 1 }
    opening_beads: 1
    campaign_only: true
  - id: bell-metal-plate
    name: Bell-metal Plate
    description: It rings when struck, which is how you know that it worked.
    price: 340
    kind: armor
    icon: chest-armor
    stats: { armor: 3, evasion: -1, power: 1 }
    opening_beads: 1
    campaign_only: true
  - id: lamplighters-spark
    name: Lamplighter’s Spark
    description: A flint on a bootlace. It has never needed a second strike.
    price: 200
    kind: accessory
    icon: flint-spark
    stats: { power: 1 }
    opening_beads: 1
    campaign_only: true
  - id: stopped-watch
    name: Stopped Watch
    description: It says four o’clock, and lately it has been right.
    price: 320
    kind: accessory
    icon: pocket-watch
    stats: { power: 1, agility: 1 }
    opening_beads: 2
    campaign_only: true
  - id: strong-tea
    name: Strong Tea
    description: It has been teatime for weeks. People have got good at it.
    price: 36
    kind: consumable
    icon: teapot
    target: friend
    effects: [{ action: draw, count: 3, who: target }]
    campaign_only: true
  - id: bottled-dusk
    name: Bottled Dusk
    description: A night’s sleep in one swallow.
    price: 90
    kind: consumable
    icon: potion-of-madness
    target: friend
    effects:
      - { action: cure, conditions: [poisoned, burning, slowed] }
      - { action: heal, amount: 3 }
    campaign_only: true
