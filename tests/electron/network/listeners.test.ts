import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ownerToken } from '#electron/network/access';
import { adapterAddresses } from '#electron/network/addresses';
import { OnDemandServer } from '#electron/network/listeners';
import { CLI_ENTRY } from '#tests/support/build';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';
import { SocketClient } from '#tests/support/socket-client';
import { Device } from '#tests/support/tables';
import { eventually, layTable } from '#tests/support/test-server';

const SETUP = { players: [{ name: 'Red' }, { name: 'Blue' }] };

/** The app's server, on loopback. `port` is the one that it used last. */
async function openServer(owner, port = 0) {
  vi.stubEnv('BEADWHEEL_SHARE_HOST', '127.0.0.1');
  const site = scratchFolder();
  site.write('index.html', 'the app');
  if (port !== null) owner.host.storage.preferences.set('sharing-port', port);
  const guestServer = new OnDemandServer(owner.host, site.root);
  onTestFinished(() => guestServer.close().then(() => void vi.unstubAllEnvs()));
  const origin = async () =>
    new URL(await vi.waitUntil(() => guestServer.reach().url, 20_000)).origin;
  return { guestServer, origin };
}

test('the app listens only while a table is open, and only for guests', async () => {
  const owner = await testHost();
  const { guestServer, origin } = await openServer(owner);
  expect(await owner.call('sharing.get', {})).toMatchObject({ url: null, failure: null });

  const { number } = await layTable(owner, 'kingdoms', SETUP);
  expect(await (await fetch(await origin())).text()).toBe('the app');
  const withToken = `${await origin()}/?token=${ownerToken(owner.host.storage)}`;
  expect((await fetch(withToken)).status).toBe(403);
  const pretender = await SocketClient.connect(withToken);
  await expect(pretender.call('matches.list', {})).rejects.toThrow('A guest can only');
  await expect(owner.call('sharing.set', { address: 'elsewhere' })).rejects.toThrow('cannot share');

  const ana = await Device.at(await origin(), number);
  await owner.call('tables.close', { number });
  await ana.client.closed;
  expect(ana.client.notices.findLast(({ visit }) => visit).visit.table).toBeNull();
  await eventually(() => guestServer.reach().url).toBeNull();
});

test('a busy port is passed over, and after a restart guests find their seats at the same address', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const owner = await testHost();
  const { id, number } = await layTable(owner, 'kingdoms', SETUP);
  const first = await openServer(owner, squatter.address().port);
  const origin = await first.origin();
  const ana = await (await Device.at(origin, number)).sit('p2');

  await first.guestServer.close();
  const second = await openServer(await owner.reopen(), null);
  expect(await second.origin()).toBe(origin);
  expect((await (await ana.connect(origin)).look(id)).seats).toEqual(['p2']);
});

test('a table that has rested for half a day is not shared again unasked', async () => {
  const owner = await testHost();
  await layTable(owner, 'kingdoms', SETUP);
  using _clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 13 * 60 * 60 * 1000);
  await openServer(owner);
  expect(await owner.call('tables.list', {})).toMatchObject([{ isOpen: false }]);
});

test('a home network is offered before a VPN, a virtual adapter and loopback', () => {
  const at = (address) => [{ address, family: 'IPv4' }];
  const adapters = {
    lo: at('127.0.0.1'),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('192.168.80.1'),
    utun3: at('10.8.0.2'),
    wlan0: [{ address: 'fe80::1', family: 'IPv6' }, ...at('10.0.0.7')],
  };
  const names = adapterAddresses(adapters).map(({ adapter }) => adapter);
  expect(names).toEqual(['wlan0', 'vEthernet (WSL)', 'utun3', 'docker0', 'lo']);
});

test('serve shares a saved game by its name, with a password', async () => {
  const owner = await testHost();
  await owner.call('matches.create', { game: 'kingdoms', name: 'Friday night', setup: SETUP });
  owner.host.close();
  const serve = (...args) => {
    const command = [CLI_ENTRY, 'serve', '--port', '0', '--data', owner.data, ...args];
    const running = new RunningProcess(process.execPath, command);
    onTestFinished(async () => void (await running.stop()));
    return running;
  };

  const slip = serve('--share', 'Friday nigth');
  expect(await slip.ended).toBe(1);
  expect(slip.stderr).toContain('did you mean `Friday night`?');

  const line = await serve('--share', 'friday night', '--password', 'tea').printed(/Guests .*\n/);
  const [, origin] = /^Guests join table 1, “Friday night”, at (\S+)\/\?table=1\n/.exec(line);
  const ana = await Device.at(origin);
  const join = (password) => ana.call('guest.join', { number: 1, name: 'Ana', password });
  expect([(await join('')).joined, (await join('tea')).joined]).toEqual([false, true]);
});
