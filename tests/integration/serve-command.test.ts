import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_NAME } from '../../electron/storage/database-name';
import { CLI_ENTRY } from '../support/build';
import { Fight } from '../support/fight';
import { scratchFolder, testHost } from '../support/hosts';
import { RunningProcess } from '../support/running-process';
import { OWNER_ADDRESS, Served } from '../support/serve';
import { SocketClient } from '../support/socket-client';

function beadwheel(args, env = {}) {
  const options = { env: { ...process.env, ...env } };
  const running = new RunningProcess(process.execPath, [CLI_ENTRY, ...args], options);
  onTestFinished(() => running.stop('SIGKILL'));
  return running;
}

async function serve(data) {
  const server = await new Served(['--data', data]).start();
  onTestFinished(() => server.kill());
  return server;
}

test('SIGKILL loses no acknowledged input, frees the folder and keeps the address', async () => {
  const server = await serve(scratchFolder().root);
  const { url } = server;
  const fight = await Fight.start(await SocketClient.connect(url));
  await fight.play(5);
  const inFlight = fight.nextMove();
  void fight.caller.request('matches.play', inFlight);
  await server.kill();

  expect((await server.start()).url).toBe(url);
  fight.caller = await SocketClient.connect(url);
  expect(await fight.caller.call('matches.play', inFlight)).toMatchObject({
    accepted: true,
    update: { length: 7 },
  });
});

test('a second serve refuses and names the first, while other commands still work', async () => {
  const data = scratchFolder().root;
  const first = await serve(data);
  const second = beadwheel(['serve', '--port', '0'], { BEADWHEEL_DATA: data });
  expect(await second.ended).toBe(1);
  expect(second.stderr).toContain(`in use by “beadwheel serve” at ${new URL(first.url).origin}`);
  expect(second.stderr).not.toMatch(/token|\n\s+at /);
  expect(await beadwheel(['list', 'monsters', '--data', data]).ended).toBe(0);
  expect(await first.process.stop('SIGINT')).toBe(0);
});

test('--json prints the address, and a bad port is wrong usage', async () => {
  const data = scratchFolder().root;
  const server = beadwheel(['serve', '--json', '--port', '0', '--data', data]);
  const { url, port } = JSON.parse(await server.printed(/^\{.*\}\n/s));
  expect(new URL(url).port).toBe(String(port));
  expect((await fetch(url)).status).toBe(200);
  expect(await beadwheel(['serve', '--port', '70000', '--data', data]).ended).toBe(2);
});

test('serve restores a damaged database from its backup and says so', async () => {
  const owner = await testHost();
  await Fight.start(owner);
  (await owner.reopen()).host.close();
  writeFileSync(join(owner.data, DATABASE_NAME), 'scribbles '.repeat(100));
  const server = await serve(owner.data);
  await server.process.printed(/is damaged.*Restoring it/);
  expect(await (await SocketClient.connect(server.url)).call('matches.list', {})).toHaveLength(1);
});

test.runIf(process.platform === 'linux').each([
  ['There is no display', ''],
  ['Electron did not start', 'unused'],
])('“%s”: the app is served to a browser instead', async (obstacle, DISPLAY) => {
  const scratch = scratchFolder();
  chmodSync(scratch.write('runtime/electron', '#!/bin/sh\nexit 127\n'), 0o755);
  const app = beadwheel(['--data', scratch.path('data')], {
    DISPLAY,
    WAYLAND_DISPLAY: '',
    ELECTRON_OVERRIDE_DIST_PATH: scratch.path('runtime'),
  });
  await app.printed(new RegExp(`${obstacle}.*served to your browser`));
  expect((await fetch(await app.printed(OWNER_ADDRESS))).status).toBe(200);
});
