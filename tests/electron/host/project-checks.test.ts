import { expect, onTestFinished, test, vi } from 'vitest';
import { battleModel } from '#shared/games/battle/editing/model';
import { FolderReader } from '#electron/host/project/folder-reader';
import { Scratch } from '#tests/support/scratch';
import { contentWith } from '#tests/support/sparring';

const shipped = contentWith();
const library = { items: new Map(), synced: new Map(), hasPicture: () => true };

test('a change checks its file and those that use it, and finds what a first reading finds', () => {
  const scratch = new Scratch();
  const inspect = vi.spyOn(battleModel, 'inspectPack');
  onTestFinished(() => (inspect.mockRestore(), scratch.remove()));
  const write = (id, keys) => scratch.write(`${id}.yaml`, `monsters: [{ id: ${id}, ${keys} }]`);
  const read = (reader) => (reader.scan(), reader.read(library));
  const open = () => new FolderReader(scratch.root, () => shipped);
  write('a', 'extends: cinder-wyrm');
  write('b', 'extends: a');
  write('c', 'extends: cinder-wyrm');
  scratch.write(
    'lair.yaml',
    'scenarios: [{ id: lair, extends: cinder-wyrm, monsters: [{ monster: B }] }]',
  );
  const reader = open();
  expect(read(reader).problems).toEqual([]);
  const checksAfter = (id, keys) => {
    write(id, keys);
    inspect.mockClear();
    const [state, checks] = [read(reader), inspect.mock.calls.length];
    expect(state).toEqual(read(open()));
    return { checks, faulty: [...state.faulty] };
  };
  expect(checksAfter('c', 'extends: cinder-wyrm, hp: 30')).toEqual({ checks: 1, faulty: [] });
  expect(checksAfter('a', 'extends: cinder-wyrm, hp: 30')).toEqual({ checks: 3, faulty: [] });
  expect(checksAfter('a', 'extends: cinder-wyrm, side: heroes').faulty).toEqual(['lair.yaml']);
  expect(checksAfter('a', 'extends: cinder-wyrm').faulty).toEqual([]);
});
