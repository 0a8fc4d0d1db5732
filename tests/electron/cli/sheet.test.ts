import { afterAll, expect, test } from 'vitest';
import { CLI_ENTRY } from '#tests/support/build';
import { RunningProcess } from '#tests/support/running-process';
import { Scratch } from '#tests/support/scratch';

const scratch = new Scratch();
afterAll(() => scratch.remove());

async function beadwheel(...args) {
  const command = [CLI_ENTRY, '--json', '--data', scratch.path('data'), ...args];
  const run = new RunningProcess(process.execPath, command, { cwd: scratch.root });
  return { status: await run.ended, ...JSON.parse(run.stdout) };
}

test('a sheet given to --pack is in the workbook, which reads back', async () => {
  scratch.write('new.csv', 'id;extends;name;attack.power\n007;dagger;=Dirk;4\n');
  const written = await beadwheel('sheet', 'weapons', '--pack', 'new.csv', '--out', 'a.xlsx');
  expect(written).toMatchObject({ status: 0, kind: 'weapons' });
  const listed = await beadwheel('list', 'weapons', '--all', '--pack', 'a.xlsx');
  expect(listed[written.rows - 1]).toMatchObject({ id: '007', name: '=Dirk' });
});
