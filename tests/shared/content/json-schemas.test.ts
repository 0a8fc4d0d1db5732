import { globSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { publishedSchemas, writeJsonSchema } from '#shared/content/editing/json-schemas';
import { writePackYaml } from '#shared/content';
import { battleModel } from '#shared/games/battle/editing/model';
import { models } from '#electron/host/catalog';
import { dataDir, DUEL, OGRE, shipped } from './fixtures';

const schemas = publishedSchemas(models);

function faultsOf(name) {
  const validate = new Ajv({ strictTuples: false, strictTypes: false }).compile(
    JSON.parse(writeJsonSchema(schemas[name])),
  );
  return (text) =>
    validate(parse(text, { merge: true }))
      ? []
      : validate.errors.map(({ instancePath }) => instancePath);
}

// After a change to a schema: npx vitest run json-schemas -u
test.each(Object.keys(schemas))('the published %s schema is current', async (name) => {
  await expect(writeJsonSchema(schemas[name])).toMatchFileSnapshot(
    `../../../resources/schemas/${name}.schema.json`,
  );
});

test('the pack schema takes what ships and what is exported, and finds a mistake', () => {
  const faults = faultsOf('pack');
  const files = globSync('battle/**/*.yaml', { cwd: dataDir }).map((file) =>
    readFileSync(`${dataDir}/${file}`, 'utf8'),
  );
  expect(files.length).toBeGreaterThan(10);
  expect([...files, writePackYaml(shipped, battleModel), OGRE].flatMap(faults)).toEqual([]);
  expect(faults(OGRE.replace('[heavy]', '[hefty]'))).toEqual([
    '/monsters/0/states/club_swing/modifiers/0',
  ]);
  const patches = 'rules: {wheel: {segments: 9}}\nmaps: [{id: a, extends: caldera}]';
  expect(faults(patches)).toEqual([]);
});

test.each(['companion', 'kingdoms', 'adventure'])(
  'the %s schema takes what ships, and no other game',
  (game) => {
    const faults = faultsOf(game);
    const files = globSync(`${game}/**/*.{yaml,json}`, { cwd: dataDir });
    expect(files.length).toBeGreaterThan(1);
    expect(files.flatMap((file) => faults(readFileSync(`${dataDir}/${file}`, 'utf8')))).toEqual([]);
    expect(faults('game: battle')).toEqual(['/game']);
  },
);

test('the situation schema takes a situation, and finds a mistake', () => {
  const faults = faultsOf('situation');
  expect(faults(DUEL)).toEqual([]);
  expect(faults(DUEL.replace('[red]', '[pink]'))).toEqual(['/heroes/0/hand/0']);
});
