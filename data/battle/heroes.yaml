heroes:
  - id: brannoch
    name: Brannoch
    portrait: visored-helm
    description: Guards. Plate and a shield turn most blows; he stands where they fall.
    class: warden
    attributes: { str: 5, dex: 2, mnd: 2, spr: 3 }
    gear:
      weapon: sword-and-shield
      armor: heavy-armor
      accessory: charm-of-focus
      backpack: [antidote, smoke-bomb, spear]
  - id: wren
    name: Wren
    portrait: woman-elf-face
    description: Dodges. Few attacks are quick enough to touch her, and each miss earns an arrow.
    class: rogue
    attributes: { str: 1, dex: 6, mnd: 3, spr: 2 }
    gear:
      weapon: bow
      armor: light-armor
      accessory: amulet-of-might
      backpack: [antidote, smoke-bomb, dagger]
  - id: ysolde
    name: Ysolde
    portrait: witch-face
    description: Burns crowds from a distance, and bends the wheel for her friends.
    class: mystic
    attributes: { str: 1, dex: 3, mnd: 5, spr: 3 }
    gear:
      weapon: staff
      armor: light-armor
      accessory: charm-of-focus
      backpack: [health-potion, oil-flask, wand]
  - id: torvald
    name: Torvald
    portrait: dwarf-face
    description: Slow, sturdy and very hard to argue with. His maul ignores armour.
    class: cleric
    attributes: { str: 5, dex: 2, mnd: 1, spr: 4 }
    gear:
      weapon: maul
      armor: medium-armor
      accessory: amulet-of-might
      backpack: [health-potion, antidote, crossbow]
  - id: sable
    name: Sable
    portrait: hooded-assassin
    description: A blade in each hand, a buckler on the wrist, and a riposte always ready.
    class: rogue
    attributes: { str: 3, dex: 6, mnd: 1, spr: 2 }
    gear:
      weapon: short-sword
      off_hand: dagger
      shield: buckler
      armor: light-armor
      accessory: ring-of-speed
      backpack: [health-potion, oil-flask]
  - id: hakon
    name: Hakon
    portrait: barbarian
    description: Waits for the guard to drop, then ends the discussion with a greatsword.
    class: warden
    attributes: { str: 6, dex: 1, mnd: 1, spr: 4 }
    gear:
      weapon: greatsword
      armor: medium-armor
      accessory: amulet-of-might
      backpack: [health-potion, antidote]
