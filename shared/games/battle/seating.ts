import type { Seating } from '#shared/kernel';
import { findCreature } from './rules/creatures';
import type { BattleContent, BattleSetup } from './schema';
import type { BattleView } from './state';

/** The rules, the gear, and the monsters that `setup` names. All else stays with the host. */
export function contentFor(content: BattleContent, setup: unknown): BattleContent {
  const part: BattleContent = {
    ...content,
    heroes: [],
    monsters: [],
    maps: [],
    scenarios: [],
    campaigns: [],
  };
  // A monster that is kept may summon further ones.
  for (let known = JSON.stringify([part, setup]); ;) {
    const named = content.monsters.filter(({ id }) =>
      ['monster', 'minion'].some((key) => known.includes(`"${key}":"${id}"`)),
    );
    if (named.length === part.monsters.length) return part;
    part.monsters = named;
    known += JSON.stringify(named);
  }
}

export function battleSeating(content: BattleContent): Required<
  Pick<Seating, 'describe' | 'guestContent'>
> & {
  guestSetup(setup: BattleSetup): BattleSetup;
} {
  return {
    describe(view: BattleView, seat) {
      const { name = seat, icon } = findCreature(view, seat) ?? {};
      return { name, icon };
    },
    guestContent: (setup: BattleSetup) => contentFor(content, setup),
    guestSetup: (setup: BattleSetup) => ({
      ...setup,
      monsters: setup.monsters.map((monster) => ({ ...monster, draws: [] })),
    }),
  };
}
