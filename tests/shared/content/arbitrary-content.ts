import fc from 'fast-check';
import { accepts, isOptional, metaOf, shapeOf } from '#shared/content/reading/schema-shape';

const AWKWARD = [
  'yes',
  'null',
  '007',
  '1e3',
  '# no',
  'a: b',
  '- c',
  '<<',
  '*d',
  '“curly”',
  "it's",
  '"q"',
  '\\n',
  'x\u00a0y',
  'one\ntwo',
  'one \n\n  two',
  'tab\there',
  '```',
  'a\n```\nb',
  '// c',
  'Žluťoučký Дракон 竜',
  '[1, 2]',
  '{e}',
  'f:g',
  'h\u2028i',
  '---',
  'constructor',
];
const HASH = 'ab'.repeat(32);

export const awkwardText = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 8 }),
  fc.string({ minLength: 1 }),
);

/** Any data that a schema takes, worked out from the schema, so that a new key is covered too. */
export function arbitraryOf(schema) {
  const shape = shapeOf(schema);
  const fitting = (arbitrary) =>
    arbitrary.filter((value) => accepts(schema, value) && schema.parse(value) !== undefined);
  switch (shape.kind) {
    case 'object': {
      // A lone item has no parent to extend.
      const fields = Object.entries(shape.fields).filter(([key]) => key !== 'extends');
      const requiredKeys = fields.filter(([, field]) => !isOptional(field)).map(([key]) => key);
      const model = Object.fromEntries(fields.map(([key, field]) => [key, arbitraryOf(field)]));
      return fc.record(model, { requiredKeys, noNullPrototype: true });
    }
    case 'record':
      return fc.dictionary(fc.constantFrom(...AWKWARD), arbitraryOf(shape.value), {
        maxKeys: 2,
        noNullPrototype: true,
      });
    case 'list':
      return fc.array(arbitraryOf(shape.item), {
        minLength: shape.min,
        maxLength: Math.min(shape.max, shape.min + 2),
      });
    case 'tuple':
      return fc.tuple(...shape.items.map(arbitraryOf));
    case 'union':
      return fc.oneof(...shape.options.map(arbitraryOf));
    case 'keyword':
      return fc.constantFrom(...shape.values);
    case 'text':
      if (metaOf(schema).formula) return fc.constantFrom('self.hp / 2', "not broken('a: b')");
      // Blank text is not a value of its own: in a file it means that the key is left out.
      return fitting(
        fc.oneof(
          awkwardText.filter((text) => text.trim() !== ''),
          fc.constantFrom('cone 2', HASH, `picture:${HASH}`, `font:${HASH}`, '#a8452c'),
        ),
      );
    case 'number':
      return fitting(
        fc.oneof(fc.integer({ min: -3, max: 12 }), fc.constantFrom(0.5, 33.25, 40, 100)),
      );
    default:
      return fc.boolean();
  }
}
