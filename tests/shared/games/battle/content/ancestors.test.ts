import { expect, test } from 'vitest';
import { indexContent, planScenario } from '#shared/games/battle';
import { playtestOf } from '#shared/games/battle/editing/playtest';
import { battleSpec, stagingOf } from '#shared/games/battle/simulation/spec';
import { planStudy, settledPicks } from '#shared/simulation';
import { contentWith } from '#tests/support/sparring';

const content = contentWith(`monsters:
  - { id: elder, extends: Cinder Wyrm, hp: 31 }
  - { id: eldest, extends: elder, hp: 40 }
  - { id: twin, extends: cinder-wyrm }
  - { id: granite, extends: stone-guardian, hp: 15 }`);

function setupsOf(monster, players) {
  const value = content.monsters.find(({ id }) => id === monster);
  const picks = settledPicks(battleSpec, content, { monster, players });
  return [
    playtestOf(content, { kind: 'monsters', value }, { heroes: players }).setup,
    stagingOf(content, planStudy(battleSpec, content, picks).plan).setup,
  ];
}

test.each([
  ['elder', 2, 'cinder-wyrm', 31],
  ['eldest', 2, 'cinder-wyrm', 40],
  ['granite', 2, 'stone-guardian', 15],
  ['granite', 3, 'stone-guardian', 30],
])('the variant %s meets %i heroes in %s with %i HP', (monster, players, scenario, max_hp) => {
  for (const setup of setupsOf(monster, players))
    expect(setup).toMatchObject({ scenario, monsters: [{ monster, max_hp }] });
});

test.each([1, 2, 3, 4])(
  'a variant that changes nothing is its parent’s fight for %i',
  (players) => {
    const own = planScenario(indexContent(content), 'cinder-wyrm', players);
    const monsters = [{ ...own.monsters[0], id: 'twin', monster: 'twin' }];
    for (const setup of setupsOf('twin', players))
      expect(setup).toEqual({ ...own, monsters, title: setup.title });
  },
);
