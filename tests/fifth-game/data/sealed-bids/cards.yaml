game: sealed-bids

cards:
  - { id: pebble, name: Pebble, icon: stone-pile, value: 1 }
  - { id: feather, name: Feather, icon: feather, value: 2 }
  - { id: candle, name: Candle, icon: candle-light, value: 3 }
  - { id: key, name: Key, icon: key, value: 4 }
  - { id: purse, name: Purse, icon: swap-bag, value: 5 }
  - { id: ring, name: Ring, icon: ring, value: 6 }
  - { id: goblet, name: Goblet, icon: jeweled-chalice, value: 7 }
  - { id: emerald, name: Emerald, icon: emerald, value: 8 }
  - { id: crown, name: Crown, icon: crown, value: 9 }
