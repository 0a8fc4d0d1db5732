import { scatter, spread, taper } from '../kit/curves';
import { clouds, ripples, rock, volcano, water } from '../kit/land';
import { DAWN, LAGOON, motes, rimmed, sky, sun, type Tone } from '../kit/light';
import { broadleaf, fern, grass, palm, treeline } from '../kit/plants';
import { line, oval, place, shape, within, type Drawing } from '../kit/svg';
import { ship } from '../kit/structures';
import type { Scene } from './scene';

/** A bay of black sand, with the brig at anchor. */
function bay(tone: Tone): Drawing {
  const shore = 'M600 258C470 262 330 268 330 286S250 318 150 332S30 362-10 372';
  return [
    sky(tone, 240, 0.5, 0.3, 0.04),
    sun(170, 176, 26, tone(0)),
    clouds(5, 4, 60, 150, [tone(0.24), tone(0.04)]),
    water(240, [tone(0.24), tone(0.46), tone(0.34)], place(380, 241, 1.1, volcano(tone, 0.52))),
    ripples(240, 170, 60, tone(0), 60),
    place(74, 250, 0.26, ship(tone(0.72), [tone(0.5), tone(0.62)])),
    within('M270 264Q330 226 380 150H600V264z', treeline(3, 262, 10, [tone(0.66), tone(0.6)])),
    line(shore, tone(0.12), 30, 0.4),
    line(shore, '#ffffff', 9, 0.9),
    shape(`${shore}V400H600z`, ['#4c4a63', '#262438', '#15131f']),
    motes(50, [300, 310, 600, 390], tone(0.1), 0.6),
  ];
}

export const beach: Scene = (travellers) => {
  const tone = DAWN;
  return [
    bay(tone),
    line('M210 400C300 370 420 372 470 330M250 400C330 378 440 380 490 330', tone(0.55), 1.5, 0.6),
    shape('M170 312Q220 326 284 310Q276 338 252 341H194Q176 334 170 312z', tone(0.96)),
    line('M174 318Q220 331 280 317M206 304L262 348', tone(0.4), 2),
    rimmed(tone(0.15), -1, -0.6, travellers(376, 304, 0.56, tone(1))),
    place(540, 290, 0.6, palm(tone(0.78), 20)),
    place(610, 400, -1.8, palm(tone(1), 36)),
    grass(440, 600, 402, 40, tone(1)),
    place(540, 416, 0.9, broadleaf(tone(1), tone(0.7))),
    place(30, 408, 1.1, rock(tone, 0.92)),
  ];
};

export const wreck: Scene = (travellers) => {
  const tone = LAGOON;
  const ribs = scatter(3, 8, (roll, t) => {
    const [x, tall] = [t * 190, roll(80, 130) * (1 - t * 0.4)];
    return shape(taper([x, 0, x - 34, -20, x - 40, -tall * 0.6, x - 22, -tall], 13, 5), tone(0.96));
  });
  const planks = spread(4, (t) =>
    shape(
      taper([-44, -8 - t * 50, 0, 6 - t * 50, 40, 4 - t * 50, 170 - t * 130, -t * 44], 14, 11),
      tone(0.88),
    ),
  );
  const hull = [ribs, planks, shape(taper([210, 6, 0, 14, -70, 10, -64, -160], 16, 9), tone(0.97))];
  return [
    bay(tone),
    place(590, 300, -1, palm(tone(0.78))),
    place(370, 356, 1.05, rimmed(tone(0.2), -1.4, -1, hull), 3),
    oval(316, 236, 10, 14, ['#e8c878', '#8a6a3a']),
    motes(14, [296, 210, 350, 262], '#ffd25e', 1.1),
    rimmed(tone(0.15), -1, -0.6, travellers(170, 372, 0.6, tone(1))),
    place(560, 420, 0.9, fern(tone(1))),
  ];
};
