import { expect, test } from 'vitest';
import { tokenOf } from '#renderer/games/battle/board/appearance';
import { addOnMenuOf, withAddOns } from '#renderer/games/battle/play/input/add-ons';
import { annotateThreat, labelsOf } from '#renderer/games/battle/play/input/annotations';
import { Choices } from '#renderer/games/battle/play/input/choices';
import { planOf } from '#renderer/games/battle/play/input/plan';
import { animationOf } from '#renderer/games/battle/play/playback/event-animations';
import { emptyLogAt, extendLog } from '#renderer/games/battle/play/playback/log';
import { bossOf, createBattle, forecast, planBattle } from '#shared/games/battle';
import { Match, Random } from '#shared/kernel';
import { cookbookContent, recipes } from '#tests/support/recipes';

const game = createBattle(cookbookContent);
const { lookup } = game;
const listed = (kind) => recipes.flatMap(({ pack }) => pack[kind]);
const bosses = listed('monsters').filter(({ minion }) => !minion);

function setupAgainst(monster) {
  const gears = [
    { weapon: 'war-axe', shield: 'parrying-dagger', backpack: [] },
    { weapon: 'saw-knife', accessory: 'oath-ring', backpack: [] },
    { weapon: 'longbow', backpack: [] },
  ];
  const heroes = gears.map((gear, place) => ({ ...lookup.heroes.all[place], gear }));
  return planBattle(lookup, { scenario: 'stone-guardian', monster, heroes });
}

/** Everything that the row of options offers can be played. */
function expectMenuIsLegal(choices) {
  const { view, seat, plainAttack } = choices;
  const menu = plainAttack && addOnMenuOf(choices, plainAttack);
  const allowed = (list = []) => list.filter(({ refusal }) => !refusal);
  const inputs = [
    ...allowed(menu?.switches).flatMap(({ toggled }) =>
      choices.aims(plainAttack).map((aim) => withAddOns(aim, toggled)),
    ),
    ...allowed(menu?.parts).map(({ input }) => input),
  ];
  for (const input of inputs) expect(planOf(lookup, view, seat, input).reason).toBeUndefined();
}

test.each(bosses)('the screen follows random play against $name', ({ id }) => {
  const setup = setupAgainst(id);
  const match = Match.start(game, { seed: 1, setup, contentHash: '', freeUndo: false });
  const random = new Random(1);
  const piecesOf = (view) =>
    view.creatures.map((one) => ({ ...tokenOf(lookup, view, one), active: false }));
  for (let turn = 0; turn < 25 && !match.state.ending; turn++) {
    const view = game.view(match.state, []);
    const [{ seat, kind }] = game.prompts(view);
    const choices = new Choices(lookup, view, seat);
    expect(choices.question === null).toBe(kind === 'action');
    expectMenuIsLegal(choices);
    for (const threat of forecast(lookup, view, bossOf(view).id))
      annotateThreat(lookup, view, bossOf(view), threat);

    const input = game.randomInput(view, seat, random);
    expect(planOf(lookup, view, seat, input).name).not.toBe('');
    const step = match.play(seat, input);
    match.commit(step);
    let shown = emptyLogAt(view);
    for (const event of step.entry.events) {
      expect(animationOf(lookup, shown.view, event).hold).toBeGreaterThanOrEqual(0);
      shown = extendLog(lookup, shown, [event]);
    }
    expect(piecesOf(shown.view)).toEqual(piecesOf(match.state));
  }
});

test('a preview names only the conditions that a creature gains and still has at the end', () => {
  const change = (gained, ...ids) => ({
    type: 'conditions_changed',
    creature: 'ana',
    gained,
    conditions: ids.map((id) => ({ id })),
  });
  const events = [
    change(['slowed'], 'burning', 'slowed'),
    change(['pinned'], 'burning', 'slowed', 'pinned'),
    change([], 'burning', 'pinned'),
  ];
  expect(labelsOf(lookup, events, 'ana').map(({ text }) => text)).toEqual(['Pinned']);
});
