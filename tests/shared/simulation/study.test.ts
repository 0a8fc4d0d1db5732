import { describe, expect, test } from 'vitest';
import {
  applyChanges,
  indexContent,
  battleParameters,
  stagePlan,
  studyPlanSchema,
  tallyBattle,
} from '#shared/games/battle';
import { replay } from '#shared/kernel';
import { battleReport } from '#shared/games/battle/simulation/report';
import { battleSpec } from '#shared/games/battle/simulation/spec';
import { playRuns, prepareStudy, recordRun } from '#shared/simulation';
import { contentWith, SPARRING, sparringStudy } from '#tests/support/sparring';

const content = contentWith(SPARRING);
const lookup = indexContent(content);
const prepare = (plan) => prepareStudy(battleSpec, sparringStudy(content, plan));
const stage = (plan) =>
  stagePlan(content, studyPlanSchema.parse({ scenario: 'sparring', ...plan }));
const reportOf = (plan, count = 40) =>
  battleReport(lookup, playRuns(prepare(plan), { seed: 1, first: 0, count }));
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('a study', () => {
  test.each(['ready', 'random'])(
    'with %s heroes, its figures are those of its replays',
    (builds) => {
      const runs = 12;
      const report = reportOf({ builds }, runs);
      const experiment = prepare({ builds });
      const fights = [...Array(runs).keys()].map((run) => {
        const match = recordRun(experiment, { seed: 1, run, contentHash: '' });
        expect(replay(experiment.game, JSON.parse(JSON.stringify(match.journal))).verified).toBe(
          true,
        );
        expect(report.samples[match.state.ending]).toContain(run);
        return tallyBattle(match.journal.entries.flatMap(({ events }) => events)).creatures;
      });
      const total = (kind, key) =>
        sum(fights.flat().map((one) => (one.kind === kind ? one[key] : 0)));
      const counted = (usages) => Math.round(runs * sum(usages.map(({ perFight }) => perFight)));

      expect(counted(report.damageToHeroes)).toBe(total('hero', 'taken'));
      expect(counted(report.damageToMonsters)).toBe(total('monster', 'taken'));
      expect(counted(report.states)).toBe(total('monster', 'draws'));
      expect(sum(report.bossDraws.all.map(([draws, n]) => draws * n))).toBe(
        total('monster', 'draws'),
      );
      expect(report.damageToHeroes).toMatchObject([{ owner: 'Dummy', name: 'Swing' }]);
      expect(report.wins).toBe(report.outcomes.victory);
    },
  );

  test('a fight that cannot end is cut off and counted as stalled', () => {
    const report = reportOf({ monster: 'post', max_inputs: 20 }, 3);
    expect(report).toMatchObject({ rate: 0, outcomes: { stalled: 3 } });
    expect(report.samples.stalled).toEqual([0, 1, 2]);
  });

  test('with one build a party, each fight counts for exactly one weapon and score', () => {
    const { weapons, attributes, runs, wins } = reportOf({ builds: 'alike' });
    expect(weapons.length).toBeGreaterThan(5);
    for (const traits of [weapons, attributes.spr]) {
      expect(sum(traits.map((trait) => trait.runs))).toBe(runs);
      expect(sum(traits.map((trait) => trait.wins))).toBe(wins);
    }
  });

  test('given builds fill the party, starting over if they are too few', () => {
    const builds = [{ ...lookup.heroes.get('pupil'), name: 'Twin' }];
    expect(stage({ builds }).setup.heroes).toHaveLength(1);
    const { heroes } = stage({ builds, players: 3 }).setup;
    expect(heroes.map(({ build }) => build.name)).toEqual(['Twin', 'Twin', 'Twin']);
  });

  const change = (path, value, id = 'dummy') => ({
    changes: [{ kind: 'monsters', id, path, value }],
  });
  test.each([
    [{ scenario: 'sparing' }, 'did you mean `sparring`'],
    [{ monster: 'dumy' }, 'did you mean `dummy`'],
    [{ map: 'yards' }, 'did you mean `yard`'],
    [{ bot: 'constructor' }, 'no bot `constructor`'],
    [{ players: 0 }, 'heroes, not 0'],
    [{ players: 'two' }, 'players'],
    [change(['hp'], 0), 'monsters.dummy.hp cannot be 0'],
    [change(['hp'], 3, 'dumy'), 'did you mean `dummy`'],
    [change(['hpp'], 3), 'no number at monsters.dummy.hpp'],
    [change(['name'], 3), 'no number at monsters.dummy.name'],
    [change(['__proto__', 'hp'], 3), 'no number at'],
  ])('the plan %j is refused with its cause', (plan, cause) => {
    expect(prepare(plan).reason).toContain(cause);
  });

  test('a faulty draft is refused only if the fight needs it', () => {
    const broken = (id) => ({
      ...content,
      monsters: content.monsters.map((one) => (one.id === id ? { ...one, start_state: 'x' } : one)),
    });
    expect(prepareStudy(battleSpec, sparringStudy(broken('dummy'))).reason).toContain(
      'no state `x`',
    );
    expect(prepareStudy(battleSpec, sparringStudy(broken('post')))).not.toHaveProperty('reason');
  });
});

describe('the numbers of a fight', () => {
  const dialsFor = (plan) => battleParameters(lookup, stage(plan).setup);

  test.each([
    [1, 3],
    [2, 5],
  ])('against %i heroes, the HP on offer is the one in force', (players, hp) => {
    const [dial] = dialsFor({ players });
    expect(dial).toMatchObject({ key: 'hp of dummy', value: hp });
    const changes = [{ ...dial.place, value: 40 }];
    expect(stage({ players, changes }).setup.monsters[0].max_hp).toBe(40);
    expect(reportOf({ players, changes }).rate).toBeLessThan(reportOf({ players }).rate);
  });

  test('a boss in another scenario brings the party sizes of its own', () => {
    const plan = { scenario: content.rules.quick_battle, monster: 'dummy', players: 1 };
    const changes = [{ ...dialsFor(plan)[0].place, value: 40 }];
    expect(stage({ ...plan, changes }).setup.monsters[0].max_hp).toBe(40);
  });

  test('a variant’s numbers are told apart from those of a parent of the same name', () => {
    const varied = indexContent(contentWith(SPARRING, 'monsters: [{ id: elder, extends: dummy }]'));
    const setup = { ...stage({}).setup, monsters: [{ monster: 'elder' }] };
    expect(battleParameters(varied, setup)[0].label).toMatch(/^Dummy \(elder\): HP/);
  });

  test('only gear that the party has is on offer, unless builds are drawn', () => {
    const weapons = (dials) =>
      new Set(dials.filter(({ place }) => place.kind === 'weapons').map(({ place }) => place.id));
    expect([...weapons(dialsFor({}))]).toEqual(['cudgel']);
    expect(weapons(battleParameters(lookup, stage({}).setup, true)).size).toBe(
      content.weapons.length,
    );
  });

  test('every number of every scenario can be set to both ends of its range, and reads back', () => {
    const before = JSON.stringify(content);
    const seen = new Set();
    for (const { id: scenario } of content.scenarios) {
      const dials = battleParameters(lookup, stage({ scenario }).setup, true);
      expect(new Set(dials.map(({ key }) => key)).size).toBe(dials.length);
      for (const dial of dials.filter(({ key }) => !seen.has(key) && seen.add(key))) {
        const [from, to] = dial.range(3);
        expect(from, dial.key).toBeLessThan(to);
        for (const value of [from, to]) {
          const staged = stage({ scenario, changes: [{ ...dial.place, value }] });
          expect(staged.reason, dial.key).toBeUndefined();
          if (value === from) continue;
          const anyBuild = dial.place.kind !== 'monsters' && dial.place.kind !== 'scenarios';
          const after = battleParameters(staged.battle.lookup, staged.setup, anyBuild);
          expect(after.find(({ key }) => key === dial.key)?.value, dial.key).toBe(value);
        }
      }
    }
    expect(JSON.stringify(content)).toBe(before);
  });

  test('a party size without an entry gets one', () => {
    const path = ['party_sizes', 3, 'hero_hp'];
    const changed = applyChanges(content, [{ kind: 'scenarios', id: 'sparring', path, value: 2 }]);
    expect(indexContent(changed).scenarios.get('sparring').party_sizes).toMatchObject([
      { heroes: 1, boss_hp: 3, hero_hp: 0 },
      { heroes: 3, hero_hp: 2 },
    ]);
  });
});
