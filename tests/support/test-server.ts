import { expect, onTestFinished } from 'vitest';
import { startServer } from '#electron/network/server';
import { scratchFolder, testHost, type TestHost } from './hosts';

/** A real server on loopback in front of a real host, until the test ends. */
export async function testServer({ owner, ...options }: { owner?: TestHost } = {}) {
  const scratch = scratchFolder();
  scratch.write('site/index.html', '<p>the app</p>');
  scratch.write('site/assets/app.js', 'start()');
  scratch.write('site/.hidden.json', '"private"');
  scratch.write('outside.json', '"private"');
  owner ??= await testHost();
  const rendererDir = scratch.path('site');
  const server = await startServer({ ...options, host: owner.host, rendererDir });
  onTestFinished(() => server.close());
  const { origin, search } = new URL(server.url);
  return { ...server, owner, origin, search };
}

/** Creates a match and opens its table. */
export async function layTable(owner, game: string, setup: unknown, options = {}) {
  const { id } = await owner.call('matches.create', {
    game,
    name: 'Trial',
    setup,
    seed: 1,
    ...options,
  });
  const { number } = await owner.call('tables.share', { matchId: id });
  return { id, number };
}

/** For what the host does in its own time. The limit only catches a hang. */
export function eventually(read: () => unknown) {
  return expect.poll(read, { timeout: 20_000 });
}
