import { describe, expect, test } from 'vitest';
import * as battle from '#shared/games/battle';
import { battlePrint } from '#shared/games/battle/print';
import { playOut, sumOf } from '#shared/kernel';
import { buildComponents, planKit, printRequestSchema } from '#shared/print';
import { content } from '#tests/support/battle';
import { cookbookContent } from '#tests/support/recipes';

function kitOf(from, kit) {
  const order = printRequestSchema.parse({ game: 'battle', kit, options: { inkSaving: true } });
  const [{ sections }] = buildComponents(battlePrint, order, from, {});
  const pieces = sections.flatMap((section) => section.pieces ?? []);
  const cards = sections.flatMap((section) => section.cards ?? []);
  const copiesOf = (all, isMeant) => sumOf(all.filter(isMeant), ({ copies }) => copies);
  return {
    /** A creature's tokens may be numbered. */
    pieces: (name, after = '') =>
      copiesOf(pieces, (one) => one.name.replace(/ \d+(?=$| wheel$)/, '') === name + after),
    cards: (name) => copiesOf(cards, ({ front }) => front.name === name),
    /** Of every sheet but the one with the checklist. */
    text: JSON.stringify(sections.slice(1).map((section) => section.blocks)),
  };
}

/** The most of each piece that the fights had on the table at once, and the names that they used. */
function playFights(from, { scenario, players, difficulty }) {
  const game = battle.createBattle(battle.contentAt(from, difficulty));
  const { lookup } = game;
  const setup = battle.planScenario(lookup, scenario, players);
  const [pieces, cards, rules] = [new Map(), new Set(), new Set()];
  const note = (view) => {
    const now = new Map();
    const add = (name, count = 1) => now.set(name, (now.get(name) ?? 0) + count);
    for (const creature of view.creatures.filter(({ defeated }) => !defeated)) {
      const name = lookup.monsters.find(creature.definition)?.name ?? creature.name;
      add(name);
      add(`${name} wheel`);
      for (const { id, stacks = 1 } of creature.conditions) {
        const condition = lookup.conditions.get(id);
        add(condition.name);
        rules.add(condition.name);
        if (condition.stacks > 1) add(`${condition.name} ×1`, Math.min(stacks, 4));
      }
      // A ward never draws from its bag.
      for (const pile of creature.ward ? [] : [creature.bag, creature.discard, creature.hand ?? {}])
        for (const [colour, count] of Object.entries(pile))
          add(`${colour[0].toUpperCase()}${colour.slice(1)} bead`, count);
      if (creature.windup) now.set('Wind-up', 1);
      if (creature.reacted) add('Reacted');
      if (creature.kind === 'monster') cards.add(name);
    }
    for (const [name, count] of now) pieces.set(name, Math.max(count, pieces.get(name) ?? 0));
  };
  for (const [seed, bot] of [
    battle.battleBots.random,
    battle.battleBots.plain,
    battle.battleBots.random,
  ].entries()) {
    let view;
    const player = bot(game);
    const onEvent = (event) => {
      for (const { at, stack } of event.type === 'terrain_changed' ? event.tiles : []) {
        const ids = (tile) => tile.map(({ id }) => id);
        const [printed, now] = [ids(battle.stackAt(battle.groundOf(setup.map), at)), ids(stack)];
        for (const id of now.filter((one) => !printed.includes(one))) {
          pieces.set(`${lookup.terrain.get(id).name} marker`, 1);
          rules.add(lookup.terrain.get(id).name);
        }
        if (printed.some((id) => !now.includes(id))) pieces.set('Gone', 1);
      }
      if (event.type === 'state_entered') rules.add(event.name);
      if (event.type === 'action_taken') {
        const action = lookup.actions.find(event.action);
        if (action) (action.common ? rules : cards).add(action.name);
        if (event.item) cards.add(battle.gearName(lookup, event.item));
      }
      if (event.type === 'battle_started') view = battle.cloneState(event.view);
      else battle.followEvent(view, event);
      if (event.type === 'turn_ended' || event.type === 'battle_started') note(view);
    };
    playOut(game, { setup, seed, botFor: () => player, maxInputs: 60, onEvent });
  }
  return { pieces, cards, rules };
}

function missingFrom(from, order) {
  const kit = kitOf(from, order);
  const { pieces, cards, rules } = playFights(from, order);
  const text = kit.text;
  expect(pieces.size).toBeGreaterThan(6);
  return [
    ...[...pieces].filter(([name, count]) => kit.pieces(name) < count).map(String),
    ...[...cards].filter((name) => kit.cards(name) === 0),
    ...[...rules].filter((name) => !text.includes(name)),
  ];
}

describe('simulated fights use nothing that their kit lacks', () => {
  const parties = [
    { players: 2, difficulty: 'standard' },
    { players: 4, difficulty: 'heroic' },
  ];
  test.each(cookbookContent.scenarios.map(({ id }) => id))('%s', (scenario) => {
    for (const party of parties)
      expect(missingFrom(cookbookContent, { scenario, ...party })).toEqual([]);
  });
});

const duel = (changes) =>
  battle.mergePacks([
    content,
    battle.packSchema.parse({
      conditions: [{ id: 'fury', name: 'Fury', stacks: 12 }],
      monsters: [
        { id: 'ox', name: 'Ox', hp: 9, states: { gore: { damage: 1 } }, ...changes },
        { id: 'fly', name: 'Fly', minion: 'swarm', hp: 1, states: { bite: { damage: 1 } } },
      ],
      scenarios: [
        {
          map: content.maps[0].id,
          party: [content.heroes[0].id],
          name: 'Duel',
          id: 'duel',
          monsters: [{ monster: 'ox' }],
          party_sizes: [],
        },
      ],
    }),
  ]);

test('a kit holds its own party and monsters, and no others', () => {
  const [first, second, third] = content.heroes;
  const kit = kitOf(duel({}), { scenario: 'duel', heroes: [second.id, second.id, third.id] });
  expect([first, second, third].map(({ name }) => kit.pieces(name))).toEqual([0, 2, 1]);
  expect(kit.cards(battle.gearName(battle.indexContent(content), second.gear.weapon))).toBe(2);
  expect([kit.pieces('Ox'), kit.pieces('Fly'), kit.pieces('Fury')]).toEqual([1, 0, 0]);
  expect(kit.pieces('Red bead')).toBe(3 * content.rules.beads.bag.red);
});

test('the sheets say how the boss keeps pace with a larger party', () => {
  const pack = duel({ scales_with_party: true });
  const lookup = battle.indexContent(pack);
  const [{ pace }] = battle.planScenario(lookup, 'duel', 4).monsters;
  expect(kitOf(pack, { scenario: 'duel', players: 4 }).text).toContain(
    battle.describePace(lookup, pace),
  );
});

test('there are tokens for as many minions as a formula allows, and markers for every stack', () => {
  const summon = { action: 'summon', minion: 'fly', limit: '2 * heroes() + 1' };
  const triggers = [
    { when: 'hit', effects: [summon, { action: 'apply', condition: 'fury', who: 'self' }] },
  ];
  const kit = kitOf(duel({ triggers }), { scenario: 'duel', players: 3 });
  expect([kit.pieces('Fly'), kit.pieces('Fury', ' ×1'), kit.pieces('Fury', ' ×5')]).toEqual([
    7, 4, 2,
  ]);
});

test.each([
  [{ scenario: 'stone-guardain' }, 'did you mean `stone-guardian`'],
  [{ players: 9 }, 'for 1 to 4 players, not 9'],
  [{ heroes: ['nobody'] }, 'no hero `nobody`'],
  [{ players: 1, heroes: ['wren', 'wren'] }, 'too many'],
  [{ difficulty: 'brutal' }, 'no difficulty `brutal`'],
])('a kit for %j is refused', (order, reason) => {
  expect(planKit(battlePrint.kit.choices(content), order).reason).toContain(reason);
});

test('a monster that cannot move is not said to approach', () => {
  const words = (speed) => {
    const lookup = battle.indexContent(duel({ stats: { speed }, states: { hum: {} } }));
    return battle.describeMove(lookup, lookup.monsters.get('ox').phases[0].states.get('hum'));
  };
  expect([words(0), words(1)]).toEqual([['Does not attack.'], ['Only approaches.']]);
});
