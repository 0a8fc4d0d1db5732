import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import * as rules from '#shared/games/battle';
import { Random } from '#shared/kernel';
import { battle, lookup } from '#tests/support/battle';
import { battleSubject, bosses } from './battle-subject';
import { testConformance } from './suite';

const { BEADS, SLOTS, cloneState, followEvent, stackAt } = rules;
const standing = (state) => state.creatures.filter(({ defeated }) => !defeated);
const eventsOf = (run) => run.journal.entries.flatMap((entry) => entry.events);
const byChance = ({ type, paid }) =>
  ['beads_drawn', 'bag_refilled', 'peeked'].includes(type) || (type === 'beads_discarded' && !paid);

function belongings({ creatures, dropped }) {
  const carried = creatures.flatMap(({ gear }) =>
    gear ? [...SLOTS.flatMap((slot) => gear[slot] ?? []), ...gear.backpack] : [],
  );
  return [...carried, ...dropped.map(({ item }) => item)].sort();
}

/** A position without the bookkeeping that no screen shows. */
function shown({ creatures, ground, dropped, now, ending, turn }) {
  const hidden = { reacted: null, spentTiles: null, shaken: null };
  return {
    creatures: creatures.map((one) => ({ ...one, ...hidden, windup: one.windup?.tiles })),
    tiles: ground.cells.map((cell) => ground.stacks[cell]),
    actor: turn?.actor,
    dropped,
    now,
    ending,
  };
}

describe('the battle', () => {
  const playthroughs = testConformance(battleSubject);
  const steps = () => playthroughs().flatMap((run) => run.steps);

  /** Calls back with each event and the view just before it. */
  function watch(look) {
    for (const events of playthroughs().map(eventsOf)) {
      const view = cloneState(events[0].view);
      for (const event of events) {
        look(view, event);
        followEvent(view, event);
      }
    }
  }

  test('random play covers every boss, map, weapon and party size, and the rarer events', () => {
    const { setups } = battleSubject;
    const distinct = (read) => new Set(setups.flatMap(read)).size;
    const boss = (setup) => setup.monsters[0].monster;
    expect(distinct((one) => boss(one) + one.map.name)).toBe(
      bosses.length * lookup.maps.all.length,
    );
    expect(distinct((one) => boss(one) + one.heroes.length)).toBe(bosses.length * 4);
    expect(distinct((one) => one.heroes.map(({ build }) => build.gear.weapon))).toBe(
      lookup.weapons.all.length,
    );
    const seen = playthroughs()
      .flatMap(eventsOf)
      .map((event) => event.ending ?? event.manner ?? event.type);
    const wanted = 'victory defeat phase_entered summoned wound_up reacted push slide healed';
    expect([...new Set(seen)]).toEqual(expect.arrayContaining(wanted.split(' ')));
  });

  test('beads are conserved, and no hand passes its limit', () => {
    watch((view) => {
      for (const one of view.creatures) {
        const whole = one.hand ? lookup.rules.beads.bag : rules.phaseOf(lookup, one).beads;
        for (const bead of BEADS) {
          const piles = [one.bag[bead], one.discard[bead], one.hand?.[bead] ?? 0];
          assert.ok(Math.min(...piles) >= 0);
          assert.equal(piles[0] + piles[1] + piles[2], whole[bead]);
        }
        if (one.hand) assert.ok(rules.countBeads(one.hand) <= 5);
      }
    });
  });

  test('items are conserved but for the consumable just used, and gear stays legal', () => {
    for (const { before, after, input } of steps()) {
      const used = input.action === 'use' ? [input.item] : [];
      assert.deepEqual([...belongings(after.state), ...used].sort(), belongings(before.state));
      for (const { gear } of after.state.creatures) {
        if (gear) assert.equal(rules.checkGear(lookup, gear), null);
      }
    }
  });

  test('no two creatures share a tile, and none begins a turn in a wall or a pit', () => {
    watch((view, event) => {
      const creatures = standing(view);
      assert.equal(new Set(creatures.map(({ at }) => String(at))).size, creatures.length);
      if (event.type !== 'turn_started') return;
      for (const { at, hp, maxHp } of creatures) {
        assert.ok(hp > 0 && hp <= maxHp);
        assert.ok(!stackAt(view.ground, at).some(({ id }) => id === 'impassable' || id === 'pit'));
      }
    });
  });

  test('the defeated never act, and nothing more befalls them', () => {
    watch((view, { type, creature, attacker, target, summoner }) => {
      if (type === 'turn_ended') return;
      for (const id of [creature, attacker, target, summoner].filter(Boolean)) {
        assert.equal(rules.creatureById(view, id).defeated, false, `${id} in ${type}`);
      }
    });
  });

  test('the lowest clock acts, and nobody is lapped', () => {
    watch((view, event) => {
      if (event.type !== 'turn_started') return;
      const clocks = standing(view).map(({ clock }) => clock);
      assert.equal(rules.creatureById(view, event.creature).clock, Math.min(...clocks));
      assert.ok(event.now >= view.now && Math.max(...clocks) - event.now < 8);
    });
  });

  test('every preview equals what then happens', () => {
    for (const { before, seat, input, events } of steps()) {
      const preview = rules.previewInput(lookup, battle.view(before.state, [seat]), seat, input);
      const next = events.findIndex(({ type }) => /^(turn_started|rotation_ended)$/.test(type));
      const turn = next < 0 ? events : events.slice(0, next);
      assert.deepEqual(
        preview.events,
        turn.filter((event) => !byChance(event)),
      );
      const drawn = turn.filter((one) => one.type === 'beads_drawn' && one.creature === seat);
      assert.equal(preview.draws, drawn.flatMap(({ beads }) => beads).length);
      if (!preview.landing) continue;
      assert.equal(preview.landing.clock, turn.find(({ type }) => type === 'turn_ended').clock);
    }
  });

  test('following the events reproduces all that a screen shows', () => {
    for (const { journal, positions } of playthroughs()) {
      const view = cloneState(journal.entries[0].events[0].view);
      journal.entries.forEach(({ events }, index) => {
        for (const event of events) followEvent(view, event);
        assert.deepEqual(shown(view), shown(battle.view(positions[index].snapshot.state, [])));
      });
    }
  });

  test('every aim on offer is legal, and a legal aim is on offer', () => {
    const random = Random.named(1, 'aims');
    const turns = steps().filter(({ input }) => input.type === 'action');
    for (const { before, seat } of random.shuffled(turns).slice(0, 200)) {
      const { state } = before;
      for (const { input, refusal, target } of rules.actionOptions(lookup, state, seat)) {
        const aims = rules.legalAims(lookup, state, seat, input);
        assert.equal(aims.length === 0, refusal !== null);
        for (const aim of aims) assert.equal(battle.check(state, seat, aim), null);
        if (target !== 'destination' && target !== 'tile') continue;
        const to = rules.creatureById(state, seat).at.map((at) => at + random.below(7) - 3);
        const offered = aims.some((aim) => String(aim.to) === String(to));
        assert.equal(battle.check(state, seat, { ...input, to }) === null, offered);
      }
    }
  });

  test('the log can describe every event', () => {
    const silent = new Set();
    watch((view, event) => {
      const line = rules.describeEvent(lookup, view, event);
      if (!line) return void silent.add(event.type);
      assert.match(line.text, /^\S.*[.!]$/);
      assert.doesNotMatch(line.text, /undefined|null|NaN|\[object| {2}/);
    });
    const mayBeSilent = 'turn_started turn_ended attack_made conditions_changed gear_changed';
    expect(mayBeSilent.split(' ')).toEqual(expect.arrayContaining([...silent]));
  });
});
