import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkItems, usersOf, withItems } from '#shared/content/editing';
import { defineModel } from '#shared/content/editing/define-model';
import { withoutItems } from '#shared/content/editing/model';
import { findIn } from '#shared/content/item-index';

const IDS = [...'abcdef'];
const card = z.object({
  id: z.string(),
  name: z.string(),
  needs: z.array(z.string().meta({ refersTo: 'cards' })),
});
const inspected = [];
const model = defineModel({
  game: 'cards',
  schema: z.object({ cards: z.array(card) }),
  nouns: { cards: 'card' },
  inspect: { cards: ({ id }) => void inspected.push(id) },
  blank: () => ({}),
});
const item = (id, ...needs) => ({ kind: 'cards', value: { id, name: id, needs } });
const keyFor = (id) => ({ kind: 'cards', id });

test('after any saves and deletions, items and their users are found as a plain search finds them', () => {
  const anyId = fc.constantFrom(...IDS);
  const step = fc.record({ id: anyId, needs: fc.option(fc.array(anyId, { maxLength: 2 })) });
  const property = fc.property(fc.array(step, { minLength: 10 }), (steps) => {
    let content = { cards: [] };
    const plain = new Map();
    for (const { id, needs } of steps) {
      const saved = needs && item(id, ...needs);
      content = saved ? withItems(content, [saved]) : withoutItems(content, [keyFor(id)]);
      if (saved) plain.set(id, saved.value);
      else plain.delete(id);
      expect(content.cards).toEqual([...plain.values()]);
      for (const asked of IDS) {
        const reached = new Set([asked]);
        for (const each of reached)
          for (const other of plain.values()) if (other.needs.includes(each)) reached.add(other.id);
        const users = usersOf(model, content, [keyFor(asked)]).map(({ value }) => value.id);
        expect(users.sort()).toEqual([...reached].slice(1).sort());
        expect(findIn(content.cards, asked)).toBe(plain.get(asked));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a game checks a changed item and its users, and none that needs what is missing', () => {
  const content = withItems({ cards: [] }, [item('a'), item('b', 'a'), item('c', 'b'), item('d')]);
  const inspectedFor = (...items) => {
    inspected.length = 0;
    checkItems(model, content, items);
    return [...inspected];
  };
  expect(inspectedFor(item('a', 'd'))).toEqual(['a', 'b', 'c']);
  expect(inspectedFor(item('a'))).toEqual(['a']);
  expect(inspectedFor(item('a', 'nothing'), item('e', 'c'), item('f'))).toEqual(['f']);
});
