import { expect, test } from 'vitest';
import { Random } from '#shared/kernel';
import { BusyUser } from '#tests/support/busy-user';
import { scratchFolder, testHost, withDatabase } from '#tests/support/hosts';
import {
  checkAftermath,
  checkIntegrity,
  fillDisk,
  killAtWork,
  launchServer,
  reach,
} from '#tests/support/mishaps';

test('kills at random moments of play and editing lose nothing that was acknowledged', async () => {
  const [data, user, random] = [scratchFolder().root, new BusyUser(), new Random(1)];
  for (let kills = 0; kills < 3 || user.acknowledged < 20; kills++) {
    await killAtWork(await reach(launchServer(data)), user, 200 + random.below(300));
    checkIntegrity(data);
  }
  await user.verify(await testHost({ data }));
});

// Windows has no limit on the size of a process's files.
test.skipIf(process.platform === 'win32')(
  'a disk that takes no more is explained, and the saves go on once it does',
  async () => {
    const [data, user] = [scratchFolder().root, new BusyUser()];
    await fillDisk(await reach(launchServer(data, 2 ** 20)), user);
    await checkAftermath(data, user);
  },
);

test('the check after a kill notices a save that was lost', async () => {
  const [data, user] = [scratchFolder().root, new BusyUser()];
  const owner = await testHost({ data });
  await user.work({
    call: (method, params) =>
      user.acknowledged < 12 ? owner.call(method, params) : Promise.reject(),
  });
  await user.verify(owner);
  withDatabase(data, (database) => database.exec('DELETE FROM drafts'));
  await expect(user.verify(owner)).rejects.toThrow('The draft was saved 2 times, not 0.');
});
