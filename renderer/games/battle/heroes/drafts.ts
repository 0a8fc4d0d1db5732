import { z } from 'zod';
import { buildSchema, LIMITS, type Build, type ContentIndex } from '#shared/games/battle';
import { confirm, navigate, Remembered } from '#renderer/ui';
import { creatorRoute } from '../routes';
import { PORTRAITS } from '../content/labels';

/** Unsaved builds, by the id of the hero being edited. */
const drafts = new Remembered('hero-drafts', z.record(z.string(), buildSchema), {});
const NEW_HERO = 'new';

/** The screen that the creator goes back to. */
export const origin = new Remembered('creator-origin', z.enum(['heroes', 'setup']), 'heroes');

export function draftOf(heroId: string | undefined): Build | undefined {
  return drafts.value[heroId ?? NEW_HERO];
}

export function keepDraft(heroId: string | undefined, build: Build): void {
  drafts.value = { ...drafts.value, [heroId ?? NEW_HERO]: build };
}

export function dropDraft(heroId: string | undefined): void {
  const others = Object.entries(drafts.value).filter(([id]) => id !== (heroId ?? NEW_HERO));
  drafts.value = Object.fromEntries(others);
}

export function blankBuild(lookup: ContentIndex): Build {
  const { min } = lookup.rules.attributes;
  return {
    name: '',
    description: '',
    portrait: PORTRAITS[0],
    class: lookup.classes.all[0]?.id ?? '',
    attributes: { str: min, dex: min, mnd: min, spr: min },
    gear: { weapon: lookup.weapons.all[0]?.id, backpack: [] },
  };
}

export function openCreator(from: typeof origin.value, heroId?: string): void {
  origin.value = from;
  navigate(creatorRoute(heroId));
}

/** Opens the creator on a copy of `model`, asking first if that would replace a half-made hero. */
export async function startFrom(model: Build): Promise<void> {
  const question = {
    title: 'Replace the half-made hero?',
    body: 'You began another hero and have not saved it. Starting anew throws that one away.',
    action: 'Replace',
  };
  if (draftOf(undefined) && !(await confirm(question))) return;
  keepDraft(undefined, buildSchema.parse({ ...model, name: '', description: '' }));
  openCreator('heroes');
}

/** "Ada 2": the first numbered name that is free and still short enough. */
export function nameOfCopy(name: string, taken: string[]): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), (part) => part.segment);
  for (let number = 2; ; number++) {
    const suffix = ` ${number}`;
    const numbered =
      letters
        .slice(0, LIMITS.name - suffix.length)
        .join('')
        .trimEnd() + suffix;
    if (!taken.includes(numbered)) return numbered;
  }
}
