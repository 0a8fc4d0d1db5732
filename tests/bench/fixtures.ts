// `npm run fixtures` keeps what this version writes, for every later version to open.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageVersion } from '#electron/storage/locations';
import { keyOf } from '#shared/content/editing';
import { pictureIcon } from '#shared/kernel';
import { ROOT } from '#tests/support/build';
import { PIXEL } from '#tests/support/designs';
import { Fight } from '#tests/support/fight';
import { Scratch } from '#tests/support/scratch';
import { models } from '#electron/host/catalog';
import { withHost } from './with-host';

/** Random heroes do not last long, and a campaign moves on through its battles. */
const MOVES = { battle: 8, companion: 60, kingdoms: 30, adventure: 12, campaign: 0 };
const scratch = new Scratch();
const keep = (name, { base64 }) => scratch.write(`kept/${name}`, Buffer.from(base64, 'base64'));
const contentOf = async (host, game) => (await host.call('content.get', { game })).content;

/** The user's own version of the first item of each kind. */
async function keepPack(host, { game, kinds }, icon) {
  const content = await contentOf(host, game);
  const items = Object.keys(kinds).flatMap((kind) =>
    content[kind].slice(0, 1).map((value) => ({
      kind,
      value: {
        ...value,
        name: `Žluť ${kind} 竜`,
        ...(kind === 'monsters' && value.icon && { icon }),
      },
    })),
  );
  for (const item of items) await host.call('library.save', { game, ...keyOf(item), ...item });
  const [zip] = await host.call('library.export', { game, keys: items.map(keyOf), form: 'zip' });
  keep(`${game}.zip`, zip);
  return items;
}

async function startMatches(host) {
  const start = async (game, setup) =>
    (await host.call('matches.create', { game, name: `Old ${game}`, setup, seed: 1 })).id;
  const { campaigns, heroes } = await contentOf(host, 'battle');
  const { stories } = await contentOf(host, 'adventure');
  const party = { campaign: campaigns[0].id, name: 'Old campaign', heroes: heroes.slice(0, 1) };
  return {
    battle: (await Fight.start(host, { name: 'Old battle' })).id,
    companion: await start('companion', { characters: 3 }),
    kingdoms: await start('kingdoms', { players: [{ name: 'Ana' }, { name: 'Бора' }] }),
    adventure: await start('adventure', { story: stories[0].id }),
    campaign: (await host.call('campaigns.start', party)).id,
  };
}

async function keepMatch(host, game, id) {
  const match = await Fight.open(host, id);
  await match.play(MOVES[game]);
  if (match.update.outcome) throw new Error(`The ${game} ended, and could not be played on.`);
  keep(`${game}.json`, await host.call('matches.export', { id }));
  const { summary, history, update } = await host.call('matches.open', { id });
  const waitsFor = update.prompts.map(({ seat }) => seat);
  return { game, id, name: summary.name, entries: history.length, waitsFor };
}

const folder = join(ROOT, 'tests/fixtures', packageVersion());
if (existsSync(folder)) throw new Error(`${folder} exists, and a released fixture never changes.`);

await withHost(scratch.path('data'), async (host) => {
  const matches = [];
  for (const [game, id] of Object.entries(await startMatches(host))) {
    matches.push(await keepMatch(host, game, id));
  }
  const [build] = (await contentOf(host, 'battle')).heroes;
  const hero = await host.call('heroes.save', { build: { ...build, name: 'Дракон' } });
  const { hash: picture } = await host.call('pictures.add', PIXEL);
  const packs = {};
  for (const model of models) packs[model.game] = await keepPack(host, model, pictureIcon(picture));
  const draft = { game: 'battle', kind: 'monsters', id: 'unfinished' };
  await host.call('library.draft', {
    ...draft,
    draft: { value: { id: draft.id, name: 'Unfinished' } },
  });
  await host.call('settings.set', { theme: 'dark' });

  keep('saves.beadwheel', await host.call('backups.export', {}));
  const manifest = { matches, packs, hero: hero.build, picture, draft };
  scratch.write('kept/manifest.json', JSON.stringify(manifest));
});
cpSync(scratch.path('kept'), folder, { recursive: true });
scratch.remove();
console.log(`Made ${folder}.`);
