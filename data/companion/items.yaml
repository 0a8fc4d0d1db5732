game: companion
items:
  - id: mud-pattens
    name: Mud Pattens
    icon: boots
    description: During your move, ignore open water.
    slot: legs
    cost: 12
    prosperity: 1
    use: spent
  - id: tarred-coat
    name: Tarred Coat
    icon: leather-vest
    description: When an attack damages you, gain Shield 2 against it.
    slot: body
    cost: 15
    prosperity: 1
    use: spent
    minus_ones: 1
  - id: eel-broth
    name: Eel Broth
    icon: cauldron
    description: During your turn, gain Regenerate.
    cost: 8
    copies: 4
    prosperity: 1
    use: consumed
  - id: boat-hook
    name: Boat Hook
    icon: hook
    description: Add Pull 1 to a melee attack.
    slot: two-hands
    cost: 20
    prosperity: 1
    use: spent
  - id: cork-helm
    name: Cork Helm
    icon: light-helm
    description: During your turn, gain Ward.
    slot: head
    cost: 25
    prosperity: 2
    use: spent
  - id: bottled-crab
    name: Bottled Crab
    icon: crab
    description: Summon a Pot Crab in an adjacent hex.
    cost: 30
    prosperity: 2
    use: consumed
    summon: { name: Pot Crab, icon: crab, health: 3, move: 1, attack: 2, shield: 1 }
  - id: wreckers-lantern
    name: Wrecker's Lantern
    icon: lantern
    description: During your turn, Muddle one enemy within Range 3.
    slot: one-hand
    cost: 24
    copies: 1
    use: spent
  - id: pilots-glass
    name: Pilot's Glass
    icon: spyglass
    description: Your ranged attacks have +1 Range.
    slot: one-hand
    cost: 35
    random: true
  - id: salt-charm
    name: Salt Charm
    icon: gem-pendant
    description: You are immune to Bane.
    cost: 18
    random: true
