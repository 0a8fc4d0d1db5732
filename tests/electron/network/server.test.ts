import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { NO_ENTRY_MESSAGE } from '#electron/network/access';
import { battleRequests } from '#shared/games/battle/contract';
import { GUEST_LIMITS, GUEST_MESSAGE, requestSchemas } from '#shared/protocol';
import { Fight } from '#tests/support/fight';
import { SocketClient } from '#tests/support/socket-client';
import { testServer as startTestServer } from '#tests/support/test-server';

async function testServer(options = {}) {
  const server = await startTestServer(options);

  /** Sends the path as it is, which `fetch` would tidy. */
  async function get(path, { headers, method } = {}) {
    const sent = request({ host: '127.0.0.1', port: server.port, path, headers, method }).end();
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { ...server, get };
}

describe('pages', () => {
  test('the printed address is on loopback and opens the app under a strict policy', async () => {
    const { url, otherUrls, search, get } = await testServer();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/);
    expect(otherUrls).toEqual([]);
    const page = await get(`/${search}`);
    expect(page).toMatchObject({ status: 200, body: '<p>the app</p>' });
    expect(page.headers['content-security-policy']).toMatch(
      /default-src 'none'; script-src 'self';/,
    );
    expect(page.headers['referrer-policy']).toBe('no-referrer');
    expect((await get('/assets/app.js')).headers['content-type']).toMatch(/^text\/javascript/);
  });

  test('without the token a page says which address to open', async () => {
    const { get } = await testServer();
    for (const path of ['/', '/index.html', '/?token=wrong', '/?token=']) {
      expect(await get(path)).toMatchObject({
        status: 403,
        body: expect.stringContaining(NO_ENTRY_MESSAGE),
      });
    }
  });

  test('only plain files of the built app are served', async () => {
    const { get, search } = await testServer();
    const outside = ['/../outside.json', '/%2e%2e/outside.json', '/assets/..%2f..%2foutside.json'];
    for (const path of [...outside, '/.hidden.json', '/assets', '/a%00.js', '/%', '/missing.js']) {
      expect((await get(path)).status, path).toBe(404);
    }
    expect((await get('//')).status).toBe(400);
    expect((await get(`/${search}`, { method: 'POST' })).status).toBe(405);
  });

  test('an unknown Host or a foreign Origin is refused, even with the token', async () => {
    const { url, origin, search, get } = await testServer({ names: ['Table.test'] });
    const status = async (headers) => (await get(`/${search}`, { headers })).status;
    expect(await status({ host: 'table.test' })).toBe(200);
    expect(await status({ host: 'localhost:1' })).toBe(200);
    const foreign = [{ host: 'other.test' }, { origin: 'http://other.test' }, { origin: 'null' }];
    for (const headers of [...foreign, { origin: `http://127.0.0.1` }]) {
      expect(await status(headers)).toBe(403);
      await expect(SocketClient.connect(url, { headers })).rejects.toThrow(/403/);
    }
    const own = await SocketClient.connect(url, { origin });
    expect(await own.call('matches.list', {})).toEqual([]);
  });

  test('a busy port is explained', async () => {
    const { port } = await testServer();
    await expect(testServer({ port })).rejects.toThrow(`Port ${port} is in use`);
  });
});

describe('the owner', () => {
  test('sees on one device what is played on another', async () => {
    const { url } = await testServer();
    const [player, watcher] = [await SocketClient.connect(url), await SocketClient.connect(url)];
    const update = await (await Fight.start(player)).play();
    await watcher.call('settings.get', {});
    expect(watcher.notices).toContainEqual({ type: 'match', update });
  });

  test('may send a request again after reconnecting, and it is done once', async () => {
    const { url, owner } = await testServer();
    const { content } = await owner.call('content.get', { game: 'battle' });
    const save = async () =>
      (await SocketClient.connect(url)).request(
        'heroes.save',
        { build: content.heroes[0] },
        'same',
      );
    expect(await save()).toEqual(await save());
    expect(await owner.call('heroes.list', {})).toHaveLength(1);
  });

  test('may send a file of several megabytes', async () => {
    const client = await SocketClient.connect((await testServer()).url);
    const file = { name: 'big.yaml', base64: Buffer.alloc(12 * 2 ** 20, 'a').toString('base64') };
    const { problems } = await client.call('files.import', file);
    expect(problems).toMatchObject([{ file: 'big.yaml', message: expect.stringMatching(/MB/) }]);
  });
});

describe('a guest', () => {
  test('who has not joined is given nothing and hears nothing', async () => {
    const { origin, owner } = await testServer();
    const guest = await SocketClient.connect(`${origin}/?token=wrong`);
    await (await Fight.start(owner)).play();
    const open = /^(guest\.|matches\.(open|changes\.get|play|undo)$|pictures\.get)/;
    for (const method of Object.keys({ ...requestSchemas, ...battleRequests }).filter(
      (name) => !open.test(name),
    )) {
      // A connection each, since one may not ask so much so fast.
      const asker = await SocketClient.connect(origin);
      expect(await asker.request(method, {})).toEqual({ ok: false, message: GUEST_MESSAGE });
      asker.socket.close();
      await asker.closed;
    }
    const [{ id }] = await owner.call('matches.list', {});
    await expect(guest.call('matches.open', { id })).rejects.toThrow('Join a table first.');
    expect(guest.notices).toEqual([]);
  });

  test('is cut off for a message that is too large or no request, and the host goes on', async () => {
    const { origin, url } = await testServer();
    const closeCodeAfter = async (message) => {
      const guest = await SocketClient.connect(origin);
      guest.socket.send(message);
      return guest.closed;
    };
    expect(await closeCodeAfter('x'.repeat(GUEST_LIMITS.bytes + 1))).toBe(1009);
    expect(await closeCodeAfter('{')).toBe(1008);
    expect(await closeCodeAfter('null')).toBe(1008);
    expect(await (await SocketClient.connect(url)).call('heroes.list', {})).toEqual([]);
  });

  test('may send 50 messages each second, and is cut off at one more', async () => {
    const guest = await SocketClient.connect((await testServer()).origin);
    using clock = vi.spyOn(performance, 'now');
    for (const now of [0, 1000]) {
      clock.mockReturnValue(now);
      for (let sent = 0; sent < 50; sent++) await guest.request('heroes.list', {});
    }
    void guest.request('heroes.list', {});
    expect(await guest.closed).toBe(1008);
  });

  test('cannot crowd the owner out', async () => {
    const { origin, url } = await testServer();
    for (let count = 0; count < GUEST_LIMITS.connections; count++)
      await SocketClient.connect(origin);
    await expect(SocketClient.connect(origin)).rejects.toThrow(/503/);
    expect(await (await SocketClient.connect(url)).call('heroes.list', {})).toEqual([]);
  });
});
