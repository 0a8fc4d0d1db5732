import type { Card } from '..';
import { Random } from '#shared/kernel';
import { blend, Drawing, pictureOf } from '#shared/print/drawing';
import type { Box, Face, Figure } from '#shared/print/model';
import { GOLD, NIGHT, PALE_GOLD, PARCHMENT, SUNLIGHT } from './palette';
import { castle, emblem, furrows, glow, hill, mountains, pines, ranks } from './scenery';
import { HIGH_SKY, rays, stars, volley } from './scenery';

const USUAL_ICONS = { creature: 'swordman', resource: 'swap-bag', artifact: 'gem-pendant' };

export function iconOf({ icon, kind }: Card): string {
  return icon || USUAL_ICONS[kind];
}

type Painter = (scene: Drawing, card: Card, random: Random) => void;

const battlefield: Painter = (scene, card, random) => {
  const { colour } = card;
  const shade = (depth: number): string => blend(colour, NIGHT, depth);
  const middle = scene.width / 2;
  glow(scene, [middle, 92], blend(colour, SUNLIGHT, 0.12), blend(colour, SUNLIGHT, 0.92));
  rays(scene, [middle, 92], SUNLIGHT, 18);
  if (card.kind === 'creature' && card.trait === 'ranged') volley(scene, shade(0.25), random);
  mountains(scene, 122, shade(0.12), random);
  castle(scene, [scene.width - 24, 120], shade(0.4));
  hill(scene, 128, 116, shade(0.4));
  ranks(scene, 128, shade(0.66), random);
  const icon = iconOf(card);
  // Creatures without a cost come from the Horde deck, so they are shown as a crowd.
  const isCrowd = card.kind === 'creature' && card.cost.length === 0 && !pictureOf(icon);
  for (const side of isCrowd ? [-1, 1] : []) {
    emblem(scene, icon, [middle + side * 50, 114], 74, { face: shade(0.55), edge: SUNLIGHT });
  }
  emblem(scene, icon, [middle, 94], 116, { face: shade(0.74), edge: '#fff4d4' });
};

const countryside: Painter = (scene, card, random) => {
  const shade = (depth: number): string => blend(card.colour, NIGHT, depth);
  const middle = scene.width / 2;
  glow(scene, [middle, 80], blend(card.colour, PARCHMENT, 0.4), '#fff6dc');
  rays(scene, [middle, 80], '#ffffff', 14);
  mountains(scene, 104, blend(card.colour, PARCHMENT, 0.12), random);
  pines(scene, 104, shade(0.38), random);
  furrows(scene, 124, blend(card.colour, SUNLIGHT, 0.12));
  const face = blend(card.colour, '#fff6dc', 0.72);
  emblem(scene, iconOf(card), [middle, 82], 104, { face, edge: shade(0.72) });
};

const shrine: Painter = (scene, card, random) => {
  const shade = (depth: number): string => blend(card.colour, NIGHT, depth);
  const middle = scene.width / 2;
  glow(scene, [middle, 76], shade(0.62), blend(card.colour, PALE_GOLD, 0.16));
  rays(scene, [middle, 76], PALE_GOLD, 24);
  stars(scene, PALE_GOLD, random);
  scene.circle(middle, 76, 58, { stroke: GOLD, width: 1 });
  scene.circle(middle, 76, 62, { stroke: GOLD, width: 2.4, dash: '0 6.09', roundEnds: true });
  [70, 96, 124].forEach((width, step) => {
    const slab = { x: middle - width / 2, y: 132 + 7 * step, width, height: 30 };
    scene.rect(slab, { wash: shade(0.6 + 0.1 * step), stroke: blend(card.colour, GOLD, 0.5) }, 1);
  });
  emblem(scene, iconOf(card), [middle, 76], 96, { face: PALE_GOLD, edge: shade(0.82) });
};

const PAINTERS: Record<Card['kind'], Painter> = {
  creature: battlefield,
  resource: countryside,
  artifact: shrine,
};

function painted(card: Card, width: number, height: number): Drawing {
  const scene = new Drawing(width, height);
  PAINTERS[card.kind](scene, card, Random.named(0, card.id));
  return scene;
}

/** A card's picture, made from its icon and colour. Its id seeds the landscape. */
export function pictureFor(card: Card, { width, height }: Box): Figure {
  return painted(card, width, height).cut();
}

/** The picture with enough around it to reach the edges of a card of any shape. */
export function sceneFor(card: Card): Face['scene'] {
  if (pictureOf(iconOf(card))) return undefined;
  const [width, height] = [400, 300];
  const whole = { x: 0, y: -HIGH_SKY, width, height: height + HIGH_SKY };
  const subject = { x: width / 2 - 65, y: HIGH_SKY + 12, width: 130, height: 142 };
  return { figure: painted(card, width, height).cut(whole), subject };
}
