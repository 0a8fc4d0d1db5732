// Data folders far fuller than a user's, made through the host.
import { Fight } from '#tests/support/fight';
import { withHost } from './with-host';

const HOARD = { heroes: 500, monsters: 500, maps: 500, matches: 5000 };
const FIGHTS_PLAYED = 20;
const MOVES_EACH = 100;

export function variants(originals, count) {
  return Array.from({ length: count }, (_, index) => {
    const original = originals[index % originals.length];
    return { ...original, id: `${original.id}-${index}`, name: `${original.name} ${index}` };
  });
}

export function makeHoard(data) {
  return withHost(data, async (host) => {
    const { content } = await host.call('content.get', { game: 'battle' });
    const fights = [];
    for (let seed = 0; seed < FIGHTS_PLAYED; seed++) {
      fights.push(await Fight.start(host, { seed }));
      await fights.at(-1).play(MOVES_EACH);
    }
    for (let count = FIGHTS_PLAYED; count < HOARD.matches; count++) {
      await host.call('matches.copy', {
        id: fights[count % FIGHTS_PLAYED].id,
        name: `Fight ${count}`,
      });
    }
    for (const build of variants(content.heroes, HOARD.heroes))
      await host.call('heroes.save', { build });
    const items = ['monsters', 'maps'].flatMap((kind) =>
      variants(content[kind], HOARD[kind]).map((value) => ({ kind, value })),
    );
    const added = await host.call('library.add', { game: 'battle', items });
    if (added.outcome !== 'added') throw new Error(JSON.stringify(added));
  });
}

/** Makes the quick battle's boss a monster that can neither hurt nor be hurt. */
export function endlessDrafts(content) {
  const post = {
    stats: { armor: 99, guard: 99, speed: 0 },
    beads: { red: 1 },
    states: { stand: { transitions: { red: 'stand' } } },
  };
  const { id, name } = content.monsters.find((monster) => monster.id === 'stone-guardian');
  return [{ kind: 'monsters', value: { id, name, hp: 99, ...post } }];
}

/** Quick battles against that monster. Returns their ids. */
export function makeLongFights(data, lengths) {
  return withHost(data, async (host) => {
    const { content } = await host.call('content.get', { game: 'battle' });
    const drafts = endlessDrafts(content);
    const ids = [];
    for (const length of lengths) {
      const fight = await Fight.start(host, { drafts });
      for (let played = 0; played < length; played++) {
        const input = { type: 'action', action: 'wait' };
        const move = { id: fight.id, seat: fight.update.prompts[0].seat, inputId: `${played}` };
        const result = await host.call('matches.play', { ...move, input });
        if (!result.accepted) throw new Error(result.reason);
        fight.update = result.update;
      }
      ids.push(fight.id);
    }
    return ids;
  });
}
