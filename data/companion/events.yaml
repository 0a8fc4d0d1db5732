game: companion
events:
  - id: eel-pie
    name: The Eel Pie Wager
    icon: beer-stein
    deck: city
    description: The landlord of the Leaking Cask sets down a pie the size of a cartwheel. Finish it, he says, and it is free. Fail, and you pay for the room as well.
    options:
      - choice: Pick up the spoons
        outcome: You win, and the whole taproom pays out. Something in the pie was not eel.
        gold: 4
        conditions: [poison]
      - choice: Order the soup
        outcome: The soup is hot, cheap and without incident.
        gold: -1
        returns: true

  - id: sandbags
    name: Sandbags
    icon: flood
    deck: city
    description: The night tide is over the step of the almshouse, and the warden is filling sacks alone.
    options:
      - choice: Work until dawn
        outcome: The wall holds. You set out with raw hands and the good word of the street.
        reputation: 2
        damage: 1
        adds: [wardens-thanks]
      - choice: Save your strength
        outcome: You sleep well, on the upper floor.
        reputation: -1
        returns: true

  - id: wardens-thanks
    name: The Warden's Thanks
    icon: tied-scroll
    deck: city
    locked: true
    description: The almshouse warden stops you in the market. The residents have had a collection, and the oldest of them has offered to pray.
    options:
      - choice: Take the purse
        outcome: It is mostly small coin, and there is a lot of it.
        gold: 6
      - choice: Take the prayer
        outcome: She has outlived four floods, and seems to be listened to.
        conditions: [bless]
        reputation: 1

  - id: chart-seller
    name: A Chart, Barely Damp
    icon: scroll-unfurled
    deck: city
    description: A boy offers you a chart of the marsh that shows a causeway where everyone knows there is none.
    options:
      - choice: Buy it
        outcome: The ink is old and the soundings are careful. It may even be true.
        gold: -3
        adds: [lost-causeway]
      - choice: Ask where he got it
        outcome: He is gone before you finish asking, and so is a little of your money.
        gold: -1
        xp: 1

  - id: customs
    name: The Customs Shed
    icon: barrel
    deck: city
    description: A clerk has found that nobody ever paid duty on your weapons. He has brought the ledger, and a friend with a cudgel.
    options:
      - choice: Pay the duty
        outcome: You receive a stamped receipt, and a nod from the friend.
        gold: -3
        reputation: 1
      - choice: Dispute the ledger
        only_if: { min_reputation: 3 }
        outcome: The friend with the cudgel knows who you are, and finds the mistake himself.
        xp: 2
      - choice: Dispute the ledger
        outcome: It takes all day. You win, and cannot think straight afterwards.
        xp: 2
        conditions: [muddle]

  - id: lamp-oil
    name: Oil for the Light
    icon: lighthouse
    deck: city
    description: The harbour light is down to its last cask, and the keeper is going from door to door with a jug.
    options:
      - choice: Give what you can
        outcome: That night the beam reaches further than it has all year.
        gold: -2
        conditions: [bless]
        returns: true
      - choice: Shut the door
        outcome: A boat misses the channel. Nobody says that it was your doing.
        reputation: -1

  - id: ferry
    name: The Unattended Ferry
    icon: bridge
    deck: road
    description: The ferry lies at the near bank with its pole aboard. A tin for fares is nailed to the post. There is nobody for miles.
    options:
      - choice: Pay and cross
        outcome: The crossing is smooth, as though something were pushing.
        gold: -1
        conditions: [strengthen]
        returns: true
      - choice: Empty the tin and cross
        outcome: Halfway over, something knocks three times on the hull.
        gold: 3
        conditions: [curse]

  - id: fog
    name: White Fog
    icon: fog
    deck: road
    description: Fog comes off the flats so thick that you lose sight of your own boots. Somewhere ahead a lantern is swinging.
    options:
      - choice: Follow the lantern
        outcome: It leads you through a thorn brake and goes out.
        damage: 2
        xp: 1
      - choice: Sit and wait
        outcome: It lifts by noon, and leaves you stiff with cold.
        conditions: [immobilize]
        returns: true

  - id: cart
    name: A Cart to the Axles
    icon: wheelbarrow
    deck: road
    description: A salt merchant is sinking by inches, along with his cart. He asks you to save the salt first.
    options:
      - choice: Save the salt
        outcome: He pays by the sack, from the neck up, and is pulled out afterwards.
        gold: 5
        damage: 1
      - choice: Save the merchant
        outcome: He complains all the way to the dyke. His family is more grateful.
        reputation: 2

  - id: heron-nest
    name: The Nest
    icon: heron
    deck: road
    description: Three eggs as big as helmets lie in a heap of reeds and ribs. The parent is not at home.
    options:
      - choice: Take an egg
        outcome: The parent was at home.
        gold: 4
        conditions: [wound]
      - choice: Study the tracks
        outcome: You learn how far the creatures stride, and where they turn.
        xp: 3

  - id: peat-fire
    name: The Peat Cutters' Fire
    icon: campfire
    deck: road
    description: Peat cutters make room at their fire. They have dug up something in a bronze collar, and cannot agree whether to put it back.
    options:
      - choice: Help them bury it
        outcome: The ground closes gently. You all sleep without dreams.
        conditions: [bless]
      - choice: Offer to sell the collar
        outcome: Your share is handsome. It is cold in the pocket.
        gold: 6
        conditions: [curse]
        reputation: -1

  - id: lost-causeway
    name: The Lost Causeway
    icon: path-distance
    deck: road
    locked: true
    description: Just where the boy's chart says, there is paving a hand's depth under the water, running straight into the reeds.
    options:
      - choice: Take the short cut
        outcome: You arrive early, dry above the ankle and eager.
        conditions: [strengthen]
        xp: 2
      - choice: See where it ends
        outcome: It ends at a toll house that nobody has emptied for a century.
        gold: 8
        damage: 1
