import { describe, expect, test } from 'vitest';
import { centreOf, fitCamera, panCamera, tileUnder, zoomCamera } from '#renderer/board/camera';
import { layOutStates, statesAround } from '#renderer/games/battle/play/panels/diagram';
import { animationOf } from '#renderer/games/battle/play/playback/event-animations';
import { logOf, extendLog } from '#renderer/games/battle/play/playback/log';
import { battleBots, forecast, planScenario, standingMonsters } from '#shared/games/battle';
import { playOut } from '#shared/kernel';
import { battle } from '#tests/support/battle';

const { lookup } = battle;

describe('the camera', () => {
  const viewport = { width: 700, height: 500 };

  test.each([
    [1, 1],
    [14, 10],
    [3, 200],
    [256, 256],
  ])('fits a map of %i by %i and finds its corner tiles', (width, height) => {
    const camera = fitCamera({ width, height }, viewport);
    for (const tile of [
      [0, 0],
      [width - 1, height - 1],
    ]) {
      const { x, y } = centreOf(camera, tile);
      expect(Math.min(x, y, viewport.width - x, viewport.height - y)).toBeGreaterThan(
        camera.tile / 2,
      );
      expect(tileUnder(camera, { x, y })).toEqual(tile);
    }
  });

  test('zooms around the pointer, fits again when zoomed out, and never loses the map', () => {
    const map = { width: 40, height: 30 };
    const fitted = fitCamera(map, viewport);
    const anchor = centreOf(fitted, [31, 7]);
    const near = zoomCamera(fitted, 4, anchor, map, viewport);
    expect(tileUnder(near, anchor)).toEqual([31, 7]);
    expect(zoomCamera(near, 0.2, anchor, map, viewport)).toBeNull();
    const pushed = panCamera(near, { x: 1e6, y: 1e6 }, map, viewport);
    expect(tileUnder(pushed, { x: 350, y: 250 })).toEqual([0, 0]);
  });
});

test.each(lookup.scenarios.all.map(({ id }) => id))(
  'every event of a fight in %s can be staged, with the odds on show between events',
  (id) => {
    const events = [];
    const bot = battleBots.plain(battle);
    const end = playOut(battle, {
      setup: planScenario(lookup, id),
      seed: 1,
      botFor: () => bot,
      maxInputs: 150,
      onEvent: (event) => events.push(event),
    });

    let shown = logOf(lookup, events.slice(0, 1));
    for (const event of events.slice(1)) {
      const beat = animationOf(lookup, shown.view, event);
      if (event.type === 'damaged' && event.amount > 0)
        expect(beat.popups[0].text).toBe(`−${event.amount}`);
      shown = extendLog(lookup, shown, [event]);
      for (const monster of shown.view.ending ? [] : standingMonsters(shown.view)) {
        const chances = forecast(lookup, shown.view, monster.id).map(({ chance }) => chance);
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
      }
    }
    const standing = ({ creatures }) => creatures.map(({ at, hp }) => [at, hp]);
    expect(standing(shown.view)).toEqual(standing(end));
  },
);

describe('the state diagram', () => {
  test('gives each bead of each shipped state an arrow or a loop', () => {
    for (const { states, beads } of lookup.monsters.all.flatMap(({ phases }) => phases)) {
      const { nodes, edges } = layOutStates([...states.values()], beads);
      const held = Object.keys(beads).filter((colour) => beads[colour] > 0);
      for (const { move, stays } of nodes) {
        const leaving = edges.filter(({ from }) => from === move.id).flatMap((edge) => edge.beads);
        expect([...stays, ...leaving].sort()).toEqual(held.sort());
      }
    }
  });

  test('shows of 200 states the nearest twelve', () => {
    const move = (at) => {
      const to = (by) => `s${(at + by) % 200}`;
      return {
        id: `s${at}`,
        transitions: { red: to(1), blue: to(7), green: to(31), white: to(90) },
      };
    };
    const states = new Map(Array.from({ length: 200 }, (_, at) => [`s${at}`, move(at)]));
    const { nodes, edges } = layOutStates(statesAround(states, 's50'), {
      red: 1,
      blue: 1,
      green: 1,
      white: 1,
    });
    expect(nodes).toHaveLength(12);
    expect(edges.filter(({ from }) => from === 's50')).toHaveLength(4);
  });
});
