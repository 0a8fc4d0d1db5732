import { expect, test } from 'vitest';
import { isError } from '#shared/content/editing';
import { compareContents } from '#shared/content/editing/describe-changes';
import { battleModel } from '#shared/games/battle/editing/model';
import { battleSpec } from '#shared/games/battle/simulation/spec';
import { pairPlayer, prepareStudy } from '#shared/simulation';
import { affectedBy, narrowedTo, compareMatchup } from '#shared/simulation/affected';
import { contentWith, SPARRING } from '#tests/support/sparring';

const before = contentWith(SPARRING);

function matchupsAfter(pack) {
  const contents = { before, after: contentWith(SPARRING, pack) };
  const changes = compareContents(battleModel, before, contents.after);
  return { contents, changes, matchups: affectedBy(battleSpec, battleModel, contents, changes) };
}

test('a changed boss is played in its scenario, and a new one alone under a name of its own', () => {
  const { changes, matchups } = matchupsAfter(
    'monsters: [{ id: dummy, extends: dummy, hp: 6 }, { id: elder, extends: dummy }]',
  );
  expect(changes.map(({ name }) => name)).toEqual(['Dummy', 'Dummy (elder)']);
  expect(matchups).toEqual([
    { title: 'Dummy (elder)', picks: { monster: 'elder' }, isNew: true },
    { title: 'Sparring', picks: { scenario: 'sparring' }, isNew: false },
  ]);
});

test('the bots get the monsters that can take part, and no others', () => {
  const { contents, matchups } = matchupsAfter(
    'monsters: [{ id: a, extends: dummy }, { id: b, extends: a }, { id: c, extends: a }]',
  );
  const ofB = matchups.filter(({ picks }) => picks.monster === 'b');
  const { after } = narrowedTo(battleSpec, battleModel, contents, ofB);
  expect(after.monsters.map(({ id }) => id).filter((id) => id.length === 1)).toEqual(['a', 'b']);
  expect(battleModel.inspectPack(after, after).filter(isError)).toEqual([]);
});

test('a scenario that has another boss now is played with each version’s own', async () => {
  const { contents, matchups } = matchupsAfter(
    'scenarios: [{ id: sparring, extends: sparring, monsters: [{ monster: post }] }]',
  );
  const play = async (subject, studies) =>
    studies.map((rest) => {
      const study = { ...subject, ...rest, count: rest.runs };
      return pairPlayer(battleSpec, study)(prepareStudy(battleSpec, study), study);
    });
  const rate = await compareMatchup(play, battleSpec, { ...contents, seed: 1 }, matchups[0])(4);
  expect([rate.before.rate > 0, rate.after.rate]).toEqual([true, 0]);
});
