import { describe, expect, test } from 'vitest';
import { findModel } from '#electron/host/catalog';
import { battleSpec } from '#shared/games/battle/simulation/spec';
import { loadParts } from '#shared/games/catalog';
import { Random } from '#shared/kernel';
import * as simulation from '#shared/simulation';
import { shippedContent } from '#tests/support/content';
import { contentWith, SPARRING } from '#tests/support/sparring';

const { changeBetween, changeWith, explain, findingsOf, flagOf, prepareStudy } = simulation;
const { estimateOf, leverSteps, leverVariant, settledPicks, withReplacements } = simulation;

/** Plays in this thread, in chunks of any size, as a pool would. */
function playerOf(spec, chunk = Infinity) {
  return async (subject, studies) =>
    studies.map((rest) => {
      const study = { ...subject, ...rest };
      const experiment = prepareStudy(spec, study);
      const play = study.variants ? simulation.pairPlayer(spec, study) : simulation.playRuns;
      const tallies = [];
      for (let done = 0; done < study.runs; done += chunk) {
        const [first, count] = [(study.first ?? 0) + done, Math.min(chunk, study.runs - done)];
        tallies.push(play(experiment, { ...study, first, count }));
      }
      return simulation.mergeTallies(tallies.reverse());
    });
}

const play = playerOf(battleSpec);

function questionOf(content, picks, runs, spec = battleSpec) {
  return { content, picks: settledPicks(spec, content, picks), runs, seed: 1 };
}

/** The heroes' hundred numbers are left out, for speed. */
async function explained(question) {
  const parameters = (...args) =>
    battleSpec.parameters(...args).filter(({ place }) => place.kind === 'monsters');
  return (await Array.fromAsync(explain(play, { ...battleSpec, parameters }, question))).at(-1);
}

const PLANTED = `
items:
  - { id: bomb, name: Bomb, kind: consumable, target: enemy, range: 9, effects: [{ action: damage, amount: 9 }] }
  - { id: charm, name: Charm, kind: accessory }
heroes:
  - { id: sapper, name: Sapper, class: warden, attributes: { str: 3, dex: 3, mnd: 3, spr: 3 },
      gear: { weapon: cudgel, accessory: charm, backpack: [bomb] } }
monsters:
  - id: ogre
    name: Ogre
    hp: 4
    beads: { red: 1, blue: 3 }
    start_state: leer
    states:
      leer: { transitions: { red: crush, blue: leer } }
      crush: { damage: 30, range: 6, transitions: { red: crush, blue: leer } }
      sulk: { damage: 7, transitions: { red: leer, blue: leer } }
  - id: wall
    name: Wall
    hp: 5
    stats: { armor: 99 }
    beads: { red: 1 }
    states:
      topple: { damage: 30, range: 6 }
  - id: hedgehog
    name: Hedgehog
    hp: 4
    size: 2
    beads: { red: 1 }
    states:
      doze: {}
    parts: [{ id: snout, hp: 2, on_break: [{ action: apply, condition: grudge, stacks: 2, who: self }] }]
    aura: { range: 1, enemies: { evasion: -1 } }
    triggers:
      - { when: damaged, name: Spines, effects: [{ action: damage, amount: 30 }] }
      - { when: turn_end, if: 'rotation > 50', effects: [{ action: heal, amount: 1, who: self }] }
conditions:
  - { id: grudge, name: Grudge, stacks: 3, stats: { power: 1 } }
scenarios:
  - { id: ogre, name: Ogre, map: yard, monsters: [{ monster: ogre }], party: [pupil], intended_heroes: 1 }
  - { id: wall, name: Wall, map: yard, monsters: [{ monster: wall }], party: [sapper], intended_heroes: 1 }
  - { id: hedgehog, name: Hedgehog, map: yard, monsters: [{ monster: hedgehog }], party: [pupil], intended_heroes: 1 }
`;
const content = contentWith(SPARRING, PLANTED);

describe('a planted cause is found:', () => {
  test('a state that does all the harm, and a number that matters not at all', async () => {
    const question = questionOf(content, { scenario: 'ogre', bot: 'plain' }, 80);
    const result = await explained(question);
    const { rate, defeats, levers, without } = result;
    expect(defeats).toMatchObject([{ cause: 'Crush', phase: 1, runs: 80 - rate.wins }]);
    const [harmful] = without.filter(({ mechanic }) => mechanic.kind === 'state');
    expect(harmful).toMatchObject({ mechanic: { id: 'crush' }, clear: true });
    expect(flagOf(harmful)).toBe('dominant');
    expect(flagOf(without.find(({ mechanic }) => mechanic.id === 'sulk'))).toBe('never used');
    const idle = levers.filter(({ key }) => /sulk|crush\.damage/.test(key));
    expect(idle.length).toBeGreaterThan(3);
    expect(idle.filter(({ change, clear }) => change !== 0 || clear)).toEqual([]);

    const findings = findingsOf(battleSpec, result);
    expect(findings.map(({ text }) => text)).toEqual([
      'Most defeats begin with Crush in phase 1 (100%).',
      expect.stringMatching(/^(Raising|Lowering) “.+” from \d+ to \d+ (adds|costs) \d+ points\.$/),
      expect.stringMatching(/^Taking away Crush adds \d+ points\.$/),
    ]);
    // Each sentence's run shows what it says.
    const endingOf = (run, items) => {
      const changed = withReplacements(battleSpec, content, items);
      const study = {
        content: changed,
        ...simulation.planStudy(battleSpec, changed, question.picks),
      };
      const match = simulation.recordRun(prepareStudy(battleSpec, study), {
        seed: 1,
        run,
        contentHash: '',
      });
      return match.state.ending;
    };
    const [defeat, , { run, removal }] = findings;
    expect([endingOf(defeat.run), endingOf(run), endingOf(run, removal.mechanic.items)]).toEqual([
      'defeat',
      'defeat',
      'victory',
    ]);

    const { hp_over_time: curves, heat } = battleSpec.details(result.tally);
    const ends = curves.map(({ side, ending, shares }) => [ending, side, shares[0], shares.at(-1)]);
    expect(ends).toContainEqual(['victory', 'heroes', 1, 1]);
    expect(ends).toContainEqual(['defeat', 'heroes', 1, expect.closeTo(0, 1)]);
    expect(heat.hurt.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(30 * (1 - rate.rate));
  });

  test('an item that wins alone', async () => {
    const { rate, without } = await explained(questionOf(content, { scenario: 'wall' }, 20));
    expect(rate.rate).toBe(1);
    const items = without.filter(({ mechanic }) => ['item', 'weapon'].includes(mechanic.kind));
    expect(items.map(({ mechanic, change, clear }) => [mechanic.id, change, clear])).toEqual([
      ['bomb', -1, true],
      ['cudgel', 0, false],
      ['charm', 0, false],
    ]);
  });

  test('a trigger, among the numbers and parts of abilities', async () => {
    const question = questionOf(content, { scenario: 'hedgehog', bot: 'plain' }, 20);
    const mechanics = battleSpec
      .mechanics(content, question.picks)
      .filter(({ owner }) => owner === 'hedgehog');
    const changes = await Promise.all(
      mechanics.map((one) => changeWith(play, battleSpec, question, one)),
    );
    expect(mechanics.map(({ name }, at) => [name, changes[at].change])).toEqual([
      ['Doze', 0],
      ['Hedgehog’s Spines', 1],
      ['Hedgehog’s turn end trigger', 0],
      ['Hedgehog’s Snout', 0],
      ['Hedgehog’s aura', 0],
    ]);
    expect(leverSteps(battleSpec, question).map(({ key }) => key)).toEqual(
      expect.arrayContaining([
        'monsters.hedgehog.triggers.0.effects.0.amount',
        'monsters.hedgehog.triggers.1.if',
        'monsters.hedgehog.parts.0.hp',
        'monsters.hedgehog.parts.0.on_break.0.stacks',
        'conditions.grudge.stacks',
      ]),
    );
  });
});

test('two contents are compared on the same seeds, however the runs are split', async () => {
  const { picks } = questionOf(content, { scenario: 'ogre', bot: 'plain' });
  const after = battleSpec.applyChanges(content, [
    { kind: 'monsters', id: 'ogre', path: ['hp'], value: 2 },
  ]);
  const asked = { before: content, after, picks, seed: 1 };
  const change = await changeBetween(play, battleSpec, asked)(60);
  const alone = async (one) => {
    const study = { ...simulation.planStudy(battleSpec, one, picks), runs: 60, seed: 1 };
    return estimateOf((await play({ content: one }, [study]))[0]);
  };
  expect(change).toMatchObject({
    before: await alone(content),
    after: await alone(after),
    clear: true,
  });
  const inSteps = changeBetween(playerOf(battleSpec, 7), battleSpec, asked);
  expect(await inSteps(10)).toMatchObject({ runs: 10 });
  expect(await inSteps(60)).toEqual(change);
  await expect(
    changeBetween(play, battleSpec, { ...asked, after: contentWith(SPARRING) })(60),
  ).rejects.toThrow('no scenario');
});

const SPECS = (await loadParts('simulation')).map((spec) => [
  spec.game,
  spec,
  shippedContent(findModel(spec.game)),
]);

test.each(SPECS)('%s can be played without any one of its mechanics', async (_, spec, shipped) => {
  const question = questionOf(shipped, { scenario: 'cinder-wyrm' }, 1, spec);
  const mechanics = spec.mechanics(shipped, question.picks);
  expect(mechanics.length).toBeGreaterThan(5);
  const comparisons = mechanics.map(({ items }) => new simulation.Comparison({ items }));
  const brief = { ...spec, prepare: (...args) => ({ ...spec.prepare(...args), maxInputs: 30 }) };
  await simulation.playComparisons(playerOf(brief), spec, question, comparisons, 1);
  expect(comparisons.flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
});

test('where all seats play alike, a part that decides games is no dead weight', async () => {
  const [, kingdoms, shipped] = SPECS.find(([game]) => game === 'kingdoms');
  const [strong, idle] = kingdoms
    .mechanics(shipped, {})
    .filter(({ kind }) => kind === 'bonus')
    .map((one) => one.items[0]);
  const planted = { ...strong, value: { ...strong.value, attack: 30 } };
  const changed = withReplacements(kingdoms, shipped, [planted, idle]);
  const spec = {
    ...kingdoms,
    parameters: () => [],
    mechanics: (...args) => kingdoms.mechanics(...args).slice(0, 2),
  };
  const question = questionOf(changed, {}, 64, spec);
  const result = (await Array.fromAsync(explain(playerOf(spec), spec, question))).at(-1);
  const [decisive, useless] = [strong, idle].map(({ value }) =>
    result.without.find(({ mechanic }) => mechanic.id === value.id),
  );
  // More runs would narrow the interval to this.
  expect(flagOf({ ...decisive, interval: [-0.02, 0.02] })).toBeNull();
  expect(flagOf(useless)).toBe('dead weight');
  expect(findingsOf(spec, result)).toMatchObject([
    {
      text: expect.stringMatching(/turns the result of \d+ of 64 games/),
      removal: decisive,
      run: expect.any(Number),
    },
    { text: expect.stringContaining('All seats play alike') },
  ]);
});

test.each(SPECS.filter(([game]) => game === 'adventure'))(
  'a run of %s that is not played again would have gone exactly the same',
  (_, spec, shipped) => {
    const question = questionOf(shipped, {}, 0, spec);
    const tallyOf = ({ items, ...variant }, first) => {
      const study = { ...simulation.planStudy(spec, shipped, question.picks), ...variant };
      const experiment = prepareStudy(spec, {
        ...study,
        content: withReplacements(spec, shipped, items),
      });
      const tally = simulation.playRuns(experiment, { seed: 1, first, count: 1, detailed: true });
      return [tally.outcomes, simulation.rowsOf(tally, simulation.USED)];
    };
    const variants = [
      ...leverSteps(spec, question).map((step) => leverVariant(spec, question, step)),
      ...spec.mechanics(shipped, question.picks),
    ];
    const runs = Array.from({ length: 8 }, (_, run) => tallyOf({}, run));
    const skipped = new Random(1).shuffled(variants).flatMap((variant) => {
      const run = variant.needs ? runs.findIndex(([, used]) => !used.has(variant.needs)) : -1;
      return run < 0 ? [] : { variant, run };
    });
    expect(skipped.length).toBeGreaterThan(10);
    for (const { variant, run } of skipped.slice(0, 12))
      expect(tallyOf(variant, run), variant.needs).toEqual(runs[run]);
  },
);

describe('within the noise', () => {
  test('of 200 changes without effect, looked at again and again, few studies call any clear', () => {
    const random = new Random(1);
    const alarms = Array.from({ length: 40 }, () => {
      const all = Array.from({ length: 200 }, () => ({ runs: 0, gained: 0, lost: 0 }));
      let [naive, strict] = [false, false];
      for (let look = 0; look < 5; look++) {
        for (const pairs of all) {
          for (let run = 0; run < 20; run++, pairs.runs++)
            pairs[random.below(2) ? 'gained' : 'lost']++;
          naive ||= simulation.pairedDifferenceOf(pairs).clear;
          strict ||= simulation.isBeyondChance(pairs, all.length);
        }
      }
      return { naive, strict };
    });
    expect(alarms.filter(({ naive }) => naive).length).toBe(40);
    expect(alarms.filter(({ strict }) => strict).length).toBeLessThanOrEqual(2);
    expect(simulation.isBeyondChance({ runs: 50, gained: 16, lost: 0 }, 200)).toBe(true);
  });

  test.each([
    [{ random: 0.97, plain: 0.99, tactical: 1 }, 2000, /trivial/],
    [
      { random: 0, plain: 0.1, tactical: 0.65, expert: 0.97 },
      2000,
      /55 points more.*another 32 points.*easy/,
    ],
    [{ random: 0.4, plain: 0.5, tactical: 0.5, expert: 0.5 }, 2000, /luck decides/],
    [{ random: 0, plain: 0, tactical: 0, expert: 0.02 }, 200, /hopeless/],
    [{ random: 0.3, plain: 0.4, tactical: 0.6, expert: 0.8 }, 10, /^$/],
  ])('the ladder %j after %i runs reads %s', (rates, runs, words) => {
    const estimates = Object.entries(rates).map(([rung, rate]) => [
      rung,
      estimateOf({ wins: rate * runs, runs }),
    ]);
    expect(simulation.describeSkill(Object.fromEntries(estimates), 'fight').join(' ')).toMatch(
      words,
    );
  });
});
