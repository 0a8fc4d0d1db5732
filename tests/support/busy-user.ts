import { deepStrictEqual, ok } from 'node:assert';
import { design } from './designs';
import { Fight, type Caller } from './fight';

const MONSTER = { game: 'battle', kind: 'monsters', id: 'eel' };
const DRAFT = { ...MONSTER, id: 'pike' };

function monster(id: string, edition: number) {
  const states = { bite: { damage: 1, transitions: { red: 'bite' } } };
  const { value } = design('monsters', id, { hp: 9, beads: { red: 2 }, states });
  return { ...value, name: `Edition ${edition}` };
}

/** Things that are saved again and again, each time under a name that counts the saves. */
const EDITS = {
  monster: {
    write: (host, edition) =>
      host.call('library.save', { ...MONSTER, value: monster('eel', edition) }),
    read: async (host) => (await host.call('library.open', MONSTER)).saved?.name,
  },
  draft: {
    write: (host, edition) =>
      host.call('library.draft', { ...DRAFT, draft: { value: monster('pike', edition) } }),
    read: async (host) => (await host.call('library.open', DRAFT)).draft?.value.name,
  },
  hero: {
    async write(host, edition) {
      const [mine] = await host.call('heroes.list', {});
      const build =
        mine?.build ?? (await host.call('content.get', { game: 'battle' })).content.heroes[0];
      await host.call('heroes.save', {
        id: 'hero',
        build: { ...build, name: `Edition ${edition}` },
      });
    },
    read: async (host) => (await host.call('heroes.list', {}))[0]?.build.name,
  },
};

/** Plays and edits without a pause, and remembers all that the host has acknowledged. */
export class BusyUser {
  acknowledged = 0;
  private readonly fights: Fight[] = [];
  private readonly editions = Object.fromEntries(Object.keys(EDITS).map((name) => [name, 0]));

  /** Goes on until a request fails, and returns that failure. One request is under way at a time. */
  async work(host: Caller): Promise<Error> {
    try {
      for (;;) {
        for (const name of Object.keys(EDITS)) {
          await this.move(host);
          await EDITS[name].write(host, this.editions[name] + 1);
          this.editions[name]++;
          this.acknowledged += 2;
        }
      }
    } catch (error) {
      return error;
    }
  }

  /** Throws if anything acknowledged is gone. The one request that got no answer may have counted. */
  async verify(host: Caller): Promise<void> {
    const listed = await host.call('matches.list', {});
    for (const fight of this.fights.slice(0, -1)) {
      const summary = listed.find(({ id }) => id === fight.id);
      deepStrictEqual(summary?.inputs, fight.update.length - 1, 'A finished fight has changed.');
    }
    const fight = this.fights.at(-1);
    if (fight) {
      fight.caller = host;
      const stored = await fight.stored();
      if (stored.length !== fight.update.length + 1) deepStrictEqual(stored, fight.update);
      fight.update = stored;
    }
    for (const [name, known] of Object.entries(this.editions)) {
      const stored = Number((await EDITS[name].read(host))?.replace('Edition ', '') ?? 0);
      ok(
        [known, known + 1].includes(stored),
        `The ${name} was saved ${known} times, not ${stored}.`,
      );
      this.editions[name] = stored;
    }
  }

  private async move(host: Caller): Promise<void> {
    const fight = this.fights.at(-1);
    if (fight && !fight.update.outcome) await Object.assign(fight, { caller: host }).play();
    else this.fights.push(await Fight.start(host, { seed: this.fights.length }));
  }
}
