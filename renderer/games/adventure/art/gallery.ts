import type { FigureId, SceneId } from '#shared/games/adventure/pictures';
import { ape, crocodile } from './figures/beasts';
import { barbarian, monk, rogue, wizard } from './figures/heroes';
import { hydra } from './figures/hydra';
import { boy, cannibal, castaway, mother, oneEyedMan, pirate } from './figures/people';
import { still, type Puppet } from './figures/puppet';
import { HEIGHT, silhouette, vignette, WIDTH } from './kit/light';
import { imageOf, place } from './kit/svg';
import * as city from './scenes/city';
import * as halls from './scenes/halls';
import * as heights from './scenes/heights';
import type { Scene, Travellers } from './scenes/scene';
import * as sea from './scenes/sea';
import * as settlement from './scenes/settlement';
import * as shore from './scenes/shore';
import * as waters from './scenes/waters';
import * as wilds from './scenes/wilds';

const SCENES: Record<SceneId, Scene> = {
  ...sea,
  ...settlement,
  ...wilds,
  ...heights,
  ...city,
  ...shore,
  ...waters,
  ...halls,
};

const PUPPETS: Record<FigureId, (heads?: number) => Puppet> = {
  barbarian,
  monk,
  rogue,
  wizard,
  one_eyed_man: oneEyedMan,
  mother,
  pirate,
  boy,
  castaway,
  cannibal,
  crocodile: () => crocodile('#6f9a4a', '#3c6b45', '#27493a'),
  pale_crocodile: () => crocodile('#e3dfc0', '#9fa58e', '#66756c'),
  ape: () => ape('#5b4a66', '#392c47'),
  grey_ape: () => ape('#b9bccb', '#676a85'),
  hydra,
};

const travellers: Travellers = (x, y, scale, colour, craft = '') => {
  const file = [wizard, rogue, monk, barbarian].map((hero, index) =>
    place(index * 72 - 158, -95, 1, still(hero().parts)),
  );
  return place(x, y, scale, [craft, silhouette(colour, file)]);
};

const painted = new Map<string, string>();

/** A shipped scene as an image's address, or null. The party is in it only if it is `alone`. */
export function sceneImage(id: string, alone = true): string | null {
  if (!Object.hasOwn(SCENES, id)) return null;
  const key = `${id} ${alone}`;
  const image =
    painted.get(key) ??
    imageOf(WIDTH, HEIGHT, [SCENES[id as SceneId](alone ? travellers : () => ''), vignette()]);
  painted.set(key, image);
  return image;
}

export function puppetOf(id: string, heads?: number): Puppet | null {
  return Object.hasOwn(PUPPETS, id) ? PUPPETS[id as FigureId](heads) : null;
}
