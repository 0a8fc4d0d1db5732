# The tail is a part with HP of its own. Once it is broken, a bead that leads to Tail Sweep leads
# to Bite instead.
name: A tail that breaks and takes a move with it
content:
  monsters:
    - id: drake
      name: Drake
      icon: wyvern
      hp: 16
      size: 2
      stats: { armor: 2, speed: 3 }
      parts: [{ id: tail, hp: 3, arcs: [rear, flank], stats: { armor: -1 } }]
      beads: { red: 3, blue: 2 }
      states:
        bite: { damage: 1, power: 6, agility: 7, transitions: { red: bite, blue: tail-sweep } }
        tail-sweep:
          if: not broken('tail')
          else: bite
          damage: 2
          agility: 7
          area: arc rear 2
          transitions: { red: bite, blue: bite }

map: { rows: ['....', '....', '....'] }
heroes:
  - { id: ana, at: [1, 0], attack: { power: 2, damage: 3 } }
monsters:
  - { id: drake, monster: drake, at: [1, 1], draws: [blue] }
steps:
  - { actor: ana, action: attack, target: drake, part: tail }
expect:
  creatures:
    drake: { hp: 13, parts: { tail: 0 }, state: bite, facing: north }
    ana: { hp: 2 }
