import { describe, expect, test } from 'vitest';
import { checkItems } from '#shared/content/editing';
import * as edits from '#shared/games/adventure/editing';
import { adventureModel } from '#shared/games/adventure/editing/model';
import { Outing, content, skarrow, storyOf } from '#tests/support/adventure';
import { readContent } from '#tests/support/content';

const go = (to, more = {}) => ({ text: 'Go', result: { to }, ...more });
const faultsOf = (value) => checkItems(adventureModel, content, [{ kind: 'stories', value }])[0];
const reportOn = (...events) =>
  faultsOf(storyOf(events)).map(({ severity, message }) => `${severity}: ${message}`);

const FILE = `{
  "game": "adventure",
  "stories": [{
    "id": "picnic", "name": "Picnic", "ruleset": "standard", "party": ["monk"],
    "start": "shore", "defeat": "lost",
    "events": [
      { "id": "shore", "name": "Shore", "image": "beach",
        "hurts": "1d4",
        "choices": [{ "text": "Walk", "result": { "to": "meadow" } }] },
      { "id": "meadow", "name": "Meadow", "image": "dawn", "ending": "success" },
      { "id": "lost", "name": "Lost", "image": "grave", "ending": "failure" }
    ]
  }]
}`;

describe('a story file', () => {
  const problemsOf = (text) => readContent(adventureModel, { 'picnic.json': text }).problems;

  test('with a broken link or bad dice gets file, line and cause, both at once', () => {
    expect(problemsOf(FILE)).toEqual([]);
    const broken = FILE.replace('"to": "meadow"', '"to": "medow"').replace('1d4', '1x4');
    expect(problemsOf(broken)).toMatchObject([
      {
        severity: 'error',
        file: 'picnic.json',
        line: 8,
        message: expect.stringMatching(/^story `Picnic`.*`1x4`.*like `d6`/),
      },
      {
        ...{ severity: 'error', file: 'picnic.json', line: 9 },
        message: 'Picnic: event “Shore”: broken link: no event `medow`; did you mean `meadow`?',
      },
    ]);
  });

  test.each([
    ['"defeat": "lost"', '"defeat": "meadow"', /must end in failure/],
    ['"text": "Walk"', '"text": "Walk", "feature": "insigt"', /did you mean `insight`/],
    ['"text": "Walk"', '"text": "Walk", "feature": "quarterstaff"', /is for fights/],
    ['"text": "Walk"', '"text": "Walk", "check": { "failure": {} }', /a check needs a `feature`/],
    ['"hurts": "1d4"', '"gives": ["rop"]', /no item `rop`; did you mean `rope`/],
    ['"id": "lost"', '"id": "shore"', /the id `shore` is here twice/],
  ])('is refused when %s becomes %s', (sound, faulty, cause) => {
    const errors = problemsOf(FILE.replace(sound, faulty)).filter(
      ({ severity }) => severity === 'error',
    );
    expect(errors.map(({ message }) => message).join('\n')).toMatch(cause);
  });
});

describe('the report', () => {
  test('names an unreachable event, a missing picture and a flag that is never set', () => {
    const choices = [go('won'), go('won', { if: ['has-kye'] })];
    expect(
      reportOn(
        { id: 'a', image: 'bech', sets: ['has-key'], choices },
        { id: 'b', choices: [go('won')] },
      ),
    ).toEqual([
      'warning: event “a”: missing picture: no image `bech`; did you mean `beach`?',
      'warning: event “a”: the flag `has-kye` is never set; did you mean `has-key`?',
      'warning: event “b”: unreachable: no way leads to it from the start',
    ]);
  });

  test('names each kind of dead end, and not the events that lead to one', () => {
    const start = { id: 'a', sets: ['f'], choices: [go('b'), go('won')] };
    const deadEnds = (...events) => reportOn(start, ...events).map((line) => line.slice(15));
    expect(deadEnds({ id: 'b', choices: [go('c')] }, { id: 'c' })).toEqual([
      '“c”: dead end: nothing leads on from it, and it is no ending',
    ]);
    expect(deadEnds({ id: 'b', choices: [go('b')] })).toEqual([
      '“b”: dead end: every way from it goes round in a circle',
    ]);
    const closable = ['“b”: dead end: its ways on can all be closed or used up'];
    expect(deadEnds({ id: 'b', choices: [go('won', { if: ['f'] })] })).toEqual(closable);
    expect(deadEnds({ id: 'b', choices: [go('a', { once: true })] })).toEqual(closable);
    expect(
      deadEnds({ id: 'b', choices: [go('won', { if: ['f'] }), go('won', { unless: ['f'] })] }),
    ).toEqual([]);
  });
});

describe('edits', () => {
  test('a new id carries every link along', () => {
    const renamed = edits.renameEvent(
      edits.renameEvent(skarrow, 'square', 'well'),
      'cabin',
      'ship',
    );
    expect(JSON.stringify(renamed)).not.toContain('"square"');
    expect(faultsOf(renamed)).toEqual([]);
    expect(edits.whyNotRename(skarrow, 'square', 'cabin')).toBe('“Postage Due” has that id.');
  });

  test('deleting an event leaves no broken link, and the start cannot be deleted', () => {
    const faults = faultsOf(edits.removeEvent(skarrow, 'fireside'));
    expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(edits.whyNotRemove(skarrow, ['cabin'])).toMatch(/starts there/);
  });

  test('play from here can start at every event, with what the way there brings', () => {
    for (const { id, ending } of skarrow.events) {
      const { view } = new Outing(skarrow, { from: edits.startingPointAt(skarrow, content, id) });
      expect([view.scene.id, view.ending?.result]).toEqual([id, ending]);
    }
    expect(edits.startingPointAt(skarrow, content, 'hatching').items).toContain('egg');
    expect(edits.startingPointAt(skarrow, content, 'hydra').xp).toBeGreaterThan(
      content.rulesets[0].levels[0],
    );
  });

  test('every blank item is sound, and every other kind than a story can be sparred with', () => {
    for (const kind of Object.keys(adventureModel.kinds)) {
      const value = { ...adventureModel.blank(kind, content), id: 'new', name: 'New' };
      expect(checkItems(adventureModel, content, [{ kind, value }])).toEqual([[]]);
    }
    for (const kind of ['heroes', 'monsters', 'items', 'rulesets']) {
      const item = { kind, value: content[kind].at(-1) };
      const story = edits.sparringStory(content, item);
      expect(faultsOf(story)).toEqual([]);
      expect(JSON.stringify(story)).toContain(`"${item.value.id}"`);
    }
  });
});
