monsters:
  - id: masked-oracle
    name: Masked Oracle
    icon: duality-mask
    description: It tells you what it will do. The sun mask and the moon mask mean different things by it.
    question: You can see its next bead. Which mask should read it?
    scales_with_party: true
    hp: 23
    size: 2
    stats: { armor: 1, speed: 2 }
    immune: [push, slowed, stunned, damaging]
    triggers:
      - name: Foretell
        when: battle_start
        text: Its next bead is always shown.
        effects: &foretell [{ action: peek, who: self }]
      - { name: Foretell, when: turn_end, text: Its next bead is always shown., effects: *foretell }
      - name: Turn the Mask
        when: hit
        text: Each hit puts it in the other Mask state, Sun or Moon.
        effects:
          - { action: apply, condition: moon-mask, who: self }
          - {
              action: cure,
              conditions: [moon-mask],
              who: self,
              if: "stacks(self, 'moon-mask') > 1",
            }
          - { action: enter_state, state: moon_mask, if: "stacks(self, 'moon-mask')" }
          - { action: enter_state, state: sun_mask, if: "not stacks(self, 'moon-mask')" }
    beads: { red: 3, blue: 3, green: 2 }
    start_state: sun_mask
    states:
      high_noon:
        damage: 2
        range: 6
        area: 2 targets
        transitions: &sun { red: high_noon, blue: sun_mask, green: sunburst }
      sun_mask: { damage: 1, power: 4, agility: 9, modifiers: [feint], range: 6, transitions: *sun }
      sunburst: { damage: 1, area: radius 2, transitions: *sun }
      midnight:
        damage: 3
        range: 6
        targeting: strongest
        transitions: &moon { red: moon_mask, blue: midnight, green: undertow }
      moon_mask: { damage: 1, power: 6, agility: 8, range: 6, transitions: *moon }
      undertow:
        damage: 2
        range: 8
        targeting: farthest
        push: -3
        applies: [slowed]
        transitions: *moon
    difficulty:
      heroic:
        hp_percent: 90
        states:
          moon_mask: { applies: [poisoned] }
        triggers:
          - name: Eclipse
            when: rotation_end
            if: stacks(self, 'moon-mask')
            effects: [{ action: damage, amount: 1, who: enemies }]

conditions:
  - id: moon-mask
    name: Moon Mask
    icon: moon
    boon: true
    stacks: 2
    text: The Oracle reads its beads by the Moon, until the next hit turns the mask.
