import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BotThread } from '#electron/workers/bot-thread';
import { OUT } from '#tests/support/build';
import { eventually, layTable, testServer } from '#tests/support/test-server';

test('an expert’s seat is played on another thread, which gets only that seat’s view', async () => {
  // The host runs from source here, and its workers exist only in the build.
  const thread = new BotThread(join(OUT, 'main', 'bot.worker.js'));
  const choose = thread.choose.bind(thread);
  const asked = vi.spyOn(BotThread.prototype, 'choose').mockImplementation(choose);
  onTestFinished(() => {
    asked.mockRestore();
    thread.close();
  });
  const { owner } = await testServer();
  const players = [{ name: 'Red' }, { name: 'Blue', bot: 'expert' }];
  const { id } = await layTable(owner, 'kingdoms', { players });
  const prompted = async () =>
    (await owner.call('matches.open', { id })).update.prompts.map(({ seat }) => seat);

  await eventually(prompted).toEqual(['p1']);
  const [{ seat, view }] = asked.mock.calls[0];
  expect(seat).toBe('p2');
  expect(view.players.map(({ hand }) => hand.join('') !== '')).toEqual([false, true]);
});
