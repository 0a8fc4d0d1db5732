import { expect, test } from 'vitest';
import { matchPictures } from '#shared/content/editing/picture-names';
import { battleModel } from '#shared/games/battle/editing/model';

const content = {
  monsters: [
    { id: 'm1', name: 'Warden’s Élite' },
    { id: 'ram', name: 'Old Ram' },
    { id: 'm3', name: '竜' },
  ],
  actions: [{ id: 'a1', name: 'Ram' }],
  weapons: [{ id: 'w1', name: 'RAM' }],
  heroes: [{ id: 'h1', name: 'Дракон' }],
};
const matched = (...paths) =>
  matchPictures(battleModel, content, paths).map(
    ({ items, rival }) =>
      rival ??
      items
        .map(({ value }) => value.id)
        .sort()
        .join(),
  );

test('a picture goes to the items of its name, however the file spells it', () => {
  expect(matched('art/wardens_elite.PNG', 'ram.jpg', 'дракон.webp', '竜.png', '-.png')).toEqual([
    'm1',
    'a1,w1',
    'h1',
    'm3',
    '',
  ]);
});

test('a picture goes by id where no item has its name', () => {
  expect(matched('M3.png')).toEqual(['m3']);
});

test('a folder named after a kind keeps its pictures to that kind', () => {
  expect(matched('art/Actions/ram.png', 'art/monsters/ram.png')).toEqual(['a1', 'ram']);
});

test('of two pictures for one item the first is used, and the second says so', () => {
  expect(matched('Old Ram.png', 'old-ram.jpg')).toEqual(['ram', 'Old Ram.png']);
});
