import { beforeAll, expect, test } from 'vitest';
import { flagUses } from '#shared/games/adventure/editing';
import {
  adventureSimulator,
  EMPTY_STAGE,
  createAdventure,
  createBot,
} from '#shared/games/adventure';
import { exitsOf, followEvent, MESSAGE_KINDS } from '#shared/games/adventure';
import { adventureModel } from '#shared/games/adventure/editing/model';
import { Random } from '#shared/kernel';
import { ICON_SET } from '#shared/print/icon-set';
import { playRuns } from '#shared/simulation/study';
import { content, Outing, skarrow } from '#tests/support/adventure';

const at = (event, flags = [], items = []) =>
  new Outing(skarrow, { from: { event, flags, items, xp: 0 } });
const QUESTIONS = ['Ask about RB', 'Ask about the City of Gods', 'Ask about the monsters'];
const said = (events) =>
  events.flatMap(({ type, text }) => (type === 'told' ? text : [])).join(' ');

test('the story has over 70 events, and no dead end, missing picture, idle flag or idle item', () => {
  expect(skarrow.events.length).toBeGreaterThan(70);
  expect(adventureModel.inspectPack(content, content)).toEqual([]);
  expect(flagUses(skarrow).filter(({ readBy }) => readBy.length === 0)).toEqual([]);
  const given = JSON.stringify(skarrow)
    .match(/"gives":\[[^\]]+/g)
    .join();
  expect(content.items.filter(({ id }) => !given.includes(`"${id}"`))).toEqual([]);
  const icons = Object.values(content).flatMap((items) => items.map(({ icon }) => icon));
  expect(icons.filter((icon) => !ICON_SET.has(icon))).toEqual([]);
});

test('every hero’s every skill is called on at least three times', () => {
  const called = Object.groupBy(
    skarrow.events.flatMap(({ choices }) => choices),
    ({ feature }) => feature,
  );
  const skills = content.heroes
    .flatMap(({ features }) => features)
    .filter(({ type }) => type === 'skill');
  expect(skills.filter(({ id }) => !(called[id]?.length >= 3))).toEqual([]);
});

test('four villagers each answer the three questions in their own voice', () => {
  const answers = Object.entries({
    gault: 'Gault',
    ansa: 'Ansa',
    marrow: 'Marrow',
    pip: 'Pip',
  }).flatMap(([event, speaker]) => {
    const outing = at(event);
    return QUESTIONS.map(
      (question) => outing.press(question).find((one) => one.speaker === speaker).text,
    );
  });
  expect(new Set(answers).size).toBe(12);
});

test('a good check sees through the one-eyed man, who killed RB, and his advice turns an ambush', () => {
  const outing = at('gault');
  outing.press(QUESTIONS[0]);
  outing.load([20, 20]).press('Watch his hands while he denies it');
  expect(outing.state.flags).toContain('gault-lied');
  expect(said(at('gault-comes').events)).toContain('So I killed him.');
  outing.press('Back away');
  expect(at('ford-fight').view.options[0].label).toBe('Brace yourselves');
  expect(at('ford-fight', ['gault-advice']).view.options[0].label).toBe('Stand and fight');
});

test('the boy talks only once he is caught or helped, and knows the Hydra’s weakness', () => {
  const leadsToPip = (event) => exitsOf(event).some(({ branch }) => branch.to === 'pip');
  expect(skarrow.events.filter(leadsToPip).map(({ id }) => id)).toEqual(['bread', 'pip-caught']);
  const outing = at('bread', [], ['purse']);
  outing.press('Pay for the loaf');
  expect(said(outing.press(QUESTIONS[2]))).toMatch(/Hydra.*Chill Touch/);
});

test('the woman in pirate’s clothes attacks after her answers, however the party leaves', () => {
  const ways = exitsOf(skarrow.events.find(({ id }) => id === 'marrow')).flatMap(
    ({ branch }) => branch.to ?? [],
  );
  expect(ways.map((id) => at(id).view.options[0].kind)).toEqual(['fight', 'fight', 'fight']);
  const outing = at('marrow');
  for (const label of [...QUESTIONS, 'Ask what is for dinner']) outing.press(label);
  expect(outing.press('Brace yourselves')[0].monsters.map(({ kind }) => kind)).toContain('marrow');
});

test('three routes lead to the city, and none to success but past the Hydra', () => {
  const reach = (from, avoiding) => {
    const seen = new Set([from]);
    for (const id of seen) {
      if (avoiding.includes(id)) continue;
      const event = skarrow.events.find((one) => one.id === id);
      for (const { branch } of exitsOf(event)) if (branch.to) seen.add(branch.to);
    }
    return seen;
  };
  const routes = ['jetty', 'stair', 'cave'];
  for (const route of routes) {
    expect(
      reach(
        'cabin',
        routes.filter((other) => other !== route),
      ),
    ).toContain('avenue');
  }
  expect(reach('cabin', routes)).not.toContain('avenue');
  expect(reach('cabin', ['hydra', 'hydra-asleep'])).not.toContain('home');
});

let outings;
beforeAll(() => {
  const game = createAdventure(content);
  outings = Array.from({ length: 10 }, (_, seed) => {
    const [outing, random] = [new Outing(skarrow, { seed }), new Random(seed)];
    const bot = createBot(game, seed % 2 ? 'random' : 'tactical');
    const steps = [{ events: [...outing.events], view: outing.view }];
    while (outing.seat) {
      const events = outing.play(bot.choose(steps.at(-1).view, outing.seat, random));
      steps.push({ events, view: outing.view });
    }
    return { outing, steps };
  });
});

test('events alone keep the picture true', () => {
  const shown = ({ scene, heroes, monsters, active }, withFoes) => {
    const creatures = [...heroes, ...(withFoes ? monsters : [])];
    const sprites = creatures.map((one) => [one.id, one.hp, one.maxHp, one.heads, one.conditions]);
    return JSON.stringify([scene, active, sprites]);
  };
  for (const { steps } of outings) {
    let tableau = EMPTY_STAGE;
    for (const { events, view } of steps) {
      tableau = events.reduce(followEvent, tableau);
      // The fallen stay on show behind the victory's pop-up.
      const withFoes = view.phase !== 'victory';
      expect(shown(tableau, withFoes)).toBe(shown(view, withFoes));
    }
  }
});

test('the console has five kinds of message, each with its prefix', () => {
  const messages = outings.flatMap(({ outing }) => outing.console);
  expect(new Set(messages.map(({ kind }) => kind))).toEqual(new Set(MESSAGE_KINDS));
  expect(messages.filter(({ prefix, text }) => !prefix || /undefined|NaN|null/.test(text))).toEqual(
    [],
  );
});

test('the tactical bot far outlives the random one, and both endings are reached', () => {
  const play = (bot) =>
    playRuns(adventureSimulator.prepare(content, { bot }), { seed: 1, first: 0, count: 30 });
  const [tactical, random] = [play('tactical'), play('random')];
  expect(tactical.wins).toBeGreaterThan(random.wins + 10);
  expect(tactical.outcomes.success + tactical.outcomes.failure).toBe(30);
  expect(tactical.tables.beaten.hydra).toBe(tactical.wins);
  expect(Object.values(random.tables['fell at']).reduce((a, b) => a + b)).toBe(
    random.outcomes.failure,
  );
});
