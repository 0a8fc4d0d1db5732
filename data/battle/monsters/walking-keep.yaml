monsters:
  - id: walking-keep
    name: Walking Keep
    icon: castle
    description: It was built to go to the siege by itself. Nobody has told it that the war is over.
    question: Can you bring it down before it reaches the gate?
    scales_with_party: true
    hp: 22
    size: 3
    facing: west
    stats: { armor: 1, speed: 4 }
    immune: [push, difficult, damaging, poisoned, stunned, pinned, trap]
    parts:
      - id: fore-legs
        hp: 5
        arcs: [front]
        on_break: &lame [{ action: apply, condition: lame, who: self }]
      - { id: hind-legs, hp: 5, arcs: [flank, rear], on_break: *lame }
    triggers:
      - name: Onward
        when: rotation_end
        effects: [{ action: enter_state, state: heave }]
    beads: { red: 2, blue: 2, green: 1, white: 1 }
    start_state: loom
    states:
      loom:
        speed: 0
        guard: 1
        transitions: &keep { red: stamp, blue: arrow_slits, green: loom, white: boiling_oil }
      stamp:
        if: distance(self, target) <= 1
        else: arrow_slits
        damage: 2
        power: 5
        agility: 8
        modifiers: [heavy]
        area: radius 1
        speed: 0
        transitions: *keep
      arrow_slits:
        damage: 1
        power: 4
        agility: 8
        modifiers: [feint]
        range: 8
        speed: 0
        transitions: *keep
      boiling_oil:
        damage: 1
        range: 5
        speed: 0
        effects:
          - { action: terrain, effect: create_hazard, around: target, rotations: 1 }
        transitions: *keep
      heave:
        description: It gathers its legs. Whatever it draws next, it marches.
        speed: 0
        transitions: { red: march, blue: march, green: march, white: march }
      march:
        goes_to: [0, 3]
        damage: 1
        area: radius 1
        push: 2
        transitions: *keep
    difficulty:
      heroic:
        hp_percent: 100
        states:
          loom: { name: Trebuchet, damage: 2, power: 6, agility: 8, range: 12, targeting: farthest }
        triggers:
          - name: Falling Masonry
            when: damaged
            once: rotation
            effects: [{ action: damage, amount: 1, who: enemies, within: 2 }]

conditions:
  - { id: lame, name: Lame, icon: broken-bone, stacks: 2, stats: { speed: -1 } }
