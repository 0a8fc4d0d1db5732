import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  beginGesture,
  cancelGesture,
  endGesture,
  recordEdit,
  redo,
  sameData,
  sealStep,
  startHistory,
  undo,
  updateGesture,
  valueAt,
  withValueAt,
} from '#shared/content/editing';

const SEEDED = { seed: 5, numRuns: 300 };
const small = fc.record({ a: fc.nat(3), list: fc.array(fc.nat(2), { maxLength: 2 }) });

function stepsOf(step) {
  return step ? 1 + stepsOf(step.next) : 0;
}

function repeated(change, history, times) {
  return Array.from({ length: times }).reduce(change, history);
}

test('any edits followed by as many undos give the original', () => {
  const edit = fc.record({
    values: fc.array(small, { minLength: 1, maxLength: 3 }),
    way: fc.constantFrom('plain', 'typed', 'dragged', 'cancelled', 'left open'),
  });
  fc.assert(
    fc.property(small, fc.array(edit, { maxLength: 20 }), (original, edits) => {
      const edited = edits.reduce((history, { values, way }) => {
        if (way === 'plain') return recordEdit(history, way, values[0]);
        if (way === 'typed') return recordEdit(history, way, values[0], 'field');
        const token = { label: way };
        const moved = values.reduce(
          (now, value) => updateGesture(now, token, value),
          beginGesture(history, token),
        );
        if (way === 'left open') return moved;
        return (way === 'dragged' ? endGesture : cancelGesture)(moved, token);
      }, startHistory(original));
      const undone = repeated(undo, edited, edits.length);
      expect(undone.present).toEqual(original);
      expect(undone.past).toBeNull();
      const last = edited.gesture ? edited.gesture.start : edited.present;
      if (stepsOf(edited.past) > 0)
        expect(repeated(redo, undone, stepsOf(edited.past)).present).toEqual(last);
    }),
    SEEDED,
  );
});

test('a gesture is one step, however often it moves', () => {
  const token = { label: 'stroke' };
  const moved = [1, 2, 3].reduce(
    (history, value) => updateGesture(history, token, value),
    beginGesture(startHistory(0), token),
  );
  const ended = endGesture(moved, token);
  expect([ended.present, stepsOf(ended.past), ended.past.label]).toEqual([3, 1, 'stroke']);
  expect(cancelGesture(moved, token)).toEqual(startHistory(0));
});

test('undo with the mouse button down takes back the gesture alone, and the rest of it is ignored', () => {
  const token = { label: 'stroke' };
  const drawing = updateGesture(
    beginGesture(recordEdit(startHistory(0), 'first', 1), token),
    token,
    2,
  );
  const released = endGesture(updateGesture(undo(drawing), token, 3), token);
  expect([released.present, stepsOf(released.past)]).toEqual([1, 1]);
});

test('successive typing in one field merges, until the field is left', () => {
  const type = (history, text, field = 'name') => recordEdit(history, 'typing', text, field);
  const typed = type(type(startHistory(''), 'a'), 'ab');
  expect(undo(typed).present).toBe('');
  expect(undo(type(sealStep(typed), 'abc')).present).toBe('ab');
  expect(undo(type(typed, 'abc', 'other')).present).toBe('ab');
  expect(type(typed, '').past).toBeNull();
});

test('an edit or a gesture that changes nothing is dropped, and redo survives it', () => {
  const undone = undo(recordEdit(startHistory({ a: [1] }), 'change', { a: [2] }));
  expect(recordEdit(undone, 'nothing', { a: [1], b: undefined })).toBe(undone);
  const token = { label: 'click' };
  const clicked = endGesture(updateGesture(beginGesture(undone, token), token, { a: [1] }), token);
  expect(redo(clicked).present).toEqual({ a: [2] });
  expect(recordEdit(undone, 'another way', { a: [3] }).future).toBeNull();
});

test('an edit of a large map neither copies nor looks into what it left alone', () => {
  const untouched = new Proxy([], { get: () => expect.unreachable('It was read.') });
  const map = { rows: Array.from({ length: 256 }, () => untouched) };
  const history = recordEdit(startHistory(map), 'paint', withValueAt(map, ['rows', 255], 'x'));
  expect(history.past.value === map).toBe(true);
  expect(history.present.rows.filter((row) => row === untouched).length).toBe(255);
});

test('a value is set, and removed, at any place without changing the original', () => {
  const data = { list: [1, 2, 3], states: {} };
  expect(withValueAt(data, ['list', 1], undefined).list).toEqual([1, 3]);
  expect(withValueAt(data, ['aura', 'range'], undefined)).toBe(data);
  expect(valueAt(data, ['states', 'constructor'])).toBeUndefined();
  const odd = withValueAt(data, ['states', '__proto__', 'power'], 2);
  expect(JSON.stringify(odd.states)).toBe('{"__proto__":{"power":2}}');
  expect(sameData(odd, data)).toBe(false);
  expect(data).toEqual({ list: [1, 2, 3], states: {} });
});
