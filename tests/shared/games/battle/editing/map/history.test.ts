import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  beginGesture,
  cancelGesture,
  endGesture,
  recordEdit,
  redo,
  startHistory,
  undo,
  updateGesture,
} from '#shared/content/editing';
import * as maps from '#shared/games/battle/editing/map';
import { groundOf, mapSchema, stackAt } from '#shared/games/battle';
import { contains } from '#shared/tabletop/grid';
import { lookup } from '#tests/support/battle';
import { cover, drawn, kitOf, LAVA, WALL } from './drafts';

const tile = fc.tuple(fc.integer({ min: -2, max: 14 }), fc.integer({ min: -2, max: 10 }));
const side = fc.integer({ min: 1, max: 14 });
const share = fc.constantFrom(0, 0.5, 1);
const edit = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      tool: fc.constantFrom(...Object.keys(maps.TOOLS), 'select', 'select'),
      tiles: fc.array(tile, { minLength: 1, maxLength: 4 }),
      ending: fc.constantFrom('release', 'release', 'release', 'escape', 'undo'),
      settings: fc.record({
        stack: fc.constantFrom([], WALL, LAVA, cover(), cover('west'), [
          { id: 'trap', effect: 'slow' },
        ]),
        mode: fc.constantFrom('replace', 'add'),
        symmetry: fc.constantFrom(...maps.SYMMETRIES),
        brushSize: fc.integer({ min: 1, max: 3 }),
        filled: fc.boolean(),
        erasesChosen: fc.boolean(),
      }),
    }),
  },
  fc.record({ turn: fc.constantFrom('flip-across', 'flip-down', 'clockwise', 'anticlockwise') }),
  fc.record({ paste: tile }),
  fc.record({ size: fc.record({ width: side, height: side }), anchor: fc.tuple(share, share) }),
);

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

function afterEdit({ history, selection: held }, edit) {
  const map = frozen(history.present);
  let selection = held?.map === map ? held : null;
  if (edit.size) {
    return {
      history: recordEdit(history, 'resize', maps.resize(lookup, map, edit.size, edit.anchor).map),
    };
  }
  if (!edit.tool) {
    const chosen = selection ?? maps.selectAll(map);
    selection = edit.turn
      ? maps.turnSelection(lookup, chosen, edit.turn)
      : maps.pasteClip(map, maps.copySelection(chosen), edit.paste);
    return { history: recordEdit(history, 'selection', selection.map), selection };
  }
  const touches = edit.tiles.map((at) => ({ tile: at, exact: at }));
  const drag = maps.TOOLS[edit.tool](kitOf(map, { ...edit.settings, selection }), touches[0]);
  if (!drag) return { history, selection };
  let next = beginGesture(history, drag);
  for (const touch of touches) {
    const outcome = drag.reach(touch);
    selection = outcome.selection ?? null;
    next = updateGesture(next, drag, outcome.map ?? map);
    // The button stays down after an undo or Escape, and the drag goes on.
    if (edit.ending !== 'release' && touch === touches[0]) {
      next = edit.ending === 'undo' ? undo(next) : cancelGesture(next, drag);
    }
  }
  next = endGesture(next, drag);
  if (edit.ending !== 'release') expect(next).toEqual(history);
  return { history: next, selection };
}

function expectSound(map, reader) {
  expect(mapSchema.parse(map)).toEqual(map);
  const size = maps.sizeOf(map);
  expect(map.rows.filter((row) => row.length !== size.width)).toEqual([]);
  expect(maps.markersOf(map).filter(({ at }) => !contains(size, at))).toEqual([]);
  const used = new Set(map.rows.join('').replaceAll('.', ''));
  expect(new Set(Object.keys(map.legend))).toEqual(used);
  const meanings = Object.values(map.legend).map((entry) =>
    maps.stackKey(maps.stackOfEntry(entry)),
  );
  expect(new Set(meanings).size).toBe(used.size);
  const [shown, played] = [reader.read(map), groundOf(map)].map((ground) =>
    JSON.stringify(maps.tilesOf({ x: 0, y: 0, ...size }).map((at) => stackAt(ground, at))),
  );
  expect(shown).toBe(played);
}

test('any edits of a map followed by as many undos give the original, and each keeps it sound', () => {
  const original = drawn(['##...~~...', '#h..>....m', '.h.......B', '..$..O...#', '...__...##']);
  let steps = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 4, maxLength: 14 }), (edits) => {
      const reader = new maps.GroundReader();
      let state = { history: startHistory(original) };
      const values = [original];
      for (const each of edits) {
        const before = state.history.past;
        state = afterEdit(state, each);
        if (state.history.past === before) continue;
        expect(state.history.past.next).toBe(before);
        expectSound(state.history.present, reader);
        values.push(state.history.present);
      }
      steps += values.length - 1;
      const undone = edits.reduce(undo, state.history);
      expect(undone.present).toBe(original);
      expect(edits.reduce(redo, undone).present).toBe(values.at(-1));
    }),
    { seed: 8010, numRuns: 200 },
  );
  expect(steps).toBeGreaterThan(500);
});
