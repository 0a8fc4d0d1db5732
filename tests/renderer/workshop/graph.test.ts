import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covers } from '#renderer/workshop/graph/graph';
import { freePlace, layOut } from '#renderer/workshop/graph/layout';
import { KNOB, routesOf } from '#renderer/workshop/graph/routes';

const SEEDED = { seed: 2, numRuns: 40 };
const SIZE = { width: 160, height: 80 };
const TOUCHING = { width: 2 * SIZE.width, height: 2 * SIZE.height };

const graphOf = (rows) =>
  new Map(rows.map((row, index) => [`n${index}`, row.map((to) => `n${to % rows.length}`)]));
const graphs = (most) =>
  fc
    .array(fc.array(fc.nat(99), { maxLength: 4 }), { minLength: 1, maxLength: most, size: 'max' })
    .map(graphOf);
const pairsOf = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));

test('a layout places every node, and no card on another, nor does one added later', () => {
  const property = fc.property(graphs(24), (exits) => {
    const places = [...layOut(exits, SIZE).values()];
    expect(places).toHaveLength(exits.size);
    places.push(freePlace(places, places[0], SIZE));
    expect(pairsOf(places).filter(([a, b]) => covers(TOUCHING, a, b))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('a long chain is wound into rows', () => {
  const chain = graphOf(Array.from({ length: 20 }, (_, index) => [index + 1]));
  const places = [...layOut(chain, SIZE).values()];
  expect(new Set(places.map(([x]) => x)).size).toBe(5);
  expect(new Set(places.map(String)).size).toBe(20);
});

test('every port has a link, and a knob that no other knob hides', () => {
  const property = fc.property(graphs(8), (exits) => {
    const nodes = [...layOut(exits, SIZE)].map(([id, at]) => {
      return { id, at, ports: exits.get(id).map((to, port) => ({ id: String(port), to })) };
    });
    const routes = routesOf(nodes, SIZE);
    expect(routes.filter(({ link }) => link)).toHaveLength([...exits.values()].flat().length);
    expect(JSON.stringify(routes)).not.toContain('NaN');
    for (const [a, b] of pairsOf(routes.map(({ knob }) => knob))) {
      expect(Math.hypot(a[0] - b[0], a[1] - b[1])).toBeGreaterThan(KNOB * 0.75);
    }
  });
  fc.assert(property, SEEDED);
});
