import { expect, test } from 'vitest';
import { ana, monsterTurn, play } from '#tests/support/situations';

const blast = (area, more) => ({ does: { damage: 1, area, speed: 0, ...more } });
const victims = (rows, golem) =>
  monsterTurn({ rows, golem })
    .blows.map(({ target }) => target)
    .sort();

/** The board with a dot for each tile that the monster's attack leaves alone. */
function struck(rows, golem) {
  const [{ tiles }] = monsterTurn({ rows, golem }).all('attack_made');
  const mark = (x, y) => (tiles.some((tile) => String(tile) === `${x},${y}`) ? 'x' : '.');
  return rows.map((row, y) => [...row].map((_, x) => mark(x, y)).join(''));
}

test('a radius is centred on the attacker', () => {
  const rows = ['.....', '.G.a.', '.....', '.....', '.....'];
  expect(struck(rows, blast('radius 2'))).toEqual(['xxxx.', 'x.xx.', 'xxxx.', 'xxxx.', '.....']);
});

test('a radius with a range above 1 is centred on the target', () => {
  const rows = ['......', 'G..a..', '......'];
  expect(struck(rows, blast('radius 1', { range: 3 }))).toEqual(['..xxx.', '..xxx.', '..xxx.']);
});

test('a line points in one of eight directions', () => {
  expect(struck(['Ga...'], blast('line 3'))).toEqual(['.xxx.']);
  expect(struck(['G..', '...', '..a'], blast('line 3'))).toEqual(['...', '.x.', '..x']);
  expect(victims(['G..', '..a'], blast('line 3'))).toEqual([]);
});

test('a straight cone is 1, 3, 5 tiles wide, and a diagonal one is a square', () => {
  const east = ['.....', '.....', 'Ga...', '.....', '.....'];
  expect(struck(east, blast('cone 3'))).toEqual(['...x.', '..xx.', '.xxx.', '..xx.', '...x.']);
  const diagonal = ['G...', '.a..', '....', '....'];
  expect(struck(diagonal, blast('cone 2'))).toEqual(['....', '.xx.', '.xx.', '....']);
});

test('`N targets` takes the nearest N in range', () => {
  expect(victims(['c..Gba'], blast('2 targets', { range: 3 }))).toEqual(['ana', 'ben']);
  expect(victims(['c..Gb...a'], blast('3 targets', { range: 3 }))).toEqual(['ben', 'cy']);
});

test('an area hits every creature in it but the attacker, allies too unless it spares them', () => {
  expect(victims(['aGIb.c'], blast('radius 2'))).toEqual(['ana', 'ben', 'imp']);
  expect(victims(['aGIb.c'], blast('radius 2', { spares_allies: true }))).toEqual(['ana', 'ben']);
  const hero = { attack: { area: 'radius 1' } };
  const result = play({ rows: ['baG'], ana: hero, steps: [ana('attack', 'golem')] });
  expect(result).toMatchObject({ ana: { hp: 3 }, ben: { hp: 2 }, golem: { hp: 9 } });
});

test('each target of an area is resolved by itself', () => {
  const { blows } = monsterTurn({
    rows: ['aGbc'],
    ...{ ana: { stats: { evasion: 2 } }, ben: { stats: { armor: 2 } } },
    golem: blast('radius 2', { power: 2, agility: 2, modifiers: ['swift'] }),
  });
  expect(blows.map(({ result }) => result)).toEqual(['dodged', 'guarded', 'hit']);
});

test.each(['radius 3', 'line 3', 'cone 3'])('a wall shelters from %s', (area) => {
  expect(victims(['Ga#b'], blast(area))).toEqual(['ana']);
  expect(victims(['GaXb'], blast(area))).toEqual(['ana', 'ben']);
});

test('a thrown radius needs sight from its centre', () => {
  expect(victims(['G.a#b'], blast('radius 2', { range: 2 }))).toEqual(['ana']);
});

test('`all` reaches every creature on the battlefield, behind walls too', () => {
  expect(victims(['a#G#.......I.b'], blast('all'))).toEqual(['ana', 'ben', 'imp']);
});
