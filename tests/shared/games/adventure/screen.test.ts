import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { still, type Puppet } from '#renderer/games/adventure/art/figures/puppet';
import { puppetOf, sceneImage } from '#renderer/games/adventure/art/gallery';
import { imageOf } from '#renderer/games/adventure/art/kit/svg';
import { pageOf } from '#renderer/games/adventure/stage/transcript';
import { FIGURES, HERO_FIGURES, SCENES } from '#shared/games/adventure';
import type { AdventureEvent } from '#shared/games/adventure';

function svgOf(address: string): string {
  return decodeURIComponent(address.slice(address.indexOf(',') + 1));
}

function portrait({ width, height, parts }: Puppet): string {
  return svgOf(imageOf(width, height, still(parts)));
}

/** The share of a picture that is painted. */
function cover(svg: string): number {
  const options = {
    font: { loadSystemFonts: false },
    fitTo: { mode: 'width', value: 60 },
  } as const;
  const { pixels } = new Resvg(svg, options).render();
  return (
    pixels.filter((value, index) => index % 4 === 3 && value > 127).length / (pixels.length / 4)
  );
}

describe('the art', () => {
  test('every scene is its own picture of 600 by 400, with no slip in its numbers', () => {
    const pictures = SCENES.map((id) => svgOf(sceneImage(id)!));
    for (const [index, svg] of pictures.entries()) {
      expect(svg.slice(0, 120), SCENES[index]).toContain('viewBox="0 0 600 400"');
      expect(/NaN|undefined|fill=""/.exec(svg)?.[0], SCENES[index]).toBeUndefined();
    }
    expect(new Set(pictures).size).toBe(SCENES.length);
  });

  test('every figure paints a shape, and the heroes are 100 by 100', () => {
    for (const id of [...HERO_FIGURES, ...FIGURES]) {
      const painted = cover(portrait(puppetOf(id)!));
      expect(painted, id).toBeGreaterThan(0.15);
      expect(painted, id).toBeLessThan(0.8);
    }
    for (const id of HERO_FIGURES) expect(puppetOf(id)).toMatchObject({ width: 100, height: 100 });
  });

  test('the Hydra is drawn with the heads that it has', () => {
    const [one, two, three] = [1, 2, 3].map((heads) => cover(portrait(puppetOf('hydra', heads)!)));
    expect(one).toBeLessThan(two!);
    expect(two).toBeLessThan(three!);
  });

  test('a name that is no picture draws nothing, whatever objects inherit', () => {
    expect([sceneImage('constructor'), puppetOf('toString')]).toEqual([null, null]);
  });
});

describe('the page beside the picture', () => {
  const told = (text: string): AdventureEvent => ({ type: 'told', speaker: null, text });
  const chose = (text: string): AdventureEvent => ({ type: 'chose', text });
  const scene = (title: string): AdventureEvent => ({
    type: 'scene',
    scene: { id: title, title, image: '', figure: null },
  });

  function read(...events: AdventureEvent[]): string[] {
    const { entries, fresh } = pageOf(events);
    return entries.map((entry) => {
      const words = 'message' in entry ? entry.message.text : Object.values(entry).at(-1);
      return entry.index < fresh ? `(${words})` : String(words);
    });
  }

  test('keeps what was told while the party stays, and marks it as read', () => {
    const page = read(scene('Well'), told('A man.'), chose('Ask'), told('No.'));
    expect(page).toEqual(['(Well)', '(A man.)', 'Ask', 'No.']);
  });

  test('begins afresh with the choice that leads to another place', () => {
    const page = read(scene('Well'), told('A man.'), chose('Go'), told('You go.'), scene('Gate'));
    expect(page).toEqual(['Go', 'You go.', 'Gate']);
  });

  test('leaves out the fight that came before', () => {
    const fight: AdventureEvent[] = [scene('Ford'), { type: 'round', round: 1 }];
    const fell: AdventureEvent = { type: 'fell', target: { id: 'odo', name: 'Odo' } };
    expect(read(...fight, { type: 'onward' }, told('Won.'))).toEqual(['Won.']);
    expect(read(...fight, fell, scene('Grave'), { type: 'ended', ending: 'failure' })).toEqual([
      'Grave',
    ]);
  });
});
