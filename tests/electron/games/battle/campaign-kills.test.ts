import { expect, onTestFinished, test } from 'vitest';
import { CLI_ENTRY } from '#tests/support/build';
import { request, startTrial, TRIAL_FILES, viewOf, winningBlow } from '#tests/support/campaign';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';
import { OWNER_ADDRESS } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';

const TRAP = new URL('../../../support/die-after-write.js', import.meta.url).href;
const TIME_FOR_LAUNCHES = 180_000;

/** Starts a real server that is killed after its Nth write, or never if N is 0. */
async function serve(data, fatalWrite) {
  const env = { ...process.env, DIE_AFTER_WRITE: String(fatalWrite) };
  const args = ['--import', TRAP, CLI_ENTRY, 'serve', '--port', '0', '--data', data];
  const server = new RunningProcess(process.execPath, args, { env });
  onTestFinished(() => server.stop('SIGKILL'));
  return { server, client: await SocketClient.connect(await server.printed(OWNER_ADDRESS)) };
}

/**
 * Sends one move again and again, the server dying one write later each time, the last time just
 * after the commit. Returns what each restart found, and then what one more resend left.
 */
async function killAtEachWrite(data, move, writes, look) {
  const found = [];
  for (let write = 1; write <= writes; write++) {
    const { server, client } = await serve(data, write);
    found.push(await look(client));
    const answered = client.request('matches.play', move).then(() => 'answered');
    expect(await Promise.race([server.ended, answered])).toBeNull();
  }
  const { client } = await serve(data, 0);
  found.push(await look(client));
  expect((await client.call('matches.play', move)).accepted).toBe(true);
  return [...found, await look(client)];
}

async function underWay() {
  const host = await testHost({
    packs: [scratchFolder().write('t.json', TRIAL_FILES['trial.json'])],
  });
  return { host, id: await startTrial(host) };
}

test(
  'a kill at any write of a victory neither loses nor doubles its gold and XP',
  async () => {
    const { host, id } = await underWay();
    const battle = (await host.call('campaigns.embark', { id })).id;
    host.host.close();
    const found = await killAtEachWrite(host.data, winningBlow(battle), 5, async (client) => {
      const { gold, xp, stage } = await viewOf(client, id);
      return [(await viewOf(client, battle)).ending, stage, gold, xp];
    });
    const [before, after] = [
      [null, 'battle', 70, 0],
      ['victory', 'reward', 195, 250],
    ];
    expect(found).toEqual([...Array(5).fill(before), after, after]);
  },
  TIME_FOR_LAUNCHES,
);

test(
  'a kill at any write of a purchase neither loses nor doubles its gold and item',
  async () => {
    const { host, id } = await underWay();
    host.host.close();
    const purchase = request(id, { type: 'buy', hero: 0, item: 'tonic' });
    const found = await killAtEachWrite(host.data, purchase, 3, async (client) => {
      const { gold, party } = await viewOf(client, id);
      return [gold, ...party[0].build.gear.backpack];
    });
    expect(found).toEqual([[70], [70], [70], [39, 'tonic'], [39, 'tonic']]);
  },
  TIME_FOR_LAUNCHES,
);
