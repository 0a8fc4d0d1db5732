import { expectAccessible } from '#tests/support/accessibility';
import { configure, FightPage } from '#tests/support/fight-page';
import { trial } from '#tests/support/fight-trials';
import { expect, test } from '#tests/support/fixtures';

const PACK = `
extra_stats: [{ id: will, name: Will, icon: brain }]
conditions: [{ id: fury, name: Fury, icon: enrage, boon: true, stacks: 3 }]
actions:
  - { id: ponder, name: Ponder, common: true, wheel_cost: 1, effects: [{ action: draw, count: 3, keep: 2 }] }
  - { id: spy, name: Spy, common: true, wheel_cost: 1, target: enemy, range: 8, effects: [{ action: peek }] }
weapons:
  - id: cleaver
    name: Cleaver
    family: heavy
    attack: { power: 9, agility: 9 }
    options: [{ id: hew, beads: [any], damage_bonus: 1 }]
    triggers:
      - { id: block, when: attacked, beads: [blue], effects: [{ action: boost, stats: { guard: 20 } }] }
monsters:
  - id: wyrm
    name: Wyrm
    icon: wyvern
    hp: 20
    size: 2
    stats: { speed: 0, armor: 2, will: 4 }
    arcs: { rear: { armor: -2 } }
    parts: [{ id: tail, hp: 2, arcs: [rear] }, { id: horn, hp: 2, arcs: [front] }]
    triggers:
      - name: Spines
        when: hit
        effects: [{ action: damage, amount: 1 }, { action: apply, condition: fury, stacks: 2, who: self }]
    beads: { red: 3, blue: 2 }
    states:
      bite: { damage: 1, power: 9, agility: 9, wheel_cost: 7, transitions: { red: lash, blue: lash } }
      lash: { if: "not broken('tail')", else: bite, damage: 2, transitions: { red: bite, blue: bite } }
`;

const ADA = {
  id: 'Ada',
  at: [4, 1],
  hand: ['red', 'blue', 'green'],
  build: {
    name: 'Ada',
    class: 'rogue',
    attributes: { str: 3, dex: 3, mnd: 3, spr: 3 },
    gear: { weapon: 'cleaver' },
  },
};

test('a large monster is fought with options, parts, a paid reaction, a peek and a kept draw', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: { 'wyrm.yaml': PACK } });
  await configure(app);
  const { page } = app;
  const fight = new FightPage(page, app);
  await fight.open(trial({ heroes: [ADA], monster: 'wyrm', at: [4, 2], wheel: 1 }));
  const monster = fight.panel('Monster');

  await test.step('it fills its tiles, and any of them previews the attack with its triggers', async () => {
    await expect.poll(async () => (await fight.paint('tokens', [5, 3]))[3]).toBeGreaterThan(240);
    await expect(fight.pieces.last()).toContainText('2 by 2 tiles, facing south, Tail 2 of 2 HP');
    await expect(monster.getByRole('list', { name: 'Stats' })).toContainText(/Will\s+4/);
    await fight.hover([3, 1]);
    await expect(page.getByTestId('tile-card')).toContainText('rear: from here it has −2 Armor');
    await fight.hover([5, 3]);
    await expect(fight.preview).toContainText('Hits for 1; you take 1 from Spines.');
  });

  await test.step('an option, its payment and a part are chosen before aiming', async () => {
    await fight.addOn('Horn').click({ force: true });
    await expect(fight.preview.getByRole('alert')).toContainText('only from the front');
    await page.keyboard.press('x');
    await expect(fight.preview).toContainText(/Attack with Hew.*Hits for 2;/s);
    await fight.addOn('Pay a green bead').click();
    await fight.addOn('Tail').click();
    await expectAccessible(page);
    await fight.play([5, 3]);
    await expect(fight.log).toContainText(/Ada spends green.*Tail breaks/s);
    await expect(fight.log).toContainText("Wyrm's Spines triggers (hit by Ada).");
    await expect(fight.pieces.last()).toContainText(/facing north, Tail broken.*Fury ×2/);
  });

  await test.step("a paid reaction in the monster's turn waits through a reload", async () => {
    await expect(fight.log).toContainText('Bite, instead of Lash');
    await page.reload();
    await fight.ready();
    await expect(fight.preview).toContainText("Wyrm's Bite on Ada");
    await expect(fight.reaction).toContainText(/Block.*Ada: Guarded\..*Pass.*Ada: −1\./s);
    await expectAccessible(page);
    await fight.after(() => page.keyboard.press('1'));
    await expect(fight.pieces.first()).toContainText('4 of 5 HP');
  });

  await test.step('a peeked bead is shown, and drawn beads are chosen from', async () => {
    await fight.action('Spy').click();
    await fight.play([4, 3]);
    await expect(monster.getByRole('group', { name: 'Next bead' })).toBeVisible();
    await fight.use('Ponder');
    const { drawn } = (await fight.stored()).view.pending.at(-1);
    await fight.keep(drawn, drawn.slice(1));
    await expect(fight.log).toContainText(`Ada discards ${drawn[0]}.`);
  });

  await fight.button('State diagram').click();
  await expect(page.getByRole('dialog').getByText('else', { exact: true })).toBeVisible();
});
