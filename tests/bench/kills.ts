// `npm run check:kills -- [--kills N] [--seed N] [--disk FOLDER]`. FOLDER is on a small file system
// that may be filled; without one, a limit on the size of files stands in for a full disk.
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Random } from '#shared/kernel';
import { BusyUser } from '#tests/support/busy-user';
import { appCommand, DesktopApp } from '#tests/support/electron';
import {
  checkAftermath,
  checkIntegrity,
  fillDisk,
  killAtWork,
  launchServer,
  reach,
} from '#tests/support/mishaps';
import { Scratch } from '#tests/support/scratch';

const LONGEST_WORK_MS = 800;
const LONGEST_START_MS = 500;
const LARGEST_DISK = 64 * 2 ** 20;

async function startApp(data) {
  const app = new DesktopApp(data, appCommand(['--data', data]), { width: 1280, height: 720 });
  await app.start();
  return app;
}

/** Every tenth kill hits the desktop app. After every tenth a host is also killed as it starts. */
async function kill(data, kills, random) {
  const user = new BusyUser();
  for (let done = 1; done <= kills; done++) {
    const host = done % 10 === 5 ? await startApp(data) : await reach(launchServer(data));
    await killAtWork(host, user, random.below(LONGEST_WORK_MS));
    checkIntegrity(data);
    if (done % 10 > 0) continue;
    const starting = launchServer(data);
    await setTimeout(random.below(LONGEST_START_MS));
    await starting.stop('SIGKILL');
    checkIntegrity(data);
    console.log(`${done} kills at work, ${user.acknowledged} changes acknowledged`);
  }
  await checkAftermath(data, user);
  console.log('Nothing acknowledged was lost, and the database was sound after every kill.');
}

async function fillFileSystem(disk) {
  const { blocks, bavail, bsize } = statfsSync(disk);
  if (blocks * bsize > LARGEST_DISK) throw new Error(`${disk} is on a disk of more than 64 MB.`);
  const [folder, user] = [mkdtempSync(join(disk, 'beadwheel-')), new BusyUser()];
  const [data, ballast] = [join(folder, 'data'), join(folder, 'ballast')];
  try {
    writeFileSync(ballast, Buffer.alloc((bavail * bsize) / 2));
    console.log(await fillDisk(await reach(launchServer(data)), user));
    rmSync(ballast);
    await checkAftermath(data, user);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function reachFileLimit(data) {
  const user = new BusyUser();
  console.log(await fillDisk(await reach(launchServer(data, 2 ** 21)), user));
  await checkAftermath(data, user);
}

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    disk: { type: 'string' },
  },
});
const scratch = new Scratch();
await kill(scratch.path('killed'), Number(values.kills), new Random(Number(values.seed)));
await (values.disk ? fillFileSystem(values.disk) : reachFileLimit(scratch.path('full')));
console.log('Nothing acknowledged was lost to the full disk.');
// After a failure the folder stays, to be looked at.
scratch.remove();
