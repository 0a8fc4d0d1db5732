import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { models } from '#electron/host/catalog';
import { convertFiles, differences, encodeText, merged, writePackYaml } from '#shared/content';
import { listOf } from '#shared/content/editing';
import { battleModel } from '#shared/games/battle/editing/model';
import { readContent, shippedContent } from '#tests/support/content';
import { placed } from './fixtures';

const shipped = shippedContent(battleModel);
const find = (content, kind, id) => listOf(content, kind).find((item) => item.id === id);
const wyrm = find(shipped, 'monsters', 'cinder-wyrm');

function read(...texts) {
  const files = Object.fromEntries(texts.map((text, at) => [`${at}.yaml`, text]));
  const { content, problems } = readContent(battleModel, files);
  return { content, problems: placed(problems), elder: find(content, 'monsters', 'elder') };
}

test('merging the differences of two values gives the second', () => {
  const { group } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.nat(2)), tie('group')),
    group: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  }));
  fc.assert(
    fc.property(group, group, (from, to) => {
      expect(merged(from, differences(from, to))).toEqual(to);
      expect(differences(to, to)).toEqual({});
    }),
    { seed: 1 },
  );
});

describe('an item that extends another', () => {
  test('gives only what differs', () => {
    const { elder, problems } = read('{ id: elder, extends: cinder-wyrm, hp: 31 }');
    expect(problems).toEqual([]);
    expect(elder).toEqual({ ...wyrm, id: 'elder', extends: wyrm.id, hp: 31 });
  });

  test('merges objects, replaces lists and removes a key with null, however they are spelled', () => {
    const { elder, problems } = read(`monsters:
      - id: elder
        Extends: Cinder Wyrm
        icon: null
        immune: [push]
        stats: { armor: 2 }
        states: { Fire Breath: { Damage: 3, windup: no } }`);
    expect(problems).toEqual([]);
    expect(elder.icon).toBeUndefined();
    expect(elder.immune).toEqual(['push']);
    expect(elder.stats).toEqual({ ...wyrm.stats, armor: 2 });
    const fire_breath = { ...wyrm.states.fire_breath, damage: 3, windup: false };
    expect(elder.states).toEqual({ ...wyrm.states, fire_breath });
  });

  test('follows a parent in a later file, which may extend the shipped one of its id', () => {
    const { elder, problems } = read(
      'monsters: [{ id: elder, extends: cinder-wyrm, name: Elder }]',
      'monsters: [{ id: cinder-wyrm, extends: cinder-wyrm, hp: 14 }]',
    );
    expect(problems).toEqual([]);
    expect(elder).toEqual({ ...wyrm, id: 'elder', extends: wyrm.id, name: 'Elder', hp: 14 });
  });

  test.each([
    ['{ id: a, extends: cinder-wirm }', /^2:23 error .*no monster `cinder-wirm`.*`cinder-wyrm`/],
    ['{ id: a, extends: a }', /no earlier monster `a`/],
    ['{ id: a, extends: b }\n  - { id: b, extends: a }', /cycle: `a` extends `b` extends `a`/],
    ['{ extends: cinder-wyrm }', /`id` is missing/],
    ['{ id: a, extends: cinder-wyrm, hp: 0 }', /^2:40 error .*`hp` must be at least 1/],
    ['{ id: a, extends: cinder-wyrm, name: null }', /`name` /],
    ['{ id: a, extends: cinder-wyrm, states: { coil: null } }', /no state `coil`/],
  ])('is refused as %s', (item, message) => {
    const { problems } = read(`monsters:\n  - ${item}`);
    expect(problems[0]).toMatch(message);
    expect(problems[0]).toMatch(/ error /);
  });

  test('may end a chain of thousands', () => {
    const weapons = Array.from({ length: 3000 }, (_, at) => ({
      id: `w${at}`,
      extends: `w${at + 1}`,
    }));
    const last = { id: 'w3000', extends: shipped.weapons[0].id, price: 7 };
    const { content, problems } = read(JSON.stringify({ weapons: [...weapons, last] }));
    expect(problems).toEqual([]);
    expect(find(content, 'weapons', 'w0').price).toBe(7);
  });

  test.each(models.map((model) => [model.game, model]))(
    'works for every kind of %s',
    (game, model) => {
      const base = shippedContent(model);
      const kinds = Object.keys(model.kinds).filter((kind) => base[kind].length > 0);
      const lists = kinds.map((kind) => [kind, [{ id: `my-${kind}`, extends: base[kind][0].id }]]);
      const text = JSON.stringify({ game, ...Object.fromEntries(lists) });
      const { content, problems } = readContent(model, { 'mine.json': text });
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      for (const kind of kinds) {
        const { extends: _parent, ...values } = find(content, kind, `my-${kind}`);
        expect(values).toEqual({ ...base[kind][0], id: `my-${kind}` });
      }
    },
  );
});

describe('the rules of a pack', () => {
  test('may be partial, in several files', () => {
    const { content, problems } = read(
      'rules: { beads: { hand_limit: 6 } }',
      'rules: { helpless_turns: 9 }',
    );
    expect(problems).toEqual([]);
    const beads = { ...shipped.rules.beads, hand_limit: 6 };
    expect(content.rules).toEqual({ ...shipped.rules, beads, helpless_turns: 9 });
  });

  test('replace the shipped ones if they are whole', () => {
    const { progression, ...rules } = shipped.rules;
    expect(progression).toBeDefined();
    expect(read(JSON.stringify({ rules })).content.rules).toEqual(rules);
  });

  test('are checked where they are written', () => {
    expect(read('rules:\n  quick_battle: nowhere').problems).toEqual([
      expect.stringMatching(/^2:17 error no scenario `nowhere`/),
    ]);
  });
});

test('a conversion resolves variants, and writes them as they were', () => {
  const text = `rules:
  derived:
    hp: {base: 0}
monsters:
  - id: elder
    extends: cinder-wyrm
    hp: 11
    states:
      fire_breath: {windup: false}
`;
  const files = [{ name: 'pack.yaml', bytes: encodeText(text) }];
  const { pack, kept } = convertFiles(files, () => shipped, { formats: [battleModel] });
  expect(pack.monsters[0].phases).toEqual(wyrm.phases);
  expect(writePackYaml(kept, battleModel)).toBe(text);
});
