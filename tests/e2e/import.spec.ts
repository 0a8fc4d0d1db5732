import { readPicture } from '#shared/content';
import { expect, test } from '#tests/support/fixtures';
import { button, chooseFiles, dropFile } from '#tests/support/page-actions';
import {
  box,
  CSV_LAYER,
  door,
  line,
  png,
  PROTOTYPE_MONSTERS,
  TILES_XML,
  tmx,
  uvtt,
} from '#tests/shared/content/map-fixtures';

test('maps and monsters of other programs are previewed, given terrain and added to the library', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const dialog = page.getByRole('dialog', { name: 'Import', exact: true });
  const problems = dialog.getByRole('region', { name: 'Problems' });
  const stored = async () => (await app.call('content.get', { game: 'battle' })).content;
  const addToLibrary = async () => {
    await expect(dialog.getByRole('status')).not.toContainText('Reading');
    await button(dialog, 'Add to library').click();
    await expect(dialog).toBeHidden();
  };
  await expect(page.getByRole('navigation', { name: 'Main menu' })).toBeVisible();
  const before = await stored();

  await test.step('a broken file changes nothing', async () => {
    await dropFile(page, 'hag.yaml', PROTOTYPE_MONSTERS.replace('health: 14', 'health: 0'));
    await expect(problems).toContainText('Error in hag.yaml, line 7, column 22');
    await expect(button(dialog, 'Add to library')).toBeDisabled();
    await button(dialog, 'Cancel').click();
    expect(await stored()).toEqual(before);
  });

  await test.step('a Tiled map gets its tileset later, and a tile its terrain', async () => {
    const tileset = '<tileset firstgid="1" source="../sets/keep.tsx"/>';
    const map = scratch.write('keep.tmx', tmx(CSV_LAYER.replace('1,1,8', '5,1,8'), { tileset }));
    await chooseFiles(page, () => app.menu('import'), map);
    await expect(problems).toContainText('../sets/keep.tsx is missing');
    const set = scratch.write('keep.tsx', `<tileset name="keep">${TILES_XML}</tileset>`);
    await chooseFiles(page, () => button(dialog, 'Add files…').click(), set);
    await expect(problems).toContainText('1 tile with no terrain');
    await dialog.getByLabel('Terrain of Tile 4 of keep').selectOption({ label: 'Trap: stun' });
    await expect(problems).toContainText('None found');
    await addToLibrary();
    expect((await stored()).maps.find(({ id }) => id === 'keep')).toMatchObject({
      rows: ['.#..', 't.O.', '...#'],
      legend: { t: [{ id: 'trap', effect: 'stun' }] },
    });
  });

  await test.step('a picture that is cut short is refused, and a window may be an open door', async () => {
    const walls = [line([3.5, 0], [3.5, 2]), line([3.5, 3], [3.5, 5])];
    const portals = [{ ...door([3.5, 2], [3.5, 3]), closed: false }];
    const picture = png(70, 50, (x, y) => [x * 3, y * 5, (x * y) % 256]);
    const hall = (bytes) =>
      JSON.stringify(uvtt([7, 5], walls, { portals, image: bytes.toString('base64') }));
    await dropFile(page, 'hall.dd2vtt', hall(picture.subarray(0, picture.length / 2)));
    await expect(problems).toContainText('the picture of “Hall” is damaged', { ignoreCase: true });
    await dropFile(page, 'hall.dd2vtt', hall(picture));
    await expect(problems).not.toContainText('damaged');
    await expect(problems).toContainText('is taken for a window');
    await dialog.getByLabel('All openings').selectOption({ label: 'Open door' });
    await expect(problems).not.toContainText('window');
    await addToLibrary();
    expect((await stored()).maps.find(({ id }) => id === 'hall').rows[2]).toBe('.......');
  });

  await test.step('a folder brings a monster, and a map with its picture', async () => {
    const picture = png(80, 70);
    scratch.write(
      'set/inn.dd2vtt',
      JSON.stringify(uvtt([8, 7], [box(2, 2, 6, 5)], { image: picture.toString('base64') })),
    );
    scratch.write('set/beasts/hag.yaml', PROTOTYPE_MONSTERS);
    scratch.write('set/notes.txt', 'Not content.');
    await chooseFiles(page, () => app.menu('import-folder'), scratch.path('set'));
    await expect(dialog.getByRole('list', { name: 'What will be added' })).toContainText('Bog Hag');
    await expect(dialog.getByRole('figure')).toContainText('8 by 7 tiles');
    await addToLibrary();
    const { maps, monsters } = await stored();
    const { hash } = readPicture(picture);
    expect(monsters.find(({ id }) => id === 'bog-hag').hp).toBe(14);
    expect(maps.find(({ id }) => id === 'inn').background.picture).toBe(hash);
    expect((await app.call('pictures.get', { hash })).base64).toBe(picture.toString('base64'));
  });
});
