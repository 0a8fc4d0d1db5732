import { along, scatter, spread, type Curve } from '../kit/curves';
import { birds, clouds, ridge, volcano } from '../kit/land';
import { EMBER, flame, glow, GOLD, haze, motes, NIGHT, sky, sun, SUNSET } from '../kit/light';
import { broadleaf, fern, grass, palm, treeline } from '../kit/plants';
import { block, disc, line, mirrored, oval, place, shape, type Drawing } from '../kit/svg';
import { lantern, palisade, skull, stiltHouse } from '../kit/structures';
import type { Scene } from './scene';

const JAR = 'M-10 0C-24-14-20-30-8-34L-11-41H11L8-34C20-30 24-14 10 0z';

function street(middle: Drawing): Drawing {
  const tone = SUNSET;
  return [
    sky(tone, 240, 0.56, 0.32, 0.08),
    sun(250, 160, 30, tone(0)),
    clouds(3, 4, 50, 120, [tone(0.4), tone(0.16)]),
    place(430, 236, 1.15, volcano(tone, 0.44)),
    treeline(2, 256, 10, [tone(0.5), tone(0.25)]),
    palisade(0, 250, 282, 38, tone(0.6)),
    palisade(320, 600, 282, 38, tone(0.6)),
    line('M252 282V216M322 282V216M240 224Q287 234 334 224', tone(0.6), 5),
    block(0, 280, 600, 120, [tone(0.5), tone(0.9)]),
    shape('M262 280H314C330 320 400 350 440 400H150C220 350 262 320 262 280z', [
      tone(0.16),
      tone(0.62),
    ]),
    place(190, 296, 0.62, stiltHouse(tone, 0.7)),
    place(392, 298, -0.7, stiltHouse(tone, 0.7)),
    haze(290, 26, tone(0.25), 0.3),
    place(140, 320, 1.05, palm(tone(0.78), 24)),
    place(76, 350, -1.3, stiltHouse(tone, 0.88)),
    place(520, 356, 1.4, stiltHouse(tone, 0.88)),
    middle,
    birds(330, 100, tone(0.7)),
    ridge(3, 408, 26, tone(1)),
    grass(0, 170, 398, 36, tone(1)),
    place(580, 416, 0.85, broadleaf(tone(1), tone(0.8))),
  ];
}

export const village: Scene = (travellers) => street(travellers(290, 352, 0.48, SUNSET(0.92)));

export const well: Scene = (travellers) => {
  const tone = SUNSET;
  const stones = spread(3, (t, row) =>
    spread(4 - (row % 2), (_, index) =>
      block(-43 + index * 22 + (row % 2) * 11, -40 + t * 27, 20, 11, tone(0.76)),
    ),
  );
  const wellhead = [
    line('M-38-44V-120M38-44V-120M-38-98H52v14h10', tone(0.95), 5),
    line('M0-98V-74', tone(0.95), 1.4),
    shape('M-9-74H9L7-58H-7zM-60-112L0-148L60-112zM-46 0V-44H-50V-50H50V-44H46V0z', tone(0.95)),
    stones,
  ];
  return street([place(420, 388, 1.1, wellhead), travellers(240, 366, 0.56, tone(0.95))]);
};

function stall(cloth: string, goods: Drawing): Drawing {
  const stripes = spread(7, (t, index) =>
    shape(
      `M${-62 + t * 106} -150h18L${-60 + t * 144} -108a12 9 0 0 1-24 0z`,
      index % 2 ? GOLD(0.06) : cloth,
    ),
  );
  return [
    block(-70, -112, 140, 70, `${GOLD(0.9)}b0`),
    line('M-72 0V-112M72 0V-112', GOLD(0.92), 5),
    stripes,
    glow(0, -70, 80, GOLD(0.2), 0.5),
    goods,
    block(-80, -46, 160, 7, GOLD(0.62)),
    block(-74, -39, 148, 39, [GOLD(0.95), GOLD(0.8)]),
  ];
}

export const market: Scene = () => {
  const tone = GOLD;
  const loaf = [
    oval(0, 0, 15, 9, ['#ffd884', '#c97a3a']),
    line('M-8-2l3-4m2 5l3-5m2 5l3-4', tone(0.02), 1.3),
  ];
  const loaves = [-48, -16, 16, 48, -32, 0, 32].map((x, index) =>
    place(x, index < 4 ? -53 : -66, 1, loaf),
  );
  const fruit = scatter(2, 30, (roll, t) =>
    disc(t * 116 - 58, roll(-64, -50), 6, roll(0, 1) < 0.5 ? '#e2573f' : '#a9c25b'),
  );
  const cord: Curve = [0, 50, 200, 130, 400, 120, 600, 30];
  const pennants = spread(19, (t, index) => {
    const { x, y } = along(cord, t);
    return shape(`M${x - 10} ${y}h20l-10 24z`, ['#c8473a', tone(0.05), '#2b8794'][index % 3] ?? '');
  });
  return [
    sky(tone, 250, 0.42, 0.2, 0.04),
    sun(310, 170, 26, tone(0)),
    treeline(6, 250, 13, [tone(0.36), tone(0.15)]),
    block(0, 272, 600, 128, [tone(0.25), tone(0.55), tone(0.86)]),
    place(250, 276, 0.6, stiltHouse(tone, 0.5)),
    place(372, 280, -0.75, stiltHouse(tone, 0.56)),
    place(440, 290, -1.05, palm(tone(0.62))),
    place(170, 290, 0.95, palm(tone(0.58))),
    haze(278, 30, tone(0.1), 0.45),
    shape('M0 362H226L170 400H0zM420 340H600V400H470z', tone(0.9), 0.5),
    place(505, 342, 1.1, stall('#2b8794', fruit)),
    place(112, 364, 1.45, stall('#c8473a', loaves)),
    line('M0 50C200 130 400 120 600 30', tone(0.85), 1.4),
    pennants,
    [402, 560].map((x, index) =>
      place(x, 352 + index * 50, 1 + index * 0.7, shape(JAR, tone(0.86 + index * 0.13))),
    ),
    motes(30, [200, 120, 420, 330], tone(0)),
    place(10, 420, 0.8, fern(tone(1))),
  ];
};

/** The inside of a house, with a pot on the fire. */
function room(furnishings: Drawing): Drawing {
  const tone = EMBER;
  return [
    sky(tone, 320, 1, 0.85, 0.75),
    palisade(-4, 604, 316, 300, tone(0.8)),
    glow(150, 290, 360, tone(0.35), 0.75),
    shape('M462 316V170Q504 128 546 170V316z', [NIGHT(0.75), NIGHT(0.4)]),
    motes(12, [470, 160, 540, 240], NIGHT(0)),
    shape('M456 316V168Q480 138 510 144Q500 230 470 250L476 316z', tone(0.92)),
    block(0, 314, 600, 86, [tone(0.66), tone(0.98)]),
    shape('M476 314H546L520 400H380z', [`${NIGHT(0.3)}70`, `${NIGHT(0.3)}00`]),
    shape('M0 0H600V96L300 18L0 96z', tone(0.98)),
    line('M0 60H600M14 60V330M586 60V330M250 190H400M262 190l14 18M388 190l-14 18', tone(0.98), 9),
    place(-110, 0, 1, [
      shape('M206 232C180 190 236 176 214 130C250 160 226 186 250 232z', [
        `${tone(0.1)}00`,
        `${tone(0.1)}70`,
      ]),
      place(230, 352, 1.25, flame()),
      line('M150 356L230 150L312 356M230 150V204M188 244Q230 164 272 244', tone(0.98), 4),
      shape('M180 238H280V248H274C296 290 268 316 230 316S164 290 186 248H180z', [
        tone(1),
        tone(0.88),
      ]),
      line('M188 356L268 346M196 344L274 358', tone(0.98), 8),
    ]),
    furnishings,
    place(430, 62, 1, lantern(tone(1))),
  ];
}

export const house: Scene = () => {
  const tone = EMBER;
  const net = spread(9, (t) => [
    line(
      `M${180 + t * 190} 62Q${230 + t * 100} 130 ${280} ${158 - Math.abs(t - 0.5) * 30}`,
      tone(0.5),
      0.8,
    ),
    line(
      `M${180 + t * 80} ${62 + t * 80}Q280 ${100 + t * 66} ${370 - t * 70} ${62 + t * 80}`,
      tone(0.5),
      0.8,
    ),
  ]);
  return room([
    net,
    [272, 352, 382].map((x, index) =>
      place(x, 186, 0.8 - index * 0.1, shape(JAR, tone(0.5 + index * 0.08))),
    ),
    line('M250 304H440M272 304L262 366M418 304L428 366', tone(0.97), 10),
    [290, 345, 400].map((x) => shape(`M${x - 16} 288h32q-2 12-16 12t-16-12z`, tone(0.35))),
  ]);
};

/** A sinister version of the house. */
export const hut: Scene = () => {
  const tone = EMBER;
  const bone = [
    line('M0 0V22', tone(0.25), 3),
    mirrored(0, [disc(-2, 0, 2.6, tone(0.25)), disc(-2, 22, 2.6, tone(0.25))]),
  ];
  const hangings = scatter(4, 9, (roll, t) => {
    const [x, y] = [50 + t * 500, roll(84, 130)];
    return [
      line(`M${x} 60V${y}`, tone(0.95), 1.2),
      place(x, y, roll(0.8, 1.2), bone, roll(-12, 12)),
    ];
  });
  return room([
    hangings,
    [280, 325, 370].map((x) => place(x, 185, 1.2, skull(tone(0.24), tone(0.92)))),
    shape('M352 362V322H412V362zM372 322L366 300L396 292L400 322z', tone(0.97)),
    line('M394 296L420 284', tone(0.97), 5),
    place(260, 384, 1.5, skull(tone(0.5), tone(1)), -18),
  ]);
};
