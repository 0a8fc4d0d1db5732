# The bead is drawn now and shown to all, and the odds on show become certain.
name: A peek at the boss's next bead
content:
  actions:
    - id: scry
      name: Scry
      icon: crystal-ball
      common: true
      wheel_cost: 1
      beads: [white]
      target: enemy
      range: 8
      effects: [{ action: peek }]

map: { rows: ['......'] }
heroes:
  - { id: ana, at: [0, 0], hand: [white] }
monsters:
  - { id: guardian, monster: stone-guardian, at: [5, 0], draws: [blue] }
steps:
  - { actor: ana, action: scry, target: guardian }
expect:
  creatures: { guardian: { peeked: blue } }
