game: companion
goals:
  - id: dry-boots
    name: Dry Boots
    icon: walking-boot
    description: Take no damage from traps or hazardous terrain.
  - id: first-through
    name: First Through
    icon: wooden-door
    description: Open a door, and attack a monster behind it in the same turn.
  - id: salvage-rights
    name: Salvage Rights
    icon: coins-pile
    description: End the scenario with more coins than any other character.
  - id: empty-nets
    name: Empty Nets
    icon: fishing-net
    description: Loot nothing, and see every other character loot something.
    checks: 2
  - id: big-fish
    name: Big Fish
    icon: trident
    description: Strike the last blow against two elite monsters.
  - id: low-water
    name: Low Water
    icon: hand-bandage
    description: Fall to 3 HP or fewer, and still be standing at the end.
  - id: night-watch
    name: Night Watch
    icon: candle-light
    description: Act last of the characters in three rounds running.
  - id: early-tide
    name: Early Tide
    icon: stopwatch
    description: Act before every monster in each of the first three rounds.
    checks: 2
  - id: weather-eye
    name: Weather Eye
    icon: whirlwind
    description: Consume three different elements.
  - id: all-hands
    name: All Hands
    icon: shaking-hands
    description: Heal or strengthen each other character at least once.
  - id: clean-sweep
    name: Clean Sweep
    icon: broadsword
    description: Kill two monsters in one turn.
  - id: barnacle
    name: Barnacle
    icon: spiked-shell
    description: Be attacked four times in one round, and survive it.
    checks: 2
  - id: no-shore-leave
    name: No Shore Leave
    icon: night-sleep
    description: Do not rest until the last room is revealed.
    checks: 2
  - id: odd-catch
    name: Odd Catch
    icon: jellyfish
    description: Damage a monster of every type that enters play.
