import { expect, test } from 'vitest';
import { removeEvent, renameEvent } from '#shared/games/adventure/editing';
import { skarrow } from '#tests/support/adventure';
import { testHost } from '#tests/support/hosts';

const game = 'adventure';

async function viewOf(host, id) {
  return (await host.call('matches.open', { id })).update.view;
}

async function press(host, id, label) {
  const { seat, options } = await viewOf(host, id);
  const { input } = options.find((option) => option.label === label);
  await host.call('matches.play', { id, seat, input, inputId: label });
  return viewOf(host, id);
}

test('a save made before its story was edited still opens, and plays on as it was written', async () => {
  const before = await testHost();
  const begin = (host) =>
    host.call('matches.create', { game, name: 'Ours', setup: { story: 'skarrow' } });
  const { id } = await begin(before);
  await press(before, id, 'Go up on deck');

  const value = renameEvent(removeEvent(removeEvent(skarrow, 'voyage'), 'storm'), 'cabin', 'desk');
  await before.call('library.save', { game, kind: 'stories', id: 'skarrow', value });
  const after = await before.reopen();

  expect((await viewOf(after, id)).scene.id).toBe('voyage');
  expect((await press(after, id, 'Stand off, and ride it out')).scene.id).toBe('storm');
  expect((await viewOf(after, (await begin(after)).id)).scene.id).toBe('desk');
});
