rules:
  wheel: { segments: 8, hero_start: 0, monster_start: 2, summon_delay: 2 }
  party: { max_heroes: 4, plain_hp: 3 }
  # For each hero more than two, against a boss that `scales_with_party`
  party_scaling: { hp_percent: 50, pace: 4, lone_hp: 1 }
  beads:
    bag: { red: 3, blue: 3, green: 3, white: 3 }
    hand_limit: 5
    turn_draw: 3
  attributes: { points: 12, min: 1, max: 6 }
  # Each is `base`, plus the attribute divided by `per` and rounded down.
  derived:
    hp: { base: 2, per: 2 } # Spirit
    opening_hand: { base: 2, per: 3 } # Spirit
    evasion: { per: 1 } # Dexterity
    agility: { per: 2 } # Dexterity
    melee_power: { per: 2 } # Strength
    mind_power: { per: 2 } # Mind
    potency: { per: 3 } # Mind
  inventory: { backpack: 4, starting_consumables: 2 }
  unarmed: { damage: 1, power: 1, agility: 1, range: 1 }
  attacks: { precise_agility: 2, crush_damage: 1 }
  reactions: { reposition_movement: 1, brace_condition: braced }
  monsters: { speed: 2, wheel_cost: 2 }
  difficulty: # A boss's own `difficulty` replaces these, key by key
    story:
      hero_hp: 2
      boss: { hp_percent: 80 }
    heroic:
      boss:
        hp_percent: 115
        triggers:
          - name: Vengeance
            when: damaged
            once: rotation
            effects: [{ action: delay, ticks: -2, who: self }]
  terrain_changes:
    - { id: destroy_cover, name: Cover is smashed, remove: [cover, full-cover] }
    - { id: create_hazard, name: The ground burns, add: [damaging] }
    - { id: collapse, name: Rubble falls, add: [impassable] }
    - { id: summon_platform, name: A platform rises, add: [elevated] }
    - { id: smoke, name: Smoke spreads, add: [obscuring] }
    - { id: tangle, name: The ground is tangled, add: [difficult] }
    - { id: freeze, name: The ground freezes, add: [slippery] }
  helpless_turns: 999
  quick_battle: stone-guardian
  progression:
    levels: # From level 2 on
      - { xp: 100, grants: attribute }
      - { xp: 250, grants: specialisation }
      - { xp: 450, grants: attribute }
      - { xp: 700, grants: advanced }
    usual_price: 60
    sale_percent: 50
