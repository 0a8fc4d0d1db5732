import { expect, test } from 'vitest';
import { CLI_ENTRY } from '#tests/support/build';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';

async function diff(scratch, ...args) {
  const command = [CLI_ENTRY, '--json', '--data', scratch.path('data'), 'diff', ...args];
  const run = new RunningProcess(process.execPath, command, { cwd: scratch.root });
  return { status: await run.ended, ...JSON.parse(run.stdout) };
}

test('a pack and a sheet are compared by their keys, each over what ships', async () => {
  const scratch = scratchFolder();
  scratch.write('old.yaml', 'weapons: [{ id: dagger, extends: dagger, attack: { power: 7 } }]');
  scratch.write('weapons.csv', 'id,attack.power\ndagger,8\n');
  expect(await diff(scratch, 'old.yaml', 'weapons.csv')).toEqual({
    status: 0,
    changes: [
      { game: 'battle', kind: 'weapons', id: 'dagger', key: 'attack.power', from: 7, to: 8 },
    ],
  });
});

test('a version is compared with a project folder that changed while the app was closed', async () => {
  const scratch = scratchFolder();
  const guardian = (armor) =>
    `monsters: [{ id: stone-guardian, extends: stone-guardian, stats: { armor: ${armor} } }]`;
  scratch.write('project/guardian.yaml', guardian(0));
  scratch.write('project/elder.yaml', '{ id: elder, extends: cinder-wyrm, hp: 31 }');
  const owner = await testHost({ data: scratch.path('data') });
  owner.host.project.link(scratch.path('project'));
  await owner.call('history.versions.add', { game: 'battle', name: 'Friday' });
  owner.host.close();
  scratch.write('project/guardian.yaml', guardian(9));
  scratch.write('project/elder.yaml', '{ id: elder, ext');
  const { changes, win_rates } = await diff(scratch, 'Friday', '--simulate', '--runs', '10');
  expect(changes).toMatchObject([{ id: 'stone-guardian', key: 'stats.armor', from: 0, to: 9 }]);
  expect(win_rates.find(({ monster }) => monster === 'stone-guardian').change).toBeLessThan(0);
});
