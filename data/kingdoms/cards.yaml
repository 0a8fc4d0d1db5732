game: kingdoms

creatures:
  - id: horde
    name: Horde
    icon: swordman
    colour: '#a8452c'
    description: They came for the fair and stayed for the war.
    attack: 2
    defense: 1
    trait: infantry
  - id: shield
    name: Shield
    icon: spartan
    colour: '#35608f'
    description: A wall that walks.
    attack: 2
    defense: 5
    trait: infantry
    cost: [horde, food, iron]
  - id: bow
    name: Bow
    icon: bowman
    colour: '#3d7444'
    description: The first you hear of them is the sky.
    attack: 4
    defense: 1
    trait: ranged
    cost: [horde, food, wood]

resources:
  - id: food
    name: Food
    icon: grain-bundle
    colour: '#a87818'
    description: No one drills on an empty belly.
  - id: wood
    name: Wood
    icon: wood-pile
    colour: '#7a5230'
    description: Yew for the stave, ash for the shaft.
  - id: iron
    name: Iron
    icon: anvil-impact
    colour: '#566474'
    description: Dug in winter, beaten in spring.
