import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_NAME } from '#electron/storage/locations';
import { CLI_ENTRY } from '#tests/support/build';
import { Fight } from '#tests/support/fight';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';
import { OWNER_ADDRESS, Served } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';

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
});

// Windows has no signals: sending one ends the process outright.
test.skipIf(process.platform === 'win32')('Ctrl+C ends serve with status 0', async () => {
  const server = await serve(scratchFolder().root);
  expect(await server.process.stop('SIGINT')).toBe(0);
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

const HELPER = 'The SUID sandbox helper binary was found, but is not configured correctly.';

test.runIf(process.platform === 'linux').each([
  ['There is no display', '', ''],
  ['Electron did not start', 'unused', 'error while loading shared libraries'],
  ['This system does not let Electron start its sandbox', 'unused', HELPER],
])('“%s”: the app is served to a browser instead', async (obstacle, DISPLAY, complaint) => {
  const scratch = scratchFolder();
  const program = (name, line) => chmodSync(scratch.write(name, `#!/bin/sh\n${line}\n`), 0o755);
  program('runtime/electron', `echo '${complaint}' >&2; exit 127`);
  const opened = scratch.write('opened', '');
  // What `xdg-open` starts on the desktop that is named below.
  program('bin/exo-open', `printf %s "$1" > '${opened}'`);
  const app = beadwheel(['--data', scratch.path('data')], {
    DISPLAY,
    WAYLAND_DISPLAY: '',
    XDG_CURRENT_DESKTOP: 'XFCE',
    ELECTRON_OVERRIDE_DIST_PATH: scratch.path('runtime'),
    PATH: `${scratch.path('bin')}:${process.env.PATH}`,
  });
  await app.printed(new RegExp(`${obstacle}.*served to your browser`));
  const url = await app.printed(OWNER_ADDRESS);
  expect((await fetch(url)).status).toBe(200);
  await expect.poll(() => readFileSync(opened, 'utf8'), { timeout: 20_000 }).toBe(DISPLAY && url);
  const remedy = `sudo chmod 4755 '${scratch.path('runtime', 'chrome-sandbox')}'`;
  expect(app.stderr.includes(remedy)).toBe(complaint === HELPER);
});
